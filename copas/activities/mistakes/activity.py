"""The reader's mistakes, asked again when they are due."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce

import htpy as h

from copas.activities.base import UNDATED, Activity, Visit
from copas.activities.mistakes.state import MistakesPage, SecondTry, answered, appointment
from copas.activities.mistakes.view import view
from copas.exercises.origins import ask_again, origin_of
from copas.exercises.question import Attempt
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
        if current.attempt is None:
            origin = origin_of(current.position)
            if origin and action == Action("set-out", current.position):
                return replace(state, current=replace(current, attempt=ask_again(origin)))
            return state
        if action.name == "next" and current.attempt.is_finished:
            return _next_due(state)
        attempt = current.attempt.act(action)
        return state if attempt == current.attempt else _with_attempt(state, current, attempt)

    def view(self, state: MistakesPage, t: Translator) -> h.Node:
        return view(state, t)

    def save(self, state: MistakesPage) -> Mapping[str, str]:
        return MISTAKES.write(state.queue) if state.has_changed else {}


def _in_overview(state: MistakesPage, action: Action) -> MistakesPage:
    match action.name, state.is_clearing:
        case "start", False if state.due:
            return _next_due(state)
        case "clear-out", False if state.surplus:
            return replace(state, is_clearing=True)
        case "cancel", True:
            return replace(state, is_clearing=False)
        case "forget", True:
            latest = dict(list(state.queue.standings.items())[state.surplus :])
            return replace(state, queue=MistakeQueue(latest), is_clearing=False, has_changed=True)
    return state


def _with_linked(state: MistakesPage, link: str) -> MistakesPage:
    try:
        positions = linked_positions(link)
    except ValueError:
        positions = []
    if not (positions and all(map(origin_of, positions))):
        return replace(state, bad_link=link)
    return replace(
        state, queue=reduce(MistakeQueue.adding, positions, state.queue), has_changed=True
    )


def _next_due(state: MistakesPage) -> MistakesPage:
    for position in state.due:
        if origin_of(position):
            current = SecondTry(position, appointment(state.queue, position))
            return replace(state, current=current)
    return replace(state, current=None, unaskable=state.unaskable.union(state.due))


def _with_attempt(state: MistakesPage, current: SecondTry, attempt: Attempt) -> MistakesPage:
    current = replace(current, attempt=attempt)
    if attempt.is_right is None or current.counted:
        return replace(state, current=current)
    queue = state.queue
    if current.position in state.due:  # or else another tab has had its answer
        queue = answered(queue, current.position, state.today, right=attempt.is_right)
    return replace(
        state,
        queue=queue,
        current=replace(current, counted=True),
        answered_on=state.today,
        has_changed=True,
    )


ACTIVITY = Mistakes()
