"""The build checks every lesson, and packs them in one file for the browser."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, permutations
from pathlib import Path

from copas.data_files import FaultyEntry, locating_faults, read_toml
from copas.engine.cards import ALL_COPAS, Card, Cards, count_copas
from copas.engine.errors import IllegalPlay
from copas.engine.position import deck_for
from copas.engine.round import Round
from copas.engine.trick import Trick
from copas.exercises.choice import ChoiceQuestion
from copas.exercises.course.aids import AIDS
from copas.exercises.course.course import (
    END,
    LESSONS_FILE,
    PARTS,
    Course,
    Step,
    lesson_paths,
)
from copas.exercises.course.kinds import Data
from copas.exercises.course.plays import LEARNER
from copas.exercises.ending.ending import Ending
from copas.exercises.ending.question import PlayEnding

STEP_KEYS = frozenset(
    {"id", "kind", "text", "hints", "done_text", "aid", "review"}
    | {"hands", "leader", "played", "copas", "sweeping", "hidden", "totals", "pending"}
    | {"goal", "limit", "rival", "seed"}
    | {"cards", "find", "gone", "suit", "dealer", "job", "rounds", "seat", "fates"}
)


def files() -> dict[str, str]:
    lessons = list(map(_whole_lesson, lesson_paths()))
    with locating_faults(lesson_paths()):
        check(lessons)
    return {LESSONS_FILE: json.dumps(lessons, separators=(",", ":"))}


def _whole_lesson(path: Path) -> Data:
    data = read_toml(path)
    try:
        Course([data])
    except KeyError as error:
        raise ValueError(f"{path}:1: the lesson, or one of its steps, has no {error}") from error
    except (ValueError, TypeError) as error:
        raise ValueError(f"{path}:1: {error}") from error
    return data


def check(lessons: Sequence[Data]) -> None:
    """Raises `FaultyEntry` for the first lesson or step that is not sound."""
    ids = Counter(each["id"] for lesson in lessons for each in (lesson, *lesson["steps"]))
    for name, uses in ids.items():
        if uses > 1 or name == END or not re.fullmatch(r"[a-z0-9-]+", name):
            raise FaultyEntry(name, f"{name}: an id is used once, and has only a-z, 0-9 and -")
    course = Course(lessons)
    for lesson in course.lessons.values():
        if lesson.part not in PARTS or lesson.then not in (None, *course.lessons):
            raise FaultyEntry(lesson.id, f"{lesson.id}: `part` or `then` names nothing")
    for step in course.steps.values():
        try:
            _check_step(step, course)
        except KeyError as error:
            raise FaultyEntry(step.id, f"{step.link}: {error} is missing or unknown") from error
        except (ValueError, IndexError, TypeError) as error:
            raise FaultyEntry(step.id, f"{step.link}: {error}") from error


def _check_step(step: Step, course: Course) -> None:
    data = step.data
    _demand(data.keys() <= STEP_KEYS, f"unknown keys {sorted(data.keys() - STEP_KEYS)}")
    _demand(bool(data["text"]), "it has no text")
    _demand(data.get("aid") in (None, *AIDS), "unknown aid")
    _demand(step.review in (None, *course.lessons), "`review` names no lesson")
    if step.is_whole_round:
        _demand(isinstance(data["seed"], int), "`seed` is not a whole number")
    elif isinstance(question := step.question, PlayEnding):
        _demand("hints" in data, "it has no `hints`")
        _check_play(question, counts_given="copas" in data)
    elif isinstance(question, ChoiceQuestion):
        _demand(set(question.solution) <= set(question.options), "its answer is not on offer")


def _check_play(play: PlayEnding, *, counts_given: bool) -> None:
    ending, start = play.ending, play.ending.start
    _demand(ending.learner == LEARNER, "it is not the learner's turn")
    in_play = count_copas(card for hand in start.hands for card in hand) + start.trick.copas
    counted = sum(start.copas) + in_play
    _demand(not counts_given or counted == ALL_COPAS, f"it has {counted} copas, not ten")
    if play.goal_name in ("sweep", "stop-sweep"):
        pile = ending.goal.objective.pile(LEARNER)
        _demand(start.sweeping == pile, "that seat has not taken every trick so far")
    right = ending.right_cards(start)
    _demand(bool(right), "the goal cannot be reached")
    if play.goal_name == "any-card":
        return
    _demand(right != start.legal_cards, "no choice matters")
    if not ending.open_hands:
        for round_ in ending.decisions():
            safe = _safe_in_any_trick if ending.one_trick else _safe_in_any_layout
            fair = safe(ending, round_) == set(ending.right_cards(round_))
            _demand(fair, "the answer depends on cards that the learner cannot see")


def _demand(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _safe_in_any_trick(ending: Ending, round_: Round) -> set[Card]:
    """The cards that meet the goal whichever unseen cards finish the trick."""
    trick, objective = round_.trick, ending.goal.objective
    seen = {*round_.hands[LEARNER], *round_.plays}
    unseen = [card for card in deck_for(round_.players) if card not in seen]

    def meets_goal(*rest: Card) -> bool:
        whole = Trick(trick.players, trick.leader, (*trick.cards, *rest))
        worth = whole.copas if objective.count == "copas" else 1
        gain = worth if whole.winner == objective.pile(LEARNER) else 0
        return ending.goal.is_met_by(ending.tally(round_) + gain)

    to_come = trick.players - len(trick.cards) - 1
    return {
        card
        for card in round_.legal_cards
        if all(meets_goal(card, *rest) for rest in permutations(unseen, to_come))
    }


def _safe_in_any_layout(ending: Ending, round_: Round) -> set[Card]:
    """The cards that keep the goal however the others' cards lie, given the play so far."""
    safe, view, opening = set(round_.legal_cards), round_.view(LEARNER), round_.rewind()
    for layout in _layouts(view.unseen, view.hand_sizes[1:]):
        hands = [
            (*held, *(card for card in opening.hands[seat] if card in round_.plays))
            for seat, held in enumerate((view.hand, *layout))
        ]
        other = Round.from_position(hands, leader=opening.turn, copas=opening.copas)
        try:
            other = other.play_all(round_.plays)
        except IllegalPlay:
            continue  # it gives a player a suit that they have shown to lack
        safe &= set(replace(ending, start=other).right_cards(other))
    return safe


def _layouts(cards: Cards, sizes: Sequence[int]) -> Iterator[tuple[Cards, ...]]:
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        rest = tuple(card for card in cards if card not in hand)
        yield from ((hand, *others) for others in _layouts(rest, sizes[1:]))
