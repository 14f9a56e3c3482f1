"""The reader's house rules, the form as it stands, and any set that a link has brought."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from copas.activities.parts.links import BadLink, read_fields, write_fields
from copas.activities.parts.names import tidy_name
from copas.activities.parts.rule_set import MAX_SET_NAME_LENGTH, RuleSet
from copas.engine.rules import BURST_RANGE, CHOICES

LINK_VERSION = "1"
_LIMITS = {str(limit): limit for limit in BURST_RANGE}


def write_link(rule_set: RuleSet) -> str:
    return write_fields({"v": LINK_VERSION, **rule_set.fields()})


def read_link(link: str) -> RuleSet:
    fields = read_fields(link)
    if fields.get("v", LINK_VERSION) != LINK_VERSION:
        raise BadLink("the link is from another version")
    try:
        return RuleSet.from_fields(fields)
    except (KeyError, ValueError) as error:
        raise BadLink(f"not a set of house rules: {error}") from error


@dataclass(frozen=True)
class State:
    mine: RuleSet
    site: str
    form_key: str  # changes when the form is filled in afresh, rather than typed in
    typed_name: str
    typed_limit: str
    last_good_limit: int  # stands while the field holds no usable number
    changed: bool = False  # merely looking at the form writes nothing
    limit_refused: bool = False
    replaced: RuleSet | None = None  # what Undo brings back
    offered: RuleSet | None = None
    bad_link: str = ""

    @classmethod
    def showing(cls, mine: RuleSet, site: str) -> "State":
        limit = mine.rules.burst_at
        return cls(mine, site, write_link(mine), mine.name, str(limit), limit)

    def following(self, link: str) -> "State":
        """A link only makes an offer. A fragment with no field in it is a heading's."""
        state = replace(self, offered=None, bad_link="")
        try:
            return replace(state, offered=read_link(link)) if "=" in link else state
        except BadLink:
            return replace(state, bad_link=link)

    def adopting(self, rule_set: RuleSet) -> "State":
        return replace(State.showing(rule_set, self.site), changed=True, replaced=self.mine)

    def edited(self, fields: Mapping[str, str], *, finished: bool) -> "State":
        """While a number is still being typed, "1" on the way to "101" is no mistake."""
        typed_limit = fields.get("burst_at", self.typed_limit)
        typed_name = fields.get("name", self.typed_name)[:MAX_SET_NAME_LENGTH]
        limit = _LIMITS.get(typed_limit.strip().lstrip("0"))
        switches: dict[str, Any] = {
            switch: value
            for switch, values in CHOICES.items()
            for value in values
            if fields.get(switch) == str(value)
        }
        rules = replace(self.mine.rules, burst_at=limit or self.last_good_limit, **switches)
        return replace(
            self,
            mine=RuleSet(rules, tidy_name(typed_name)[:MAX_SET_NAME_LENGTH].strip()),
            typed_name=typed_name,
            typed_limit=typed_limit,
            last_good_limit=rules.burst_at if finished else self.last_good_limit,
            changed=True,
            limit_refused=limit is None and (finished or self.limit_refused),
            replaced=None,
        )
