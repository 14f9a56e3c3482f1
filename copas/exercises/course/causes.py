"""Which lesson a mistake in a check sends the learner back to."""

from copas.engine.cards import Card
from copas.exercises.choice import ChoiceAttempt
from copas.exercises.course.course import Step
from copas.exercises.ending.question import EndingAttempt
from copas.exercises.ending.wording import lost_to_odd_rank
from copas.exercises.question import Attempt
from copas.exercises.trick import WhoTakes
from copas.ui.narration import has_odd_rank

RANKS, FOLLOWING = "cards", "following"  # lessons


def possible_causes(step: Step) -> set[str]:
    return {step.review, RANKS, FOLLOWING} if step.review else set()


def cause_of(step: Step, attempt: Attempt) -> str | None:
    """For the mistake just made: the step's own lesson, unless the cards point to another."""
    if isinstance(attempt, EndingAttempt):
        if attempt.refused:
            return FOLLOWING
        trick = attempt.round_.play_all(attempt.coming).tricks[-1]
        return RANKS if lost_to_odd_rank(attempt.ending, trick) else step.review
    if isinstance(attempt, ChoiceAttempt) and isinstance(attempt.question, WhoTakes):
        trick, chosen = attempt.question.trick, Card(attempt.answer.picked[0])
        if chosen.suit == trick.led and has_odd_rank(trick):
            return RANKS
    return step.review
