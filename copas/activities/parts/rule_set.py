"""A table's named house rules: how they are stored, linked and shown."""

from collections.abc import Mapping
from dataclasses import dataclass

import htpy as h

from copas.activities.parts.names import tidy_name
from copas.activities.storage import Slot, expect
from copas.engine.notation import read_rules, write_rules
from copas.engine.rules import STANDARD, Rules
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

    def fields(self) -> dict[str, str]:
        return {"rules": write_rules(self.rules), "name": self.name}


RULE_SET = Slot("copas.rules", 1, RuleSet.fields, RuleSet.from_fields)


def stored_rule_set(stored: Mapping[str, str]) -> RuleSet:
    return RULE_SET.read(stored) or RuleSet()


def differences(rules: Rules, t: Translator) -> list[str]:
    """A sentence for each way in which `rules` differ from the standard game."""
    sentences = [
        t(sentence)
        for (field, value), sentence in SWITCH_SENTENCES.items()
        if getattr(rules, field) == value
    ]
    if rules.burst_at != STANDARD.burst_at:
        sentences.insert(0, t("A player bursts at {n} points.", n=rules.burst_at))
    return sentences


def rule_set_title(rule_set: RuleSet, t: Translator) -> str:
    if rule_set.name:
        return t("House rules: {name}", name=rule_set.name)
    return t("Standard rules") if rule_set.rules == STANDARD else t("House rules")


def rule_set_note(rule_set: RuleSet, t: Translator, *, unfolded: bool = False) -> h.Node:
    """Shows that house rules are in force. Nothing for the standard game."""
    sentences = differences(rule_set.rules, t)
    if not sentences:
        return None
    return h.details(".rule-set", open=unfolded)[
        h.summary[rule_set_title(rule_set, t)], h.ul[(h.li[each] for each in sentences)]
    ]
