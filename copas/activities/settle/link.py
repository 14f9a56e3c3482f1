"""An entry as a link, such as `v=1&ask=trick&players=4&table=QSJS6SAH&show=1`."""

from dataclasses import dataclass

from copas.activities.settle.entry import EnteredCards, Turns
from copas.engine.notation import (
    read_number,
    read_packed_cards,
    read_rules,
    write_cards,
    write_rules,
)
from copas.engine.position import check_player_count
from copas.engine.rules import Rules
from copas.records.links import BadLink, read_fields, write_fields

_VERSION = "1"
_GAP = "--"
_FIELDS = {"ask", "players", "leader", "rules", "table", "hands", "at", "show"}


@dataclass(frozen=True)
class LinkedCards:
    entry: EnteredCards
    rules: Rules | None = None  # None follows the reader's own
    show: bool = False  # opens at the answer, not at the cards being entered
    at: str = ""  # the checksum of the roster that these cards were entered with


def write_link(linked: LinkedCards) -> str:
    entry = linked.entry
    # `show` comes last, so that a link cut short never gives another answer.
    return write_fields(
        {
            "v": _VERSION,
            "ask": entry.ask,
            "players": str(entry.players),
            "leader": str(entry.leader or ""),
            "rules": write_rules(linked.rules) if linked.rules else "",
            "table": "".join(str(card or _GAP) for card in entry.turns),
            "hands": ".".join(map(write_cards, entry.hands)) if any(entry.hands) else "",
            "at": linked.at,
            "show": "1" if linked.show else "",
        }
    )


def read_link(link: str) -> LinkedCards:
    """Raises only ValueError. Its subclass says whether the link is damaged or over a limit."""
    fields = read_fields(link, _VERSION)
    ask, players, show = fields["ask"], read_number(fields["players"]), fields.get("show", "")
    if ask not in ("trick", "best") or show not in ("", "1"):
        raise BadLink("an unknown question or value of `show`")
    check_player_count(players)
    hands = fields.get("hands", "." * (players - 1)).split(".")
    if len(hands) != players or not _FIELDS.issuperset(fields):
        raise BadLink("an unknown field, or the wrong number of hands")
    entry = EnteredCards(
        "trick" if ask == "trick" else "best",
        tuple(tuple(sorted(read_packed_cards(hand))) for hand in hands),
        _read_turns(fields.get("table", "")),
        read_number(fields.get("leader", "0")),
    )
    rules = read_rules(fields["rules"]) if "rules" in fields else None
    return LinkedCards(entry, rules, bool(show), fields.get("at", ""))


def _read_turns(text: str) -> Turns:
    pairs = (text[at : at + 2] for at in range(0, len(text), 2))
    return tuple(
        turn for pair in pairs for turn in ((None,) if pair == _GAP else read_packed_cards(pair))
    )
