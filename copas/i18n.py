"""The one list of languages, and a translator for each."""

import gettext
import io
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from copas._paths import SOURCES

# The browser gets compiled catalogs in this folder. Elsewhere they are compiled when first used.
COMPILED_FOLDER = "_catalogs"


@dataclass(frozen=True)
class Language:
    """An edition: its folder on the site, its gettext locale and its own name for itself."""

    code: str
    locale: str
    name: str

    @property
    def tag(self) -> str:
        """The value for `lang` and `hreflang`."""
        return self.locale.replace("_", "-")


LANGUAGES = (
    Language("en", "en", "English"),
    Language("pt", "pt_PT", "Português"),
    Language("ia", "ia", "Interlingua"),
)
SOURCE_LANGUAGE = LANGUAGES[0]


@dataclass(frozen=True)
class Translator:
    """Whole sentences in one language. Name it `t`: that is how messages are found."""

    language: Language
    catalog: gettext.NullTranslations

    def __call__(self, message: str, /, **values: object) -> str:
        return self.catalog.gettext(message).format(**values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """The form that agrees with `n`, which the message may show as `{n}`."""
        return self.catalog.ngettext(one, many, n).format(n=n, **values)

    def within(self, context: str, message: str, /, **values: object) -> str:
        """For English words that translate in more than one way."""
        return self.catalog.pgettext(context, message).format(**values)


def mark(message: str) -> str:
    """Put a message in the catalogs now, to be translated where it is shown."""
    return message


def find_language(code: str) -> Language:
    for language in LANGUAGES:
        if code in (language.code, language.locale, language.tag):
            return language
    known = ", ".join(language.code for language in LANGUAGES)
    raise ValueError(f"unknown language {code!r}: choose one of {known}")


@cache
def translator(code: str) -> Translator:
    language = find_language(code)
    if language == SOURCE_LANGUAGE:
        return Translator(language, gettext.NullTranslations())
    shipped = Path(__file__).parent / COMPILED_FOLDER / f"{language.locale}.mo"
    compiled = shipped.read_bytes() if shipped.exists() else compile_catalogs(language)
    return Translator(language, gettext.GNUTranslations(io.BytesIO(compiled)))


def compile_catalogs(language: Language) -> bytes:
    """Merge the activities' catalogs into one `.mo`. Needs Babel, so never runs in the browser."""
    from babel.messages import Catalog, mofile, pofile

    merged = Catalog(locale=language.locale, fuzzy=False)
    folder = SOURCES / "locales" / language.locale / "LC_MESSAGES" / "activities"
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as file:
            for message in pofile.read_po(file):
                if message.id:
                    merged[message.id] = message
    compiled = io.BytesIO()
    mofile.write_mo(compiled, merged)
    return compiled.getvalue()
