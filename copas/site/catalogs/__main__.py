"""`python -m copas.site.catalogs update | check [DOMAIN ...]`"""

import argparse
import sys
from collections.abc import Iterator

from babel.messages import Catalog, Message

from copas.i18n import Language, forms
from copas.site import BuildError
from copas.site.catalogs.check import find_problems
from copas.site.catalogs.domains import all_domains
from copas.site.catalogs.extract import Messages, Source, find_messages
from copas.site.translation import (
    TRANSLATED_LANGUAGES,
    catalog_path,
    catalog_text,
    code_catalog,
    existing_domains,
    is_code,
    read_catalog,
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m copas.site.catalogs")
    parser.add_argument("command", choices=["update", "check"])
    parser.add_argument(
        "domains", nargs="*", metavar="DOMAIN", help="such as rules or activities/drills"
    )
    arguments = parser.parse_args()
    messages = find_messages(arguments.domains or all_domains())
    strays = [] if arguments.domains else list(orphans())
    if arguments.command == "update":
        print("\n".join([*update_catalogs(messages), *strays]) or "Nothing is left to translate.")
        return 0
    problems = find_problems(messages) + strays
    print("\n".join(problems) or f"{sum(map(len, messages.values()))} messages are translated.")
    return 1 if problems else 0


def update_catalogs(messages: Messages) -> Iterator[str]:
    """Add new messages and drop old ones, guessing nothing. Yields what is left to translate."""
    for language in TRANSLATED_LANGUAGES:
        shared = code_catalog(language)
        for domain, sources in messages.items():
            known = [read_catalog(language, domain), *([shared] if is_code(domain) else [])]
            entries = [_entry(source, known) for source in sources]
            _write(language, domain, entries)
            if waiting := sum(entry.fuzzy or not all(forms(entry.string)) for entry in entries):
                yield f"{catalog_path(language, domain)}: {waiting} to translate"


def orphans() -> Iterator[str]:
    """Catalogs whose source has gone. They are named, not deleted: it may only have moved."""
    for language in TRANSLATED_LANGUAGES:
        for domain in sorted(set(existing_domains(language)) - set(all_domains())):
            yield f"{catalog_path(language, domain)}: no source has this name"


def _entry(source: Source, known: list[Catalog]) -> Message:
    blank = "" if source.plural is None else ("",) * known[0].num_plurals
    entry = Message(source.id, blank, context=source.context)
    for catalog in known:
        old = catalog.get(source.text, source.context)
        if old and forms(old.id) == forms(source.id) and any(forms(old.string)):
            entry.string, entry.user_comments = old.string, old.user_comments
            entry.flags |= old.flags & {"fuzzy"}
            break
    return entry


def _write(language: Language, domain: str, entries: list[Message]) -> None:
    path = catalog_path(language, domain)
    if entries:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(catalog_text(language, entries), encoding="utf-8", newline="\n")
    else:
        path.unlink(missing_ok=True)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BuildError as error:
        sys.exit(str(error))
