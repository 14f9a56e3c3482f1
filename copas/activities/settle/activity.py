"""Enter cards by tapping, see the ruling and share it. The option `embedded` only shows one."""

from dataclasses import replace

import htpy as h

from copas.activities.base import Activity, Visit
from copas.activities.settle.entry import TABLE, EnteredCards
from copas.activities.settle.link import LinkedCards, read_link
from copas.activities.settle.ruling import judge
from copas.activities.settle.state import SettlePage, blank_entry, roster_checksum
from copas.activities.settle.view import view
from copas.engine.cards import Card
from copas.engine.position import deck_for
from copas.engine.seats import PLAYER_COUNTS
from copas.i18n import Translator
from copas.records.roster import ROSTER, Roster, stored_roster
from copas.records.rule_set import RULE_SET, stored_rule_set
from copas.ui.action import Action
from copas.ui.deck_words import in_words_of

MOST_UNDOS = 200


class Settle(Activity[SettlePage]):
    resumes = (ROSTER,)

    def start(self, visit: Visit) -> SettlePage:
        roster = _roster(visit)
        linked, link_error = LinkedCards(blank_entry("trick", roster)), None
        try:
            linked = read_link(visit.link) if visit.link else linked
        except ValueError as error:
            link_error = error
        state = SettlePage(
            linked.entry,
            blank_entry("best" if linked.entry.ask == "trick" else "trick", roster),
            stored_rule_set({}),
            linked_rules=linked.rules,
            place=_first_place(linked.entry),
            bad_link=visit.link if link_error else "",
            link_error=link_error,
            site=visit.site,
            embedded="embedded" in visit.options,
            received=linked.show and not (linked.at and linked.at == roster_checksum(roster)),
        )
        state = self.sync(state, visit)
        return _judged(state) if linked.show or linked.entry.has_too_many else state

    def act(self, state: SettlePage, action: Action) -> SettlePage:
        if state.embedded:
            return state
        if action.name == "undo":
            return _undone(state)
        after = _acted(state, action)
        return after if action.name == "ask" else _with_undo(state, after)

    def view(self, state: SettlePage, t: Translator) -> h.Node:
        return view(state, in_words_of(state.roster.deck, t))

    def link(self, state: SettlePage) -> str:
        return state.own_link

    def follow(self, state: SettlePage, visit: Visit) -> SettlePage:
        opened = self.start(visit)
        if opened.bad_link:
            return replace(state, bad_link=opened.bad_link, link_error=opened.link_error)
        other = state.other if opened.entry.ask == state.entry.ask else state.entry
        return _with_undo(state, replace(opened, other=other, history=state.history))

    def sync(self, state: SettlePage, visit: Visit) -> SettlePage:
        damaged = RULE_SET.is_damaged(visit.stored)
        synced = replace(state, own_rules=stored_rule_set(visit.stored), own_rules_damaged=damaged)
        synced = replace(synced, roster=_roster(visit))
        return _judged(synced) if state.ruling and synced.rule_set != state.rule_set else synced


def _roster(visit: Visit) -> Roster:
    """An embedded ruling ignores the reader's roster, so it looks the same to everyone."""
    return stored_roster({} if "embedded" in visit.options else visit.stored)


def _without_feedback(state: SettlePage) -> SettlePage:
    """Clear the ruling, and the warnings that the last action or link caused."""
    state = replace(state, last_tapped=None, place_full=False, before_seating=None, ruling=None)
    return replace(state, bad_link="", link_error=None)


def _with_undo(before: SettlePage, after: SettlePage) -> SettlePage:
    if (after.entry, after.linked_rules) == (before.entry, before.linked_rules):
        return after
    return replace(after, history=(*before.history, replace(before, history=()))[-MOST_UNDOS:])


def _undone(state: SettlePage) -> SettlePage:
    if not state.history:
        return state
    last = state.history[-1]
    state = replace(
        _without_feedback(state), history=state.history[:-1], linked_rules=last.linked_rules
    )
    return replace(state, entry=last.entry, other=last.other, place=last.place)


def _acted(state: SettlePage, action: Action) -> SettlePage:
    cleared, entry = _without_feedback(state), state.entry
    if action.name == "clear" and entry.cards:
        empty = EnteredCards(entry.ask).with_players(entry.players)
        cleared = replace(cleared, linked_rules=None, received=False)
        return replace(cleared, entry=empty, place=_first_place(empty))
    if action.name == "own-rules":
        cleared = replace(cleared, linked_rules=None)
        return _judged(cleared) if state.ruling else cleared
    if state.is_settled:
        return cleared if action.name == "edit" else state
    if action.name == "settle":
        return _judged(cleared)
    if action.name == "seat":
        players, leader = action.fields.get("players", ""), action.fields.get("leader", "")
        return _reseated(cleared, state.before_seating or entry, players, leader) or state
    return _edited(cleared, action) or state


def _edited(state: SettlePage, action: Action) -> SettlePage | None:
    entry, value = state.entry, action.value
    card = next((card for card in deck_for(entry.players) if str(card) == value), None)
    if action.name == "add" and card and card not in entry.cards:
        return _added(state, card)
    if action.name == "remove" and card and card in entry.cards:
        return replace(state, entry=entry.remove(card), last_tapped=card)
    if action.name == "ask" and value == state.other.ask:
        other = state.other if state.other.cards else state.other.with_players(entry.players)
        return replace(state, entry=other, other=entry, place=_first_place(other))
    if action.name == "place" and entry.ask == "best":
        places = {str(place): place for place in (TABLE, *range(entry.players))}
        return replace(state, place=places[value]) if value in places else None
    return None


def _added(state: SettlePage, card: Card) -> SettlePage:
    entry, place = state.entry, state.place
    if len(entry.at(place)) >= entry.capacity(place):
        return replace(state, place_full=True)
    state = replace(state, entry=entry.add(card, place), last_tapped=card)
    return _judged(state) if len(state.entry.table) == entry.players else state


def _reseated(
    state: SettlePage, before: EnteredCards, players: str, leader: str
) -> SettlePage | None:
    """Change the players or the leader. Starting from `before` restores cards left out since."""
    if players not in map(str, PLAYER_COUNTS):
        return None
    before = before.with_players(max(before.players, int(players)))
    if leader != str(state.entry.leader) and leader in map(str, range(before.players)):
        before = replace(before, leader=int(leader))
    entry = before.with_players(int(players))
    return replace(
        state, entry=entry, before_seating=before, place=min(state.place, entry.players - 1)
    )


def _judged(state: SettlePage) -> SettlePage:
    return replace(state, ruling=judge(state.entry, state.rule_set.rules))


def _first_place(entry: EnteredCards) -> int:
    return TABLE if entry.ask == "trick" else 0


ACTIVITY = Settle()
