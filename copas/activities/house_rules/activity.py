"""The house-rules form."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from copas.activities.base import Activity, Visit
from copas.activities.house_rules.state import RulesForm
from copas.activities.house_rules.view import house_rules_view
from copas.i18n import Translator
from copas.records.rule_set import RULE_SET, RuleSet, stored_rule_set
from copas.ui.action import Action


class HouseRules(Activity[RulesForm]):
    slots = (RULE_SET,)
    resumes = (RULE_SET,)

    def start(self, visit: Visit) -> RulesForm:
        return RulesForm.showing(stored_rule_set(visit.stored), visit.site).following(visit.link)

    def act(self, state: RulesForm, action: Action) -> RulesForm:
        match action.name:
            case "type" | "set":
                return state.edited(action.fields, finished=action.name == "set")
            case "open":
                return state.opening(action.fields)
            case "code" if state.site:
                return replace(state, shows_code=not state.shows_code)
            case "adopt" if state.offered:
                return state.adopting(state.offered)
            case "decline" if state.offered:
                return replace(state, offered=None)
            case "standard" if state.mine != RuleSet():
                return state.adopting(RuleSet())
            case "undo" if state.replaced:
                return replace(state.adopting(state.replaced), replaced=None)
        return state

    def view(self, state: RulesForm, t: Translator) -> h.Node:
        return house_rules_view(state, t)

    def link(self, state: RulesForm) -> str:
        if state.offered:
            return state.offered.link
        return state.bad_link or ("" if state.mine == RuleSet() else state.mine.link)

    def follow(self, state: RulesForm, visit: Visit) -> RulesForm:
        return state.following(visit.link)

    def save(self, state: RulesForm) -> Mapping[str, str]:
        return RULE_SET.write(state.mine) if state.changed else {}

    def sync(self, state: RulesForm, visit: Visit) -> RulesForm:
        stored = RULE_SET.read(visit.stored)
        if stored is None or stored == state.mine:
            return state
        return replace(RulesForm.showing(stored, state.site), offered=state.offered)


ACTIVITY = HouseRules()
