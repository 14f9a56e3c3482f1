"""A table's named house rules: how they are stored, linked and shown."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import htpy as h

from copas.activities import formulas
from copas.activities.formulas import Fact, equal, first, matched, negated, when
from copas.activities.parts.links import read_fields, write_fields
from copas.activities.parts.setting_words import switch_sentence
from copas.activities.storage import Slot, expect
from copas.engine.names import MAX_SET_NAME_LENGTH, tidy_name
from copas.engine.notation import read_rules, write_rules
from copas.engine.rules import STANDARD, SWITCHES, Rules
from copas.i18n import Translator

_LINK_VERSION = "1"


@dataclass(frozen=True)
class RuleSet:
    rules: Rules = STANDARD
    name: str = ""

    def __post_init__(self) -> None:
        if len(self.name) > MAX_SET_NAME_LENGTH:
            raise ValueError(f"a name has at most {MAX_SET_NAME_LENGTH} characters")

    @classmethod
    def from_fields(cls, fields: Mapping[str, str]) -> "RuleSet":
        return cls(read_rules(fields["rules"]), tidy_name(expect(fields.get("name", ""), str)))

    @classmethod
    def from_link(cls, link: str) -> "RuleSet":
        """Raises ValueError. A teacher's invitation has no version."""
        return cls.from_fields(read_fields(link, _LINK_VERSION, unversioned=True))

    @property
    def link(self) -> str:
        return write_fields({"v": _LINK_VERSION, **self.fields()})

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


def is_standard(rule_set: AnyRuleSet) -> Fact[bool]:
    return equal(rule_set.notation, RuleSet().notation)


def are_same(one: AnyRuleSet, other: AnyRuleSet) -> Fact[bool]:
    return formulas.all_of([equal(one.notation, other.notation), equal(one.name, other.name)])


def setting(rule_set: AnyRuleSet, field: str) -> Any:
    """One field of the rules, or a formula for it."""
    if isinstance(rule_set, RuleSet):
        return getattr(rule_set.rules, field)
    switch = SWITCHES[field]
    if switch.is_number:
        value, word = next(iter(switch.words.items()))
        written = matched(rule_set.notation, rf"\b{word.removesuffix(str(value))}([0-9]+)")
        return when(written, formulas.total([written]), switch.standard)
    found = ((matched(rule_set.notation, rf"\b({word})\b"), v) for v, word in switch.words.items())
    return first(found, switch.standard)


def possible_differences(rule_set: AnyRuleSet, t: Translator) -> Iterator[tuple[Fact[bool], str]]:
    """Each way in which rules can differ from the standard game, and whether these do."""
    for field, switch in SWITCHES.items():
        chosen = setting(rule_set, field)
        if switch.is_number:
            yield negated(equal(chosen, switch.standard)), switch_sentence(field, chosen, t)
        else:
            yield from ((equal(chosen, v), switch_sentence(field, v, t)) for v in switch.words)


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
