"""A table's house rules as HTML: their title, and how they differ from the standard game."""

import htpy as h

from copas.engine.rules import SWITCHES, Rules
from copas.i18n import Translator
from copas.records.rule_set import RuleSet
from copas.ui.setting_words import switch_sentence


def differences(rules: Rules, t: Translator) -> list[str]:
    """A sentence for each way in which `rules` differ from the standard game."""
    changed = (name for name, each in SWITCHES.items() if getattr(rules, name) != each.standard)
    return [switch_sentence(name, getattr(rules, name), t) for name in changed]


def rule_set_title(rule_set: RuleSet, t: Translator) -> str:
    if rule_set.name:
        return t("House rules: {name}", name=rule_set.name)
    return t("Standard rules") if rule_set.is_plain else t("House rules")


def what_differs(rule_set: RuleSet, t: Translator) -> h.Node:
    items = [h.li[sentence] for sentence in differences(rule_set.rules, t)]
    return [items and h.ul[items], rule_set.own and own_words(rule_set.own, t)]


def own_words(words: str, t: Translator) -> h.Element:
    return h.div(".own-words")[
        h.b[t("In the family's own words")],
        h.blockquote(translate="no", dir="auto")[words],
        h.p[t("It's up to you to apply these: the computer and the score pad don't know them.")],
    ]


def rule_set_note(rule_set: RuleSet, t: Translator, *, unfolded: bool = False) -> h.Node:
    """Shows that house rules are in force. Nothing for the standard game."""
    if rule_set.is_plain:
        return None
    return folded_note(rule_set_title(rule_set, t), what_differs(rule_set, t), unfolded=unfolded)


def folded_note(title: h.Node, details: h.Node, *, unfolded: bool) -> h.Element:
    return h.details(".rule-set", open=unfolded)[h.summary[title], details]
