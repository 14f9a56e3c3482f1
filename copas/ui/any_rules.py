"""House rules in a picture from the build, which must fit whatever the reader has."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from copas import formulas
from copas.engine.names import MAX_SET_NAME_LENGTH
from copas.engine.rules import STANDARD, SWITCHES, Rules
from copas.formulas import Fact, Formula, by, lookup
from copas.records.rule_set import (
    BOOK,
    LINK_VERSION,
    MAX_OWN_BYTES,
    RULE_SET,
    AnyRuleSet,
    RuleSet,
    UnknownRuleSet,
    either,
    setting,
)

Drawn = TypeVar("Drawn")

# In JSON, as `tidy_name` leaves it: no control, loose accent or doubled space.
_TIDY_CHARACTER = r'[^\p{C}\p{M}\p{Z}"\\]|\\["\\]| (?![ "])'
_ANY_CHARACTER = r'[^"\\]|\\.'


def _notation() -> str:
    """Only what this site itself writes. Any other spelling is left to Python."""
    words = ("|".join(switch.words.values()) for switch in SWITCHES.values())
    in_order = "".join(rf'(({choice})(\.(?!")|(?=")))?' for choice in words)
    return f'"({RuleSet().notation}|(?!"){in_order})"'


def _stored_and_linked(name_character: str) -> tuple[UnknownRuleSet, UnknownRuleSet]:
    texts = {
        "name": f'"(?! )({name_character}){{0,{MAX_SET_NAME_LENGTH}}}"|undefined',
        "own": f'"({_ANY_CHARACTER}){{0,{MAX_OWN_BYTES}}}"|undefined',
    }

    def read(record: Formula, field: str = "rules") -> UnknownRuleSet:
        notation = lookup(record, field, RuleSet().notation)
        return UnknownRuleSet(notation, lookup(record, "name", ""), lookup(record, "own", ""))

    shape = {"version": str(RULE_SET.version), "rules": _notation(), **texts}
    first = formulas.linked({"rules": _notation(), **texts, "v": '"1"|undefined'})
    book = formulas.linked({BOOK: _notation(), **texts, "v": f'"{LINK_VERSION}"'})
    is_book = formulas.matched(formulas.LINK, f"^({BOOK})")
    linked = either(is_book, read(book, BOOK), read(first))
    return read(formulas.stored(RULE_SET.key, shape)), linked


STORED_RULE_SET, LINKED_RULE_SET = _stored_and_linked(_TIDY_CHARACTER)
# For a page that has no Python to ask: an unusual name is shown as it is.
AS_STORED, AS_LINKED = _stored_and_linked(_ANY_CHARACTER)


def by_rules(
    rule_set: AnyRuleSet, fields: Sequence[str], draw: Callable[[Rules], Drawn]
) -> Fact[Drawn]:
    """Draws what depends on these fields of the rules alone: `draw` sees the rest as standard."""

    def choose(left: Sequence[str], rules: Rules) -> Fact[Drawn]:
        if not left:
            return draw(rules)
        field, *rest = left
        return by(
            setting(rule_set, field),
            SWITCHES[field].values,
            lambda value: choose(rest, replace(rules, **dict[str, Any]({field: value}))),
        )

    return choose(fields, STANDARD)
