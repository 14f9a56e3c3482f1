"""The link to a table. Its token is in the fragment, which a browser sends to no log."""

import re
from typing import Final

from copas.records.links import for_anyone, read_fields, write_fields

VERSION: Final = "1"


def new_token(chance: int) -> str:
    return f"{chance % 2**128:032x}"


def table_link(token: str) -> str:
    return write_fields({"table": token, "v": VERSION}) if token else ""


def invitation_address(site: str, token: str) -> str:
    return for_anyone("together", table_link(token), site)


def token_in(link: str) -> str:
    """Empty unless the link is a whole invitation."""
    try:
        token = read_fields(link, VERSION)["table"]
    except ValueError:
        return ""
    return token if re.fullmatch("[0-9a-f]{32}", token) else ""
