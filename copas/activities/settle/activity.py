"""Enter cards by tapping, see the ruling and share it. The option `embedded` only shows one."""

from dataclasses import replace

import htpy as h

from copas.activities.base import Action, Activity, Visit
from copas.activities.parts.rule_set import RULE_SET, stored_rule_set
from copas.activities.settle.entry import MOST_CARDS, TABLE, EnteredCards
from copas.activities.settle.link import LinkedCards, read_link
from copas.activities.settle.ruling import judge
from copas.activities.settle.state import Argument
from copas.activities.settle.view import view
from copas.engine.cards import Card
from copas.engine.position import deck_for
from copas.engine.seats import PLAYER_COUNTS
from copas.i18n import Translator


class Settle(Activity[Argument]):
    # No slots: it saves nothing, and an embed must not warn that its storage is blocked.

    def start(self, visit: Visit) -> Argument:
        linked, bad_link = LinkedCards(EnteredCards("trick")), ""
        try:
            linked = read_link(visit.link) if visit.link else linked
        except ValueError:
            bad_link = visit.link
        state = Argument(
            linked.entry,
            EnteredCards("best" if linked.entry.ask == "trick" else "trick"),
            stored_rule_set({}),
            linked_rules=linked.rules,
            place=_first_place(linked.entry),
            bad_link=bad_link,
            site=visit.site,
            embedded="embedded" in visit.options,
        )
        state = self.sync(state, visit)
        return _judged(state) if linked.show else state

    def act(self, state: Argument, action: Action) -> Argument:
        if state.embedded:
            return state
        fresh = replace(
            state, touched=None, place_full=False, cleared=None, ruling=None, bad_link=""
        )
        entry = state.entry
        if action.name == "undo" and state.cleared:
            return replace(fresh, entry=state.cleared.entry, linked_rules=state.cleared.rules)
        if action.name == "clear" and entry.cards:
            empty = EnteredCards(entry.ask).seating(entry.players)
            emptied = replace(fresh, entry=empty, place=_first_place(empty), linked_rules=None)
            return replace(emptied, cleared=LinkedCards(entry, state.linked_rules))
        if action.name == "own-rules":
            fresh = replace(fresh, linked_rules=None)
            return _judged(fresh) if state.ruling else fresh
        if state.is_settled:
            return fresh if action.name == "edit" else state
        if action.name == "settle":
            return _judged(fresh)
        return _edited(fresh, action) or state

    def view(self, state: Argument, t: Translator) -> h.Node:
        return view(state, t)

    def link(self, state: Argument) -> str:
        return state.link

    def follow(self, state: Argument, visit: Visit) -> Argument:
        opened = self.start(visit)
        return replace(state, bad_link=opened.bad_link) if opened.bad_link else opened

    def sync(self, state: Argument, visit: Visit) -> Argument:
        damaged = RULE_SET.is_damaged(visit.stored)
        synced = replace(state, own_rules=stored_rule_set(visit.stored), own_rules_damaged=damaged)
        return _judged(synced) if state.ruling and synced.rule_set != state.rule_set else synced


def _edited(state: Argument, action: Action) -> Argument | None:
    entry, value = state.entry, action.value
    card = next((card for card in deck_for(entry.players) if str(card) == value), None)
    if action.name == "add" and card and card not in entry.cards:
        return _added(state, card)
    if action.name == "remove" and card and card in entry.cards:
        return replace(state, entry=entry.remove(card), touched=card)
    if action.name == "ask" and value == state.other.ask:
        other = state.other if state.other.cards else state.other.seating(entry.players)
        return replace(state, entry=other, other=entry, place=_first_place(other))
    if action.name == "place" and entry.ask == "best":
        places = {str(place): place for place in (TABLE, *range(entry.players))}
        return replace(state, place=places[value]) if value in places else None
    if action.name == "seat":
        return _seated(state, action.fields.get("players", ""), action.fields.get("leader", ""))
    return None


def _added(state: Argument, card: Card) -> Argument:
    entry, place = state.entry, state.place
    room = entry.room(TABLE) if place == TABLE else MOST_CARDS[entry.players]
    if len(entry.at(place)) >= room:
        return replace(state, place_full=True)
    state = replace(state, entry=entry.add(card, place), touched=card)
    return _judged(state) if len(state.entry.table) == entry.players else state


def _seated(state: Argument, players: str, leader: str) -> Argument | None:
    if players not in map(str, PLAYER_COUNTS):
        return None
    entry = state.entry.seating(int(players))
    if leader in map(str, range(entry.players)):
        entry = replace(entry, leader=int(leader))
    return replace(state, entry=entry, place=min(state.place, entry.players - 1))


def _judged(state: Argument) -> Argument:
    return replace(state, ruling=judge(state.entry, state.rule_set.rules))


def _first_place(entry: EnteredCards) -> int:
    return TABLE if entry.ask == "trick" else 0


ACTIVITY = Settle()
