import json
import pickle
import random

import pytest

from copas.exercises.choice import ChoiceQuestion, Selection
from copas.exercises.drills.kinds import DRILLS
from copas.records.drills import MAX_ANSWERED, RECORD, DrillRecord, drill_of
from tests.activities.reader import Reader

STORED = '{"version":1,"streak":3,"best":8,"owed":{"bonus":2}}'
STORED_WITH_ANSWERED = (
    '{"version":1,"streak":3,"best":8,"owed":{"bonus":2},"answered":["pile/7","trick/30"]}'
)
REPEAT = "so it doesn't count"


def finish(reader, *, right=True):
    """Answers the question on show. Only a one-tap question or an ending can be got wrong."""
    question = reader.state.attempt.question
    if isinstance(question, ChoiceQuestion):
        wrong = [option for option in question.options if option not in question.solution]
        for option in question.solution if right else wrong[:1]:
            if not reader.state.attempt.is_finished:  # several cards may be right
                reader.click("answer", option)
        if isinstance(question, Selection):
            reader.click("check")
    while not reader.state.attempt.is_finished:
        attempt = reader.state.attempt
        good = attempt.ending.right_cards(attempt.round_)
        bad = [card for card in attempt.round_.legal_cards if card not in good]
        reader.click("play", good[0] if right else bad[0])
        reader.send("skip")
        if not right:
            reader.click("undo")
            right = True


def kinds_asked(reader, count):
    kinds = []
    for _ in range(count):
        finish(reader)
        reader.click("next")
        kinds.append(drill_of(reader.state.asked.kind))
    return kinds


def test_every_reader_opens_on_the_same_question():
    returning = Reader("drills", seed=99, stored={"copas.drills": STORED})
    first = Reader("drills", seed=0)
    assert (returning.link, returning.offered) == (first.link, first.offered)


def test_a_seed_replays_a_run_and_the_mix_has_every_usual_kind():
    run = kinds_asked(Reader("drills", seed=5), 40)
    assert run[:8] == kinds_asked(Reader("drills", seed=5), 8)
    assert run[:8] != kinds_asked(Reader("drills", seed=6), 8)
    assert set(run) == {kind for kind, drill in DRILLS.items() if drill.mixed}


@pytest.mark.parametrize("language", ["en", "pt", "ia"])
def test_each_kind_can_be_chosen_and_answered_and_then_stays(language):
    reader = Reader("drills", language=language)
    for kind in DRILLS:
        reader.send("choose", kind=kind)
        assert kinds_asked(reader, 1) == [drill_of(kind)]
    assert reader.state.record.streak == len(DRILLS)


@pytest.mark.parametrize("kind", ["trick", "easy"])
def test_a_mistake_ends_the_streak_and_keeps_the_best(kind):
    reader = Reader("drills", f"1/{kind}", stored={"copas.drills": STORED})
    finish(reader, right=False)
    assert "Streak 0" in reader.text and "Best streak: 8." in reader.text


@pytest.mark.parametrize("seed", range(4))
def test_a_missed_kind_comes_back_every_other_question_until_it_is_right_twice(seed):
    reader = Reader("drills", "1/bonus/1", seed=seed)
    finish(reader, right=False)
    assert "Coming back soon: Score a bonus round" in reader.text
    reader.click("next")
    assert kinds_asked(reader, 4)[::2] == ["bonus", "bonus"]
    assert "Coming back soon" not in reader.text


def test_seeing_the_solution_of_an_ending_does_not_add_to_the_streak():
    reader = Reader("drills", "1/easy/1")
    for _ in range(3):
        reader.click("hint")
    finish(reader)
    assert "with some help" in reader.text and "Streak 0" in reader.text


def test_a_question_is_counted_once_and_cannot_be_skipped():
    reader = Reader("drills")
    link = reader.link
    reader.send("next")
    finish(reader)
    reader.send("answer", reader.state.attempt.question.solution[0])
    assert (reader.link, reader.state.record.streak) == (link, 1)


