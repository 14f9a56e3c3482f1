"""Named fields in a link's fragment, such as `rules=b31.cw&name=Os%20Silva`."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, quote, urlencode

import htpy as h

from copas.activities.parts import controls
from copas.i18n import Translator

MAX_LINK_LENGTH = 4000


class BadLink(ValueError):
    """The message names the cause, for programmers."""


def write_fields(fields: Mapping[str, str]) -> str:
    return urlencode({name: value for name, value in fields.items() if value}, quote_via=quote)


def read_fields(link: str) -> dict[str, str]:
    if len(link) > MAX_LINK_LENGTH:
        raise BadLink(f"a link has at most {MAX_LINK_LENGTH} characters")
    try:
        pairs = parse_qsl(link, keep_blank_values=True, strict_parsing=bool(link), errors="strict")
    except ValueError as error:
        raise BadLink(f"not a list of name=value fields: {error}") from error
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise BadLink("a field is given twice")
    return fields


def bad_link_message(link: str, t: Translator) -> str:
    """What to tell a reader whose link could not be read."""
    if len(link) > MAX_LINK_LENGTH:
        return t(
            "This link is too long to be one of ours: the limit is {limit} characters.",
            limit=MAX_LINK_LENGTH,
        )
    return t("This link is damaged or incomplete, so it was not opened. Ask for it again.")


def bad_link_notice(link: str, t: Translator) -> h.Node:
    """Nothing if there is no such link."""
    return controls.notice(link and bad_link_message(link, t), "warning")
