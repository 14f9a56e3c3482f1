"""Reading and writing what follows a link's "#": fields such as `rules=b31.cw&v=1`, or a path."""

import re
from collections.abc import Mapping
from typing import NoReturn
from urllib.parse import parse_qsl, quote, urlencode

MAX_LINK_LENGTH = 4000


class BadLink(ValueError):
    """The message names the cause, for programmers. Any other ValueError spoils a link too."""


class LinkFields(dict[str, str]):
    def __missing__(self, name: str) -> NoReturn:
        raise BadLink(f"the field {name!r} is missing")


def write_fields(fields: Mapping[str, str]) -> str:
    return urlencode({name: value for name, value in fields.items() if value}, quote_via=quote)


def for_anyone(page: str, link: object, site: str = "../") -> str:
    """An address through the site's root, which picks each receiver's own language."""
    return f"{site}?page={page}#{link}"


def read_fields(link: str, version: str, *, unversioned: bool = False) -> LinkFields:
    """The fields other than `v`, which must be `version`, or may be left out if `unversioned`."""
    if len(link) > MAX_LINK_LENGTH:
        raise BadLink(f"a link has at most {MAX_LINK_LENGTH} characters")
    pairs = parse_qsl(link, keep_blank_values=True, strict_parsing=bool(link), errors="strict")
    fields = LinkFields(pairs)
    if len(fields) < len(pairs):
        raise BadLink("a field is given twice")
    if fields.pop("v", version if unversioned else None) != version:
        raise BadLink(f"not a link of version {version}")
    return fields


def read_path(link: str, pattern: str) -> tuple[str, ...]:
    """The pattern's groups, with "" for those that the link leaves out."""
    found = re.fullmatch(pattern, link)
    if not found:
        raise BadLink(f"not one of this page's links: {link!r:.60}")
    return found.groups(default="")
