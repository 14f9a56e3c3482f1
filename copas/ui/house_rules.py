"""A table's house rules as HTML: their title, and how they differ from the standard game."""

from collections.abc import Iterator

import htpy as h

from copas.engine.rules import SWITCHES, Rules
from copas.formulas import Fact, equal, negated, when
from copas.i18n import Translator
from copas.records.rule_set import AnyRuleSet, RuleSet, is_plain, is_standard, setting
from copas.ui.setting_words import switch_sentence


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
    unnamed = when(is_plain(rule_set), t("Standard rules"), t("House rules"))
    return when(rule_set.name, t("House rules: {name}", name=rule_set.name), unnamed)


def what_differs(rule_set: AnyRuleSet, t: Translator) -> h.Node:
    items = (
        when(holds, h.li[sentence], None) for holds, sentence in possible_differences(rule_set, t)
    )
    return [when(is_standard(rule_set), None, h.ul[list(items)]), own_words(rule_set, t)]


def own_words(rule_set: AnyRuleSet, t: Translator) -> h.Node:
    quote = h.div(".own-words")[
        h.b[t("In the family's own words")],
        h.blockquote(translate="no", dir="auto")[rule_set.own],
        h.p[t("It's up to you to apply these: the computer and the score pad don't know them.")],
    ]
    return when(rule_set.own, quote, None)


def house_mark(condition: object, t: Translator) -> h.Node:
    return when(condition, [h.span(".house-mark")[t("House rule")], " "], None)


def rule_set_note(rule_set: AnyRuleSet, t: Translator, *, unfolded: bool = False) -> h.Node:
    """Shows that house rules are in force. Nothing for the standard game."""
    if is_plain(rule_set) is True:
        return None
    note = h.details(".rule-set", open=unfolded)[
        h.summary[rule_set_title(rule_set, t)], what_differs(rule_set, t)
    ]
    return when(is_plain(rule_set), None, note)
