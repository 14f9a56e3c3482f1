"""Short text for a round or a set of rules, using only characters that are safe in a link.

A round is its version, its hands, then any tagged fields, all joined by hyphens:

    1-2CAH.3CKH.4C7H.5C2H-l2-t1.0.3.2-p4C5C-rb31.cw

l: the leader. t: copas taken earlier. s: who took every earlier trick. p: the plays. r: the rules.
"""

import re
from typing import Any, Final

from copas.engine.cards import Cards, read_cards
from copas.engine.errors import BadNotation
from copas.engine.position import Position, read_hands
from copas.engine.rules import STANDARD, SWITCHES, Rules

VERSION: Final = "1"
MAX_LENGTH: Final = 400  # a whole round with every house rule takes about 200

_STANDARD_TEXT: Final = "std"
_SETTINGS: Final = {
    word: (name, value) for name, each in SWITCHES.items() for value, word in each.words.items()
}


def write_rules(rules: Rules) -> str:
    words = (each.words.get(getattr(rules, name)) for name, each in SWITCHES.items())
    return ".".join(filter(None, words)) or _STANDARD_TEXT


def read_rules(text: str) -> Rules:
    text = _tidy(text)
    fields: dict[str, Any] = {}
    for word in text.split(".") if text != _STANDARD_TEXT else ():
        if word in _SETTINGS:
            name, value = _SETTINGS[word]
        elif re.fullmatch(r"b[0-9]+", word):  # "b51" is the standard; `Rules` names the range
            name, value = "burst_at", int(word[1:])
        else:
            raise BadNotation(f"{word!r} is not a house rule")
        if name in fields:
            raise BadNotation(f"{name} is set twice")
        fields[name] = value
    return Rules(**fields)


def write_cards(cards: Cards) -> str:
    return "".join(map(str, cards))


def read_packed_cards(text: str) -> Cards:
    """The inverse of `write_cards`."""
    return read_cards([text[at : at + 2] for at in range(0, len(text), 2)])


def write_round(start: Position, rules: Rules, plays: Cards) -> str:
    fields = [VERSION, ".".join(map(write_cards, start.hands)), f"l{start.leader}"]
    if any(start.copas):
        fields.append("t" + ".".join(map(str, start.copas)))
    if start.sweeping is not None:
        fields.append(f"s{start.sweeping}")
    if plays:
        fields.append(f"p{write_cards(plays)}")
    if rules != STANDARD:
        fields.append(f"r{write_rules(rules)}")
    return "-".join(fields)


def read_round(text: str) -> tuple[Position, Rules, Cards]:
    """The inverse of `write_round`. The plays are not yet checked."""
    version, *fields = _tidy(text).split("-")
    if version != VERSION or not fields:
        raise BadNotation(f"a round starts with '{VERSION}-' and its hands, not {text!r:.40}")
    hands, *tagged = fields
    values: dict[str, str] = {}
    for field in tagged:
        tag, value = field[:1], field[1:]
        if tag not in ("l", "t", "s", "p", "r") or tag in values:
            raise BadNotation(f"the field {field!r:.40} is unknown or repeated")
        values[tag] = value
    if "l" not in values:
        raise BadNotation("the leader is missing: add a field such as '-l0'")
    held = read_hands(map(read_packed_cards, hands.split(".")))
    start = Position(
        held,
        leader=read_number(values["l"]),
        copas=tuple(map(read_number, values["t"].split(".")))
        if "t" in values
        else (0,) * len(held),
        sweeping=read_number(values["s"]) if "s" in values else None,
    )
    rules = read_rules(values.get("r", _STANDARD_TEXT))
    return start, rules, read_packed_cards(values.get("p", ""))


def _tidy(text: str) -> str:
    if not isinstance(text, str):
        raise BadNotation(f"notation is text, not {type(text).__name__}")
    if len(text) > MAX_LENGTH:
        raise BadNotation(f"the text has {len(text)} characters; the limit is {MAX_LENGTH}")
    return text.strip().lower()


def read_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]+", text):
        raise BadNotation(f"{text!r:.40} is not a whole number")
    return int(text)
