"""A table's named house rules: how they are stored, linked and shown."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

import htpy as h

from copas.activities import formulas
from copas.activities.formulas import Fact, equal, first, matched, negated, quoted, when
from copas.activities.parts.links import read_fields
from copas.activities.parts.setting_words import switch_sentence
from copas.activities.storage import Slot, expect
from copas.engine.names import MAX_SET_NAME_LENGTH, tidy_name
from copas.engine.notation import read_rules, write_rules
from copas.engine.rules import STANDARD, SWITCHES, Rules
from copas.i18n import Translator

# In UTF-8. With the longest name, that much still fits a link, a QR code and a table's message.
MAX_OWN_BYTES: Final = 700
BOOK: Final = "book"  # opens a link of version 2, which ends in its version and so shows a cut
LINK_VERSION: Final = "2"


def tidy_words(text: str) -> str:
    """A family's own rules, one on each line. It leaves enough of a long text to be refused."""
    lines = text[: 100 * MAX_OWN_BYTES].splitlines()
    return "\n".join(filter(None, (tidy_name(line, 2 * MAX_OWN_BYTES) for line in lines)))


@dataclass(frozen=True)
class RuleSet:
    rules: Rules = STANDARD
    name: str = ""
    own: str = ""  # rules in the family's words, which nothing but the family enforces

    def __post_init__(self) -> None:
        if len(self.name) > MAX_SET_NAME_LENGTH:
            raise ValueError(f"a name has at most {MAX_SET_NAME_LENGTH} characters")
        if len(self.own.encode()) > MAX_OWN_BYTES:
            raise ValueError(f"a family's own rules have at most {MAX_OWN_BYTES} bytes")

    @classmethod
    def from_fields(cls, fields: Mapping[str, str]) -> "RuleSet":
        name, own = (expect(fields.get(field, ""), str) for field in ("name", "own"))
        return cls(read_rules(fields["rules"]), tidy_name(name), tidy_words(own))

    @classmethod
    def from_link(cls, link: str) -> "RuleSet":
        """Raises ValueError. A teacher's invitation of version 1 does not name its version."""
        if not link.startswith(BOOK):
            return cls.from_fields(read_fields(link, "1", unversioned=True))
        fields = read_fields(link, LINK_VERSION)
        return cls.from_fields({**fields, "rules": fields[BOOK]})

    @property
    def link(self) -> str:
        return link_to(self)

    @property
    def notation(self) -> str:
        return write_rules(self.rules)

    def fields(self) -> dict[str, str]:
        own = {"own": self.own} if self.own else {}
        return {"rules": self.notation, "name": self.name, **own}


RULE_SET = Slot("copas.rules", 1, RuleSet.fields, RuleSet.from_fields)


def stored_rule_set(stored: Mapping[str, str]) -> RuleSet:
    return RULE_SET.read(stored) or RuleSet()


@dataclass(frozen=True)
class UnknownRuleSet:
    """A rule set that only the browser knows, in a picture from the build."""

    notation: Fact[str]
    name: Fact[str]
    own: Fact[str]


AnyRuleSet = RuleSet | UnknownRuleSet


def is_standard(rule_set: AnyRuleSet) -> Fact[bool]:
    return equal(rule_set.notation, RuleSet().notation)


def is_plain(rule_set: AnyRuleSet) -> Fact[bool]:
    """The standard game, with nothing added in the family's own words."""
    return formulas.all_of([is_standard(rule_set), negated(rule_set.own)])


def are_same(one: AnyRuleSet, other: AnyRuleSet) -> Fact[bool]:
    return formulas.all_of(map(equal, _parts(one), _parts(other)))


def either(condition: object, one: AnyRuleSet, other: AnyRuleSet) -> UnknownRuleSet:
    return UnknownRuleSet(*map(partial(when, condition), _parts(one), _parts(other)))


def _parts(rule_set: AnyRuleSet) -> tuple[Fact[str], ...]:
    return rule_set.notation, rule_set.name, rule_set.own


def link_to(rule_set: AnyRuleSet) -> str:
    texts = {"name": rule_set.name, "own": rule_set.own}
    given = (when(text, f"&{field}={quoted(text)}", "") for field, text in texts.items())
    return f"{BOOK}={rule_set.notation}{''.join(map(str, given))}&v={LINK_VERSION}"


def as_stored(rule_set: AnyRuleSet) -> Fact[str]:
    notation, name, own = _parts(rule_set)
    fields = {"rules": notation, "name": name, "own": when(own, own, None)}
    return formulas.as_json({"version": RULE_SET.version, **fields})


def differs_in(rule_set: AnyRuleSet, *fields: str) -> Fact[bool]:
    kept = (equal(setting(rule_set, field), SWITCHES[field].standard) for field in fields)
    return negated(formulas.all_of(kept))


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
