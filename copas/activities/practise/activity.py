"""The practice page: what it reads and stores, and its calendar's actions."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

import htpy as h

from copas.activities.base import UNDATED, Activity, Visit
from copas.activities.practise import five_minutes
from copas.activities.practise.screens import overview, today
from copas.activities.practise.state import DayScore, PractisePage
from copas.exercises.revision.state import Revision
from copas.i18n import Translator
from copas.records.daily.deals import are_legal, final_points, played_by_bot, replayed
from copas.records.daily.journal import JOURNAL, JournalEntry
from copas.records.five_minutes import FIVE_MINUTES
from copas.records.mistakes import MISTAKES, MistakeQueue, stored_mistakes
from copas.records.play.statistics import RECORD
from copas.records.puzzles import PUZZLES
from copas.records.rated_rounds import RATED_ROUNDS
from copas.ui.action import Action

_DAYS_AT_A_TIME: Final = 6  # each is played twice over, and a tap must not wait for a whole month


class Practise(Activity[PractisePage]):
    slots = (RATED_ROUNDS, FIVE_MINUTES, MISTAKES, PUZZLES, JOURNAL, RECORD)

    def start(self, visit: Visit) -> PractisePage:
        day = visit.day or UNDATED
        blank = PractisePage(Revision(day, MistakeQueue()), day.replace(day=1), bool(visit.day))
        return self.sync(blank, visit)

    def sync(self, state: PractisePage, visit: Visit) -> PractisePage:
        stored, day = visit.stored, visit.day or UNDATED
        queue = stored_mistakes(stored, state.revision.queue)
        return replace(
            state,
            revision=replace(state.revision, today=day, queue=queue),
            month=state.month if day == state.today else day.replace(day=1),
            rated=RATED_ROUNDS.read(stored) or state.rated,
            journal=JOURNAL.read(stored) or state.journal,
            results=RECORD.read(stored) or state.results,
            puzzles=PUZZLES.read(stored) or state.puzzles,
            latest=FIVE_MINUTES.read(stored) or state.latest,
        )

    def act(self, state: PractisePage, action: Action) -> PractisePage:
        if state.is_running:
            return five_minutes.act(state, action)
        match action.name:
            case "start" if state.parts_left:
                return five_minutes.going_on(state)
            case "month" if month := {str(each): each for each in state.months}.get(action.value):
                return replace(state, month=month)
            case "score-days" if entries := state.unscored[:_DAYS_AT_A_TIME]:
                return replace(state, scores={**state.scores, **{e: _score(e) for e in entries}})
        return state

    def save(self, state: PractisePage) -> Mapping[str, str]:
        done = FIVE_MINUTES.write(state.latest) if state.latest else {}
        return done | state.puzzles.saved | state.revision.saved

    def view(self, state: PractisePage, t: Translator) -> h.Node:
        return today.running(state, t) if state.is_running else overview.draw(state, t)


def _score(entry: JournalEntry) -> DayScore | None:
    if not are_legal(entry.deals, entry.plays):
        return None
    own, bots = replayed(entry.deals, entry.plays), played_by_bot(entry.deals)
    return DayScore(final_points(own), final_points(bots))


ACTIVITY = Practise()
