"""Bring catalogs into line with their sources."""

from collections.abc import Iterator

from babel.messages import Catalog, Message

from copas.i18n import Language
from copas.site.catalogs import files
from copas.site.catalogs.domains import Messages, all_domains, is_code
from copas.site.catalogs.extract import Source


def update_catalogs(messages: Messages) -> Iterator[str]:
    """Add new messages and drop old ones, guessing nothing. Yields what is left to translate."""
    for language in files.TRANSLATED_LANGUAGES:
        shared = files.code_catalog(language)
        for domain, sources in messages.items():
            known = [files.read_catalog(language, domain), *([shared] if is_code(domain) else [])]
            entries = [_entry(source, known) for source in sources]
            _write(language, domain, entries)
            if waiting := sum(
                entry.fuzzy or not all(files.forms(entry.string)) for entry in entries
            ):
                yield f"{files.catalog_path(language, domain)}: {waiting} to translate"


def orphans() -> Iterator[str]:
    """Catalogs whose source has gone. They are named, not deleted: it may only have moved."""
    for language in files.TRANSLATED_LANGUAGES:
        for domain in sorted(set(files.existing_domains(language)) - set(all_domains())):
            yield f"{files.catalog_path(language, domain)}: no source has this name"


def _entry(source: Source, known: list[Catalog]) -> Message:
    blank = "" if source.plural is None else ("",) * known[0].num_plurals
    entry = Message(source.id, blank, context=source.context)
    for catalog in known:
        old = catalog.get(source.text, source.context)
        if old and files.forms(old.id) == files.forms(source.id) and any(files.forms(old.string)):
            entry.string, entry.user_comments = old.string, old.user_comments
            entry.flags |= old.flags & {"fuzzy"}
            break
    return entry


def _write(language: Language, domain: str, entries: list[Message]) -> None:
    path = files.catalog_path(language, domain)
    if entries:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(files.catalog_text(language, entries), encoding="utf-8", newline="\n")
    else:
        path.unlink(missing_ok=True)
