"""Today's five minutes: a few due mistakes, then a few puzzles, then the deal of the day."""

from dataclasses import replace

from copas.activities.practise.state import PUZZLES_A_DAY, PractisePage, Puzzle
from copas.exercises.drills.dice import Dice
from copas.exercises.drills.kinds import DrillId
from copas.exercises.drills.puzzles import next_puzzle
from copas.records.drills import PUZZLE
from copas.records.mistakes import DRILL
from copas.ui.action import Action


def going_on(state: PractisePage) -> PractisePage:
    """At the next thing to do. With no question left, that is the way to the deal."""
    state = replace(stopped(state), is_running=True)
    if "mistakes" in state.parts_left:
        state = replace(state, revision=state.revision.asking_next())
    if state.revision.current:
        return state
    if "puzzles" in state.parts_left:
        return replace(state, puzzle=_next_puzzle(state))
    return state if state.parts_left else stopped(state)


def stopped(state: PractisePage) -> PractisePage:
    revision = replace(state.revision, current=None)
    return replace(state, revision=revision, puzzle=None, is_running=False)


def act(state: PractisePage, action: Action) -> PractisePage:
    current, puzzle = state.revision.current, state.puzzle
    if action.name == "stop":
        return stopped(state)
    is_finished = (current and current.is_finished) or (puzzle and puzzle.attempt.is_finished)
    if action.name == "next" and is_finished:
        return going_on(state)
    return _in_a_puzzle(state, puzzle, action) if puzzle else _in_a_mistake(state, action)


def _next_puzzle(state: PractisePage) -> Puzzle:
    # From the day and not the visit, so that a reload asks the same one.
    answered = state.done.puzzles
    dice = Dice(state.today.toordinal() * PUZZLES_A_DAY + answered)
    asked = DrillId(PUZZLE, next_puzzle(state.puzzles, state.weakest, dice))
    return Puzzle(asked, asked.question.begin(one_try=True), answered + 1)


def _in_a_mistake(state: PractisePage, action: Action) -> PractisePage:
    before, after = state.revision, state.revision.act(action)
    if after is before:
        return state
    state = replace(state, revision=after)
    is_answer = after.current and after.current.counted and after.queue is not before.queue
    if not is_answer:
        return state
    return replace(state, latest=replace(state.done, mistakes=state.done.mistakes + 1))


def _in_a_puzzle(state: PractisePage, puzzle: Puzzle, action: Action) -> PractisePage:
    attempt = puzzle.attempt.act(action)
    if attempt == puzzle.attempt:
        return state
    is_right, done, revision = attempt.is_right, state.done, state.revision
    state = replace(state, puzzle=puzzle._replace(attempt=attempt, counted=is_right is not None))
    if is_right is None or puzzle.counted or done.puzzles >= puzzle.place:  # as in another tab
        return state
    if not is_right:
        # Its answer is on the screen, so it comes back tomorrow and not within these five minutes.
        missed = f"{DRILL}/{puzzle.asked}"
        revision = revision.with_queue(revision.queue.answered(missed, state.today, right=False))
    return replace(
        state,
        revision=revision,
        puzzles=state.puzzles.after(puzzle.asked.seed, right=is_right),
        latest=replace(done, puzzles=done.puzzles + 1),
    )
