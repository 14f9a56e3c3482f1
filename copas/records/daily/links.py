"""Links: to deals alone, to a challenge with one person's plays, or to a comparison of two."""

import re
from binascii import crc32
from collections.abc import Mapping
from typing import Final

from copas.engine.names import MAX_SET_NAME_LENGTH, tidy_name
from copas.engine.notation import read_number
from copas.records.daily.deals import DealSet, Showing, check_finished, read_day
from copas.records.links import BadLink, read_fields, write_fields

VERSION: Final = "1"
NEW_CHALLENGE_LINK: Final = "challenge"
# The fields of the challenger, then of the friend who answers.
_SIDES: Final = (("plays", "name"), ("plays2", "name2"))


def write_link(deals: DealSet, *showings: Showing) -> str:
    if deals.day:
        fields = {"day": deals.day.isoformat(), "bot": deals.bot}
    else:
        fields = {"seed": str(deals.origin), "rounds": str(deals.rounds), "bot": deals.bot}
    for (plays, name), showing in zip(_SIDES, showings, strict=False):
        fields |= {plays: showing.plays, name: showing.name}
    # The version comes last, so that a link cut short is refused rather than misread.
    return write_fields({**fields, "check": _checksum(fields) if showings else "", "v": VERSION})


def read_link(link: str) -> tuple[DealSet, tuple[Showing, ...]]:
    """Raises ValueError, naming the cause, for anything but a whole link of ours."""
    fields = read_fields(link, VERSION)
    if ("day" in fields) == ("seed" in fields) or not re.fullmatch(r"[a-z0-9]+", fields["bot"]):
        raise BadLink("a link names a bot, and one day or one seed")
    origin = read_day(fields["day"]) if "day" in fields else read_number(fields["seed"])
    rounds = 1 if "day" in fields else read_number(fields["rounds"])
    deals = DealSet(origin, rounds, fields["bot"])
    if fields.keys().isdisjoint(["check", *_SIDES[0], *_SIDES[1]]):
        return deals, ()
    if fields.pop("check", None) != _checksum(fields):
        raise BadLink("the link was changed after it was written")
    sides = _SIDES if "plays2" in fields else _SIDES[:1]
    return deals, tuple(_checked_showing(deals, fields[p], fields.get(n, "")) for p, n in sides)


def _checked_showing(deals: DealSet, plays: str, name: str) -> Showing:
    check_finished(deals, plays)
    return Showing(plays, short_name(name))


def short_name(typed: str) -> str:
    return tidy_name(tidy_name(typed)[:MAX_SET_NAME_LENGTH])


def _checksum(fields: Mapping[str, str]) -> str:
    """Catches a changed link whose plays happen to be legal. It is no signature."""
    return f"{crc32(write_fields(dict(sorted(fields.items()))).encode()):08x}"
