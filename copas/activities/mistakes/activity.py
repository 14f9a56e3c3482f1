"""The reader's mistakes, asked again when they are due."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce

import htpy as h

from copas.activities.base import UNDATED, Activity, Visit
from copas.activities.mistakes.state import MistakesPage
from copas.activities.mistakes.view import view
from copas.exercises.origins import origin_of
from copas.i18n import Translator
from copas.records.mistakes import MISTAKES, MistakeQueue, linked_positions, stored_mistakes
from copas.ui.action import Action


class Mistakes(Activity[MistakesPage]):
    slots = resumes = (MISTAKES,)

    def start(self, visit: Visit) -> MistakesPage:
        state = self.sync(MistakesPage(UNDATED, MistakeQueue()), visit)
        return _with_linked(state, visit.link) if "=" in visit.link else state

    def sync(self, state: MistakesPage, visit: Visit) -> MistakesPage:
        queue = stored_mistakes(visit.stored, state.queue)
        return replace(state, today=visit.day or UNDATED, queue=queue)

    def act(self, state: MistakesPage, action: Action) -> MistakesPage:
        current = state.current
        if current is None:
            return _in_overview(state, action)
        if action.name == "stop":
            return replace(state, current=None)
        if action.name == "next" and current.is_finished:
            return state.asking_next()
        return state.act(action)

    def view(self, state: MistakesPage, t: Translator) -> h.Node:
        return view(state, t)

    def save(self, state: MistakesPage) -> Mapping[str, str]:
        return state.saved


def _in_overview(state: MistakesPage, action: Action) -> MistakesPage:
    match action.name, state.is_clearing:
        case "start", False if state.due:
            return state.asking_next()
        case "clear-out", False if state.surplus:
            return replace(state, is_clearing=True)
        case "cancel", True:
            return replace(state, is_clearing=False)
        case "forget", True:
            latest = dict(list(state.queue.standings.items())[state.surplus :])
            return replace(state.with_queue(MistakeQueue(latest)), is_clearing=False)
    return state


def _with_linked(state: MistakesPage, link: str) -> MistakesPage:
    try:
        positions = linked_positions(link)
    except ValueError:
        positions = []
    if not (positions and all(map(origin_of, positions))):
        return replace(state, bad_link=link)
    return state.with_queue(reduce(MistakeQueue.adding, positions, state.queue))


ACTIVITY = Mistakes()
