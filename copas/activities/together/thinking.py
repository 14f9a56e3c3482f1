"""The coach's slow work for one phone, which the server has done elsewhere."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from copas.activities.together.state import TogetherPage
from copas.bots import coach
from copas.game.review import Review


class CoachJob(NamedTuple):
    topic: object  # an answer is dropped if the page has meanwhile gone on to another
    work: Callable[[], coach.Hint | Review]


def wanted_thought(state: TogetherPage) -> CoachJob | None:
    table, review, seat = state.table, state.review, state.seat
    if review and not review.is_judged:
        return CoachJob((review.game, review.seat, review.verdicts), review.judge_next)
    if state.aside == "thinking" and table and (game := table.game) and seat is not None:
        work = partial(coach.hint, game.round_.view(seat), game.sheet, game.chance())
        return CoachJob(table.turn_id, work)
    return None


def having_thought(
    state: TogetherPage, thought: CoachJob, answer: coach.Hint | Review
) -> TogetherPage:
    wanted = wanted_thought(state)
    if wanted is None or wanted.topic != thought.topic:
        return state
    if isinstance(answer, coach.Hint):
        return replace(state, aside=answer)
    return replace(state, review=state.review and replace(state.review, verdicts=answer.verdicts))
