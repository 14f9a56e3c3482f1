"""The reader's house rules, the form as it stands, and any set that a link has brought."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from copas.activities.parts.rule_set import RuleSet
from copas.activities.parts.switches import chosen_switches
from copas.engine.names import MAX_SET_NAME_LENGTH, tidy_name
from copas.engine.rules import BURST_RANGE

_LIMITS = {str(limit): limit for limit in BURST_RANGE}


@dataclass(frozen=True)
class RulesForm:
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
    def showing(cls, mine: RuleSet, site: str) -> "RulesForm":
        limit = mine.rules.burst_at
        return cls(mine, site, mine.link, mine.name, str(limit), limit)

    def following(self, link: str) -> "RulesForm":
        """A link only makes an offer. A fragment with no field in it is a heading's."""
        state = replace(self, offered=None, bad_link="")
        try:
            return replace(state, offered=RuleSet.from_link(link)) if "=" in link else state
        except ValueError:
            return replace(state, bad_link=link)

    def adopting(self, rule_set: RuleSet) -> "RulesForm":
        return replace(RulesForm.showing(rule_set, self.site), changed=True, replaced=self.mine)

    def edited(self, fields: Mapping[str, str], *, finished: bool) -> "RulesForm":
        """While a number is still being typed, "1" on the way to "101" is no mistake."""
        typed_limit = fields.get("burst_at", self.typed_limit)
        typed_name = fields.get("name", self.typed_name)[:MAX_SET_NAME_LENGTH]
        limit = _LIMITS.get(typed_limit.strip().lstrip("0"))
        switches = chosen_switches(fields)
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
