import json
from typing import Any

import pytest

from copas.data_files import FaultyEntry
from copas.exercises.course.course import LESSONS_FILE, Course, course
from copas.exercises.course.prepare import check, files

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
        check([lesson(DUCK | change)])


def test_an_id_is_used_once() -> None:
    with pytest.raises(FaultyEntry, match="duck: an id is used once"):
        check([lesson(DUCK, DUCK)])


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
    check([lesson(DUCK | position)])
    with pytest.raises(FaultyEntry, match="cannot see"):
        check([lesson(DUCK | position | {"hidden": True})])


@pytest.mark.slow
def test_the_browser_gets_every_lesson_whole() -> None:
    shipped = Course(json.loads(files()[LESSONS_FILE]))
    assert shipped.lessons == course().lessons
    assert all(shipped.steps[name].data == step.data for name, step in course().steps.items())
