"""Turns a stored position into its question again."""

import random
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Final, NamedTuple

import htpy as h

from copas.activities.drills.exercise import (
    EndingExercise,
    Exercise,
    QuestionExercise,
    exercise_for,
)
from copas.activities.drills.question_link import QuestionLink
from copas.activities.learn.course import Step, course
from copas.activities.learn.drawing import StepPieces
from copas.activities.learn.plays import CardTask
from copas.activities.learn.step_view import play_pieces
from copas.bots import coach
from copas.exercises.base import Answer, Question
from copas.exercises.best_card import WhichCard
from copas.exercises.drills.kinds import DRILLS
from copas.exercises.ending.attempt import Attempt
from copas.i18n import Translator
from copas.records.game_position import GamePosition
from copas.records.mistakes import CHECK, DRILL, GAME

_DRILL: Final = rf"{DRILL}/(?:{'|'.join(DRILLS)})/[0-9]{{1,9}}"
_DRILL_OR_GAME: Final = re.compile(rf"{_DRILL}|{GAME}/1-[^/]+/[0-9]+\.")


class Origin(NamedTuple):
    """Where a mistake was made. Making its exercise may take a search."""

    source: Step | QuestionLink | GamePosition
    make: Callable[[], Exercise]


@dataclass(frozen=True)
class _CheckEnding(EndingExercise):
    """In the course's words, which know of hidden hands and of the score."""

    task: CardTask

    def prompt(self, t: Translator) -> str:
        return self._pieces(t).task

    def picture(self, t: Translator) -> h.Node:
        return self._pieces(t).picture

    def message(self, t: Translator) -> h.Node:
        return self._pieces(t).message

    def _pieces(self, t: Translator) -> StepPieces:
        return play_pieces(self.task, self.attempt, None, t)


def seems_askable(position: str) -> bool:
    """For counting thousands: only `origin_of` plays a game's cards again."""
    if position.startswith(CHECK):
        return origin_of(position) is not None
    return _DRILL_OR_GAME.match(position) is not None


@lru_cache(maxsize=128)
def origin_of(position: str) -> Origin | None:
    """None for one that this release cannot ask."""
    source, _, name = position.partition("/")
    if source == CHECK and (step := course().steps.get(name)) and step.review:
        return Origin(step, partial(_from_a_check, step))
    if re.fullmatch(_DRILL, position):
        asked = QuestionLink.asking(name)
        return Origin(asked, partial(exercise_for, asked))
    if source == GAME:
        with suppress(ValueError):
            game = GamePosition.from_text(position)
            return Origin(game, partial(_from_a_game, game))
    return None


def _from_a_check(step: Step) -> Exercise:
    task = step.task
    if isinstance(task, CardTask):
        return _CheckEnding(Attempt.at(task.ending), task)
    assert isinstance(task, Question)
    return QuestionExercise(task, Answer())


def _from_a_game(position: GamePosition) -> Exercise:
    round_, score = position.played.rewind(-1), position.score
    view, chosen = round_.view(round_.turn), position.played.plays[-1]
    others = tuple(card for card in view.legal_cards if card != chosen)
    # The reader's own card is judged alone, and so exactly as in the game's review.
    verdicts = [
        verdict
        for cards in ((chosen,), others)
        for verdict in coach.verdicts(view, score, cards, random.Random(position.seed))
    ]
    best, costs = coach.best_and_costs(verdicts)
    # Where the reason is a comparison, it is with the card that the reader played.
    best = verdicts[0].best if verdicts[0].is_mistake else best
    return QuestionExercise(WhichCard(round_, score, best, costs), Answer())