@pytest.mark.parametrize("link", ["", "1/bonus/1", "1/easy/1/only"])
@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("second", [True, False])
def test_a_reloaded_question_does_not_count_again_and_says_so(link, first, second):
    reader = Reader("drills", link, stored={"copas.drills": STORED})
    finish(reader, right=first)
    assert REPEAT not in reader.text and reader.state.record.streak == (4 if first else 0)
    again = Reader("drills", reader.link.removesuffix("/only"), stored=dict(reader.stored))
    assert REPEAT in again.text
    finish(again, right=second)
    assert REPEAT in again.text and again.stored == reader.stored
    again.click("next")
    finish(again)
    assert again.state.record.streak == reader.state.record.streak + 1


def test_a_question_answered_in_another_tab_does_not_count_here():
    one = Reader("drills")
    two = Reader("drills", stored=one.stored)
    finish(one)
    two.ask()
    finish(two)
    assert "Streak 1" in two.text and REPEAT in two.text


def test_the_opening_question_is_remembered_after_any_number_of_others():
    record = DrillRecord().after(str(Reader("drills").state.asked), right=True)
    for number in range(2 * MAX_ANSWERED):
        record = record.after(f"pile/{number}", right=True)
    assert len(record.answered) == MAX_ANSWERED
    assert REPEAT in Reader("drills", stored=RECORD.write(record)).text


def test_version_1_is_read_with_or_without_the_answered_questions():
    assert RECORD.read({RECORD.key: STORED}) == DrillRecord(3, 8, {"bonus": 2})
    reader = Reader("drills", "1/pile/7", stored={RECORD.key: STORED_WITH_ANSWERED})
    assert REPEAT in reader.text and "Streak 3" in reader.text


def test_two_tabs_add_to_one_streak():
    stored = {}
    one, two = Reader("drills", stored=stored), Reader("drills", "1/pile/1", stored=stored)
    finish(one)
    two.ask()
    finish(two)
    assert "Streak 2" in Reader("drills", language="en", stored=stored).text


def test_the_state_does_not_grow_with_the_questions_answered():
    reader = Reader("drills", "1/trick")
    sizes = []
    for _ in range(2):
        kinds_asked(reader, MAX_ANSWERED)
        sizes.append(len(pickle.dumps(reader.state)) + len(reader.stored["copas.drills"]))
    assert sizes[1] < sizes[0] + 60


@pytest.mark.parametrize(
    "damage",
    [
        *({"streak": -1}, {"best": "8"}, {"owed": [1]}, {"owed": {"a": 1e9}}, {"version": 2}),
        *({"answered": "pile/7"}, {"answered": [7]}, {"answered": ["x" * 51]}),
    ],
)
def test_a_damaged_record_is_reported_and_left_alone(damage):
    text = json.dumps(json.loads(STORED) | damage)
    reader = Reader("drills", stored={"copas.drills": text})
    finish(reader)
    assert "can't be read" in reader.text and reader.stored == {"copas.drills": text}


def test_a_questions_link_opens_it_again_in_another_language():
    reader = Reader("drills")
    for _ in range(8):
        kinds_asked(reader, 1)
        friend = Reader("drills", reader.link, language="pt", seed=1)
        assert friend.state.attempt == reader.state.attempt


def test_a_bad_link_is_named_and_leaves_the_question_in_place():
    reader = Reader("drills", "1/pile/7")
    for link, message in [("2/pile/7", "damaged"), ("1/pile/" + "7" * 5000, "too long")]:
        reader.ask(follow=link)
        assert message in reader.text and reader.link == "1/pile/7"


def test_any_link_opens_a_question_or_says_that_it_cannot():
    chance = random.Random(1)
    pieces = [
        "1",
        "1",
        "/",
        "/",
        "trick",
        "pile",
        "only",
        "0",
        "42",
        "9" * 12,
        "٣",
        "-",
        "<b>",
        "\n",
    ]
    opened = 0
    for _ in range(200):
        link = chance.choice(["1/order/", "1/", "x"])
        link += "".join(chance.choices(pieces, k=chance.randint(1, 3)))
        reader = Reader("drills", link)
        if "This link is damaged" not in reader.text:
            assert reader.link.split("/")[1] == link.split("/")[1]
            opened += 1
    assert 0 < opened < 200
