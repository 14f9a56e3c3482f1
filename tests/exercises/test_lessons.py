import json
from typing import Any

import pytest

from copas.data_files import FaultyEntry
from copas.exercises.course.course import SOLVED_FILE, Course, course
from copas.exercises.course.prepare import files, solved
from copas.exercises.ending.question import PlayEnding

DUCK = {
    "id": "duck",
    "kind": "play",
    "text": "Duck.",
    "hints": ["Think ahead."],
    "hands": ["3S JS", "5S KS", "6S 4H", "QS 7H"],
    "leader": 1,
    "played": "KS 6S QS",
    "goal": "no-copas",
}


def lesson(*steps: dict[str, Any]) -> dict[str, Any]:
    words = {"title": "One", "done_text": "Done."}
    return {"id": "one", "part": "skill", "emblem": "7H", "steps": steps, **words}


def test_a_sound_step_gets_a_line_for_each_legal_card() -> None:
    (step,) = solved([lesson(DUCK)])[0]["steps"]
    assert step["book"]["KS 6S QS"].keys() == {"3S", "JS"}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"hands": ["3S JS", "3S KS", "6S 4H", "QS 7H"]}, "3S appears twice"),
        ({"played": "KS 4H QS"}, "cannot play 4H"),
        ({"played": "KS 6S"}, "not the learner's turn"),
        ({"copas": [0, 1, 1, 1]}, "5 copas, not ten"),
        ({"goal": "all-ten"}, "cannot be reached"),
        ({"goal": "at-most", "limit": 2}, "no choice matters"),
        ({"goal": "sweep"}, "has not taken every trick"),
        ({"goal": "win"}, "unknown goal"),
        ({"goal": "feed"}, "'rival' is missing"),
        ({"kind": "riddle"}, "'riddle' is missing or unknown"),
        ({"hiden": True}, "unknown keys"),
        ({"review": "nowhere"}, "names no lesson"),
    ],
)
def test_an_unsound_step_is_refused_by_name(change: dict[str, Any], fault: str) -> None:
    with pytest.raises(FaultyEntry, match=f"one/duck: .*{fault}"):
        solved([lesson(DUCK | change)])


def test_an_id_is_used_once() -> None:
    with pytest.raises(FaultyEntry, match="duck: an id is used once"):
        solved([lesson(DUCK, DUCK)])


@pytest.mark.parametrize(
    "position",
    [
        # The five of diamonds is safe only because Rui cannot duck it.
        {"hands": ["5D 5C", "KD 3S", "4D 4H", "4C 6H"], "leader": 0, "played": ""},
        # Nothing in view says that Rui will take this trick.
        {"hands": ["2C 2H", "7D 3C", "3D 4C", "4D 5C"], "leader": 3, "played": "4D"}
        | {"goal": "give-copa", "rival": 1},
    ],
)
def test_a_step_may_not_hide_the_cards_that_decide_it(position: dict[str, Any]) -> None:
    solved([lesson(DUCK | position)])
    with pytest.raises(FaultyEntry, match="cannot see"):
        solved([lesson(DUCK | position | {"hidden": True})])


@pytest.mark.slow
def test_the_browser_needs_no_solver(monkeypatch: pytest.MonkeyPatch) -> None:
    shipped = Course(json.loads(files()[SOLVED_FILE]))
    plays = {
        name: step.question for name, step in course().steps.items() if not step.is_whole_round
    }
    expected = {
        name: list(question.ending.decisions())
        for name, question in plays.items()
        if isinstance(question, PlayEnding)
    }
    monkeypatch.delattr("copas.exercises.ending.ending._solve")
    for name, decisions in expected.items():
        question = shipped.steps[name].question
        assert isinstance(question, PlayEnding)
        assert list(question.ending.decisions()) == decisions
