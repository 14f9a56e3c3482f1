"""Which lesson a mistake in a check sends the learner back to."""

from copas.activities.learn.answering import Answering
from copas.activities.learn.course import Step
from copas.engine.cards import Card
from copas.exercises.ending.attempt import Attempt
from copas.exercises.trick import WhoTakes
from copas.ui.narration import has_odd_rank

RANKS, FOLLOWING = "cards", "following"


def possible_causes(step: Step) -> set[str]:
    return {step.review, RANKS, FOLLOWING} if step.review else set()


def cause_of(step: Step, work: Attempt | Answering) -> str | None:
    """For the mistake just made: the step's own lesson, unless the cards point to another."""
    if isinstance(work, Attempt):
        if work.refused:
            return FOLLOWING
        trick = work.round_.play_all(work.coming).tricks[-1]
        surprised = work.ending.one_trick and trick.winner == work.ending.learner
        return RANKS if surprised and has_odd_rank(trick) else step.review
    if isinstance(work.question, WhoTakes):
        trick, chosen = work.question.trick, Card(work.attempt.picked[0])
        if chosen.suit == trick.led and has_odd_rank(trick):
            return RANKS
    return step.review
