"""Find translations that are missing, or that would break the sentence they are in."""

import re
import string
from collections.abc import Iterator

from babel.messages import Catalog

from copas.i18n import Language, forms
from copas.site.catalogs.domains import notebook_files
from copas.site.catalogs.extract import Messages, Source
from copas.site.translation import (
    TRANSLATED_LANGUAGES,
    catalog_path,
    existing_domains,
    is_code,
    read_catalog,
)

PERCENT_FIELD = re.compile(r"%\(\w+\)\w")
LINK_TARGET = re.compile(r"\]\(([^)\s]+)|<(https?://[^>]+)>")
ROLE = re.compile(r"\{([\w:-]+)\}`(?:[^`]*<([^`>]+)>|([^`]*))`")
REFERENCE_LINK = re.compile(r"\]\[")
BLOCK_MARKER = re.compile(r"\s*(\d+[.)]|[-+*>]|#+)\s")
QUOTED_LENGTH = 70


def find_problems(messages: Messages) -> list[str]:
    """One line for each fault, naming the file and the message."""
    problems = []
    for language in TRANSLATED_LANGUAGES:
        for domain, sources in messages.items():
            path, catalog = catalog_path(language, domain), read_catalog(language, domain)
            if path.exists() and catalog.fuzzy:
                problems.append(f"{path}: the header is marked fuzzy")
            for source in sources:
                if fault := message_fault(source, catalog, markdown=not is_code(domain)):
                    problems.append(f"{path}: {fault}: {source.text[:QUOTED_LENGTH]!r}")
        if any(map(is_code, messages)):
            problems.extend(_disagreements(language, messages))
    return problems


def broken_translations(language: Language) -> Iterator[str]:
    """The faults of what has been translated so far, by file and line. A gap is not one."""
    # A notebook's catalog does not say which of its messages are code, so it is left to the build.
    for domain in sorted(set(existing_domains(language)) - set(notebook_files())):
        catalog = read_catalog(language, domain)
        for entry in catalog:
            if not entry.id or entry.fuzzy or not all(map(str.strip, forms(entry.string))):
                continue
            english = forms(entry.id)
            source = Source(english[0], "".join(english[1:]) or None, entry.context)
            if fault := message_fault(source, catalog, markdown=not is_code(domain)):
                yield f"{catalog_path(language, domain)}:{entry.lineno}: {fault}"


def message_fault(source: Source, catalog: Catalog, *, markdown: bool) -> str | None:
    entry = catalog.get(source.text, source.context)
    if entry is None or forms(entry.id) != forms(source.id):
        return "missing (not in the catalog yet)"
    translations = forms(entry.string)
    if not all(text.strip() for text in translations):
        return "missing"
    if entry.fuzzy:
        return "fuzzy"
    if markdown and not source.in_code_cell:
        return _markdown_fault(source.text, translations[0])
    try:
        return _placeholder_fault(source, translations)
    except ValueError:
        return "mismatched placeholders (a brace is not paired)"


def _placeholder_fault(source: Source, translations: list[str]) -> str | None:
    one, many = _placeholders(source.text), _placeholders(source.plural or source.text)
    for index, translation in enumerate(translations):
        allowed, needed = one | many, many
        if source.plural and index == 0:
            # A singular may spell its number out, or show it where English does not.
            allowed, needed = allowed | {"{n}"}, (one & many) - {"{n}"}
        found = _placeholders(translation)
        if wrong := (found - allowed) | (needed - found):
            return f"mismatched placeholders ({', '.join(sorted(wrong))})"
    return None


def _placeholders(text: str) -> set[str]:
    fields = string.Formatter().parse(text)
    braces = {
        f"{{{name}{f'!{conversion}' if conversion else ''}{f':{spec}' if spec else ''}}}"
        for _, name, spec, conversion in fields
        if name is not None
    }
    return braces | set(PERCENT_FIELD.findall(text))


def _markdown_fault(english: str, translation: str) -> str | None:
    if wrong := _targets(english) ^ _targets(translation):
        return f"mismatched links ({', '.join(sorted(wrong))})"
    # MyST takes both without a warning, then prints the link raw or leaves the text in English.
    if REFERENCE_LINK.search(translation):
        return "a reference-style link cannot be translated; write [text](target)"
    if BLOCK_MARKER.match(translation):
        return "starts like a list or a heading; reword it, or escape it as in 1\\."
    return None


def _targets(text: str) -> set[str]:
    links = {"".join(groups) for groups in LINK_TARGET.findall(text)}
    return links | {f"{role}:{target or body}" for role, target, body in ROLE.findall(text)}


def _disagreements(language: Language, messages: Messages) -> Iterator[str]:
    """Code's catalogs are merged, so of two translations of one message only one would show."""
    first: dict[tuple[str | None, str], tuple[str, list[str]]] = {}
    for domain in filter(is_code, existing_domains(language)):
        for entry in read_catalog(language, domain):
            english, translations = forms(entry.id)[0], forms(entry.string)
            if not english or not all(translations):
                continue
            other, theirs = first.setdefault((entry.context, english), (domain, translations))
            if theirs != translations and (domain in messages or other in messages):
                yield (
                    f"{catalog_path(language, domain)}: {english[:QUOTED_LENGTH]!r} is "
                    f"{translations[0]!r} here but {theirs[0]!r} in {other}; "
                    "make them agree, or give one a context with t.within"
                )
