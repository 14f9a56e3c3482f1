"""Read and write `.po` files, with nothing in them that changes unless a message does."""

import io
from collections.abc import Iterable
from pathlib import Path

from babel.messages import Catalog, Message, pofile

from copas._paths import SOURCES
from copas.i18n import LANGUAGES, SOURCE_LANGUAGE, Language
from copas.site.catalogs.domains import is_code
from copas.site.errors import BuildError

LOCALES = SOURCES / "locales"
TRANSLATED_LANGUAGES = tuple(language for language in LANGUAGES if language != SOURCE_LANGUAGE)
HEADER = r"""msgid ""
msgstr ""
"Language: {locale}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: {plural_forms}\n"

"""


def catalog_path(language: Language, domain: str) -> Path:
    return LOCALES / language.locale / "LC_MESSAGES" / f"{domain}.po"


def existing_domains(language: Language) -> list[str]:
    folder = LOCALES / language.locale / "LC_MESSAGES"
    paths = sorted(folder.rglob("*.po"))
    return [path.relative_to(folder).with_suffix("").as_posix() for path in paths]


def read_catalog(language: Language, domain: str) -> Catalog:
    """The catalog, which is empty if it has no file yet."""
    path = catalog_path(language, domain)
    if not path.exists():
        return Catalog(locale=language.locale, fuzzy=False)
    try:
        # Read as text, so that a file saved with a byte order mark is understood.
        text = io.StringIO(path.read_text(encoding="utf-8-sig"))
        return pofile.read_po(text, locale=language.locale, abort_invalid=True)
    except (pofile.PoFileError, ValueError, LookupError) as error:
        raise BuildError(f"{path} is not a valid UTF-8 catalog: {error}") from error


def code_catalog(language: Language) -> Catalog:
    """Every translated message of the activities and the site, in one catalog."""
    merged = Catalog(locale=language.locale, fuzzy=False)
    for domain in filter(is_code, existing_domains(language)):
        for message in read_catalog(language, domain):
            if message.id and all(forms(message.string)):
                merged[message.id] = message
    return merged


def catalog_text(language: Language, messages: Iterable[Message]) -> str:
    catalog = Catalog(locale=language.locale, fuzzy=False)
    for message in messages:
        if message.id:
            catalog[message.id] = message
    body = io.BytesIO()
    pofile.write_po(body, catalog, width=0, no_location=True, omit_header=True)
    header = HEADER.format(locale=language.locale, plural_forms=catalog.plural_forms)
    return header + body.getvalue().decode().rstrip("\n") + "\n"


def forms(text: str | Iterable[str] | None) -> list[str]:
    """A message's one string, or each of its plural forms."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)
