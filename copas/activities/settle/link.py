"""An entry as a link, such as `v=1&ask=trick&players=4&table=QSJS6SAH&show=1`."""

from dataclasses import dataclass

from copas.activities.parts.links import BadLink, read_fields, write_fields
from copas.activities.settle.entry import Entry
from copas.engine.notation import read_packed_cards, read_rules, write_cards, write_rules
from copas.engine.rules import Rules
from copas.engine.seats import PLAYER_COUNTS

_VERSION = "1"


@dataclass(frozen=True)
class Linked:
    entry: Entry
    rules: Rules | None = None  # None follows the reader's own
    show: bool = False  # opens at the answer, not at the cards being entered


def write_link(linked: Linked) -> str:
    entry = linked.entry
    # `show` comes last, so that a link cut short never gives another answer.
    return write_fields(
        {
            "v": _VERSION,
            "ask": entry.ask,
            "players": str(entry.players),
            "leader": str(entry.leader or ""),
            "rules": write_rules(linked.rules) if linked.rules else "",
            "table": write_cards(entry.table),
            "hands": ".".join(map(write_cards, entry.hands)) if any(entry.hands) else "",
            "show": "1" if linked.show else "",
        }
    )


def read_link(link: str) -> Linked:
    """Raises `BadLink`, and nothing else."""
    fields = read_fields(link)
    if fields.pop("v", None) != _VERSION:
        raise BadLink(f"not a link of version {_VERSION}")
    try:
        ask, players = fields.pop("ask"), int(fields.pop("players"))
        if players not in PLAYER_COUNTS or ask not in ("trick", "best"):
            raise ValueError("an unknown question or number of players")
        hands = fields.pop("hands", "." * (players - 1)).split(".")
        entry = Entry(
            "trick" if ask == "trick" else "best",
            tuple(tuple(sorted(read_packed_cards(hand))) for hand in hands),
            read_packed_cards(fields.pop("table", "")),
            int(fields.pop("leader", 0)),
        )
        rules = read_rules(fields.pop("rules")) if "rules" in fields else None
        show = {"": False, "1": True}[fields.pop("show", "")]
    except (KeyError, ValueError) as error:
        raise BadLink(f"a field is missing or wrong: {error}") from error
    if fields or entry.players != players:
        raise BadLink("an unknown field, or the wrong number of hands")
    return Linked(entry, rules, show)
