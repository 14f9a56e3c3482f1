"""The play activity: how it opens, what it stores and which screen it draws."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from copas.activities.base import Activity, Visit
from copas.activities.play import actions
from copas.activities.play.screens import options, result, review, start, table
from copas.activities.play.state import PlayPage
from copas.game.game import Game
from copas.i18n import Translator
from copas.records.mistakes import MISTAKES
from copas.records.play import links
from copas.records.play.saved_game import SAVED_GAME
from copas.records.play.settings import SETTINGS, PlaySettings
from copas.records.play.solo import reader_seat, rule_set_of
from copas.records.play.statistics import RECORD, PlayRecord
from copas.records.rule_set import RULE_SET, stored_rule_set
from copas.ui.action import Action


class Play(Activity[PlayPage]):
    slots = (SAVED_GAME, RECORD, SETTINGS, RULE_SET, MISTAKES)
    resumes = (SAVED_GAME, SETTINGS)

    def start(self, visit: Visit) -> PlayPage:
        blank = PlayPage(visit.seed, PlaySettings(), PlayRecord(), stored_rule_set(visit.stored))
        return self.follow(_with_stored(blank, visit.stored), visit)

    def follow(self, state: PlayPage, visit: Visit) -> PlayPage:
        state = actions.resumed(replace(state, practice=None))
        if not visit.link:
            return state
        if visit.link == links.SHORT_GAME_LINK:
            # `link` never gives this back, so a reload resumes the game.
            return actions.asking_for_a_game(state, short=True)
        try:
            opened = links.read_link(visit.link)
        except ValueError:
            return replace(state, screen="start", bad_link=visit.link)
        if isinstance(opened, Game):
            return actions.resumed(replace(state, practice=opened))
        return replace(state, screen="review", review=opened)

    def sync(self, state: PlayPage, visit: Visit) -> PlayPage:
        synced = _with_stored(state, visit.stored)
        game = synced.saved
        if game is None or game == state.saved or state.practice or state.review:
            return synced
        if state.screen not in ("table", "result"):
            return synced
        # Let the other tab's trick be seen here too, rather than hurry its bots on.
        lingering = game.ends_a_trick and not game.round_.is_over
        return replace(actions.resumed(synced), lingering=lingering)

    def act(self, state: PlayPage, action: Action) -> PlayPage:
        return actions.act(state, action)

    def save(self, state: PlayPage) -> Mapping[str, str]:
        store = dict(state.weighing.mistakes.saved)
        # A visit that plays nothing leaves nothing behind.
        if state.game or state.settings != PlaySettings():
            store |= SETTINGS.write(state.settings)
        if state.record.levels:
            store |= RECORD.write(state.record)
        if state.saved:
            store |= SAVED_GAME.write(state.saved)
        return store

    def link(self, state: PlayPage) -> str:
        if state.review:
            return links.replay_link(state.review.game, state.review.at)
        return links.deal_link(state.practice) if state.practice else ""

    def view(self, state: PlayPage, t: Translator) -> h.Node:
        return h.div(".play.stack", data_key=state.screen, data_screen=True)[_screen(state, t)]


def _with_stored(state: PlayPage, stored: Mapping[str, str]) -> PlayPage:
    """What storage lacks or cannot hold stays as it is in this tab."""
    return replace(
        state,
        settings=SETTINGS.read(stored) or state.settings,
        record=RECORD.read(stored) or state.record,
        saved=SAVED_GAME.read(stored) or state.saved,
        rule_set=stored_rule_set(stored),
        weighing=state.weighing.synced(stored),
    )


def _screen(state: PlayPage, t: Translator) -> h.Node:
    game = state.game
    if state.review:
        return review.draw(state, state.review, t)
    if game is None or state.screen == "start":
        return start.draw(state, t)
    if state.screen == "confirm":
        return start.confirmation(game, t, short=state.wants_short)
    if state.screen == "table":
        return table.draw(state, game.view(reader_seat(game)), rule_set_of(game), t)
    draw = result.draw if state.screen == "result" else options.draw
    return draw(state, game, t)


ACTIVITY = Play()
