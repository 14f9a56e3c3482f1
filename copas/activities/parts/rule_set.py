"""A table's named house rules: how they are stored, linked and shown."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import htpy as h

from copas.activities import formulas
from copas.activities.formulas import Fact, equal, first, matched, negated, when
from copas.activities.parts.names import tidy_name
from copas.activities.storage import Slot, expect
from copas.engine.notation import read_rules, write_rules
from copas.engine.rules import CHOICES, STANDARD, Rules
from copas.i18n import Translator, mark

MAX_SET_NAME_LENGTH = 40

SWITCH_SENTENCES: dict[tuple[str, str | bool], str] = {
    ("direction", "clockwise"): mark("Dealing and play run clockwise."),
    ("copas_lead", "once_broken"): mark(
        "A copa may be led only after one has been played, or with nothing else in hand."
    ),
    ("copas_lead", "last_resort"): mark("A copa may be led only with nothing else in hand."),
    ("first_trick_copas", False): mark(
        "No copa may be played on the first trick, unless the hand holds nothing else."
    ),
    ("all_ten", "plain"): mark("All ten copas cost 10 points, with no bonus round."),
    ("all_ten", "others_pay"): mark("All ten copas cost each other player 10 points."),
    ("sweep", False): mark("Taking every trick counts only as taking all ten copas."),
}


@dataclass(frozen=True)
class RuleSet:
    rules: Rules = STANDARD
    name: str = ""

    def __post_init__(self) -> None:
        if len(self.name) > MAX_SET_NAME_LENGTH:
            raise ValueError(f"a name has at most {MAX_SET_NAME_LENGTH} characters")

    @classmethod
    def from_fields(cls, fields: Mapping[str, str]) -> "RuleSet":
        """From a link or from storage. Raises KeyError without `rules`, ValueError if bad."""
        return cls(read_rules(fields["rules"]), tidy_name(expect(fields.get("name", ""), str)))

    @property
    def notation(self) -> str:
        return write_rules(self.rules)

    def fields(self) -> dict[str, str]:
        return {"rules": self.notation, "name": self.name}


RULE_SET = Slot("copas.rules", 1, RuleSet.fields, RuleSet.from_fields)


def stored_rule_set(stored: Mapping[str, str]) -> RuleSet:
    return RULE_SET.read(stored) or RuleSet()


@dataclass(frozen=True)
class UnknownRuleSet:
    """A rule set that only the browser knows, in a picture from the build."""

    notation: Fact[str]
    name: Fact[str]


AnyRuleSet = RuleSet | UnknownRuleSet


def word_for(field: str, value: Any) -> str:
    """How the notation writes one house rule."""
    return write_rules(replace(STANDARD, **{field: value}))


def is_standard(rule_set: AnyRuleSet) -> Fact[bool]:
    return equal(rule_set.notation, RuleSet().notation)


def are_same(one: AnyRuleSet, other: AnyRuleSet) -> Fact[bool]:
    return formulas.all_of([equal(one.notation, other.notation), equal(one.name, other.name)])


def setting(rule_set: AnyRuleSet, field: str) -> Any:
    """One field of the rules, or a formula for it."""
    if isinstance(rule_set, RuleSet):
        return getattr(rule_set.rules, field)
    if field == "burst_at":
        written = matched(rule_set.notation, "^b([0-9]+)")
        return when(written, formulas.total([written]), STANDARD.burst_at)
    usual, *others = CHOICES[field]
    found = (matched(rule_set.notation, rf"\b({word_for(field, value)})\b") for value in others)
    return first(zip(found, others, strict=True), usual)


def possible_differences(rule_set: AnyRuleSet, t: Translator) -> list[tuple[Fact[bool], str]]:
    """Each way in which rules can differ from the standard game, and whether these do."""
    limit = setting(rule_set, "burst_at")
    return [
        (negated(equal(limit, STANDARD.burst_at)), t("A player bursts at {n} points.", n=limit)),
        *(
            (equal(setting(rule_set, field), value), t(sentence))
            for (field, value), sentence in SWITCH_SENTENCES.items()
        ),
    ]


def differences(rules: Rules, t: Translator) -> list[str]:
    """A sentence for each way in which `rules` differ from the standard game."""
    return [sentence for holds, sentence in possible_differences(RuleSet(rules), t) if holds]


def rule_set_title(rule_set: AnyRuleSet, t: Translator) -> Fact[str]:
    unnamed = when(is_standard(rule_set), t("Standard rules"), t("House rules"))
    return when(rule_set.name, t("House rules: {name}", name=rule_set.name), unnamed)


def rule_set_note(rule_set: AnyRuleSet, t: Translator, *, unfolded: bool = False) -> h.Node:
    """Shows that house rules are in force. Nothing for the standard game."""
    if is_standard(rule_set) is True:
        return None
    items = (
        when(holds, h.li[sentence], None) for holds, sentence in possible_differences(rule_set, t)
    )
    note = h.details(".rule-set", open=unfolded)[
        h.summary[rule_set_title(rule_set, t)], h.ul[items]
    ]
    return when(is_standard(rule_set), None, note)
