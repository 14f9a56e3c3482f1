"""House rules in a picture from the build, which must fit whatever the reader has."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from copas.activities import formulas
from copas.activities.formulas import Fact, Formula, by, lookup
from copas.activities.parts.rule_set import (
    RULE_SET,
    AnyRuleSet,
    RuleSet,
    UnknownRuleSet,
    setting,
)
from copas.engine.names import MAX_SET_NAME_LENGTH
from copas.engine.rules import STANDARD, SWITCHES, Rules

Drawn = TypeVar("Drawn")

# In JSON, as `tidy_name` leaves it: no control, loose accent or doubled space.
_TIDY_CHARACTER = r'[^\p{C}\p{M}\p{Z}"\\]|\\["\\]| (?![ "])'


def _shape() -> dict[str, str]:
    """Only what this site itself writes. Any other spelling is left to Python."""
    words = ("|".join(switch.words.values()) for switch in SWITCHES.values())
    in_order = "".join(rf'(({choice})(\.(?!")|(?=")))?' for choice in words)
    return {
        "rules": f'"({RuleSet().notation}|(?!"){in_order})"',
        "name": f'"(?! )({_TIDY_CHARACTER}){{0,{MAX_SET_NAME_LENGTH}}}"|undefined',
    }


def _in(record: Formula) -> UnknownRuleSet:
    return UnknownRuleSet(lookup(record, "rules", RuleSet().notation), lookup(record, "name", ""))


_SHAPE = _shape()
STORED_RULE_SET = _in(formulas.stored(RULE_SET.key, {"version": str(RULE_SET.version), **_SHAPE}))
LINKED_RULE_SET = _in(formulas.linked(_SHAPE))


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
