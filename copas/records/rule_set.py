"""A table's named house rules: how they are stored, linked and shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from copas import formulas
from copas.engine.names import MAX_SET_NAME_LENGTH, tidy_name
from copas.engine.notation import read_rules, write_rules
from copas.engine.rules import STANDARD, SWITCHES, Rules
from copas.formulas import Fact, equal, first, matched, negated, quoted, when
from copas.records.links import read_fields
from copas.records.storage import Slot, expect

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
