"""The daily page's own controls. All else goes to the controller."""

from dataclasses import replace

from copas.activities.daily.opening import opened, resumed
from copas.activities.daily.state import DailyPage
from copas.engine.names import MAX_SET_NAME_LENGTH
from copas.records.daily.deals import ROUND_COUNTS, SEEDS, DealSet, plays_after
from copas.records.daily.links import short_name
from copas.ui.action import Action


def act(state: DailyPage, action: Action) -> DailyPage:
    has_ended = state.deals.has_ended(state.game)
    match state.shown_screen, action.name:
        case "invitation" | "spoiler", "start":
            return _begin(state)
        case "new-challenge", "start" if action.value in map(str, ROUND_COUNTS):
            return _new_challenge(state, int(action.value))
        case "table", "pause" if not state.entry.is_finished:
            return replace(state, screen="invitation", check=state.check.done())
        case "result", "deal" if has_ended:
            return state
        case "result", "compare" if has_ended and state.showings:
            return replace(state, screen="comparison")
        case _, "results" if state.history.pages:
            return replace(state, results_page=0 if state.results_page is None else None)
        case _, "page" if state.results_page is not None:
            asked = replace(action, value=action.value or action.fields.get("page", ""))
            if (page := asked.index_below(len(state.history.pages))) is not None:
                return replace(state, results_page=page)
        case "spoiler", "compare":
            return replace(state, screen="comparison")
        case "comparison", "resume" if has_ended:
            return resumed(state)
        case "result" | "comparison", "name" if has_ended and "name" in action.fields:
            typed = action.fields["name"][:MAX_SET_NAME_LENGTH]
            journal = replace(state.journal, name=short_name(typed))
            return replace(state, journal=journal, typed_name=typed)
    return _in_the_game(state, action) if state.screen == "game" else state


def _begin(state: DailyPage) -> DailyPage:
    """From a comparison's link, the reader takes up its challenge."""
    showings = state.showings[:1]
    entry = state.entry.with_friends(showings) if showings else state.entry
    journal = state.journal.including(entry)
    return resumed(replace(state, journal=journal, showings=showings, problem=None))


def _new_challenge(state: DailyPage, rounds: int) -> DailyPage:
    used = {entry.deals.origin for entry in state.journal.entries}
    candidates = ((state.seed + step) % SEEDS.stop for step in range(len(used) + 1))
    seed = next(each for each in candidates if each not in used)
    return _begin(opened(replace(state, seed=seed + 1), DealSet(seed, rounds)))


def _in_the_game(state: DailyPage, action: Action) -> DailyPage:
    controller, check = state.check.act(state.controller, action)
    if controller is state.controller and check is state.check:
        return state
    entry, journal = state.entry, state.journal
    if len(plays := plays_after(entry.plays, controller.table.game)) > len(entry.plays):
        journal = journal.including(replace(entry, plays=plays))
    return replace(state, controller=controller, check=check, journal=journal)
