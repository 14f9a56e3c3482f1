"""The whole deals: their shape, the coach's view of their cards, and the truth of their words."""

import re
from collections.abc import Iterator

import pytest

from copas import Round
from copas.activities.examples.catalogue import chapter, example
from copas.engine.names import GUESTS
from copas.engine.rules import STANDARD
from copas.engine.scoresheet import Scoresheet
from copas.game.lesson import Lesson
from copas.game.viewer import verdicts_at
from tests.activities.examples.claims import Position, faults

every_deal = pytest.mark.parametrize("name", chapter("deals"))
JUDGING = re.compile(
    r"\b(?:good|bad|best|better|worse|worst|right|wrong|mistake|wise|clever|careless|should)\b",
    re.IGNORECASE,
)


def texts(lesson: Lesson) -> Iterator[tuple[str, Position]]:
    """Each text, with the cards as they lie while it shows."""
    for step in lesson.steps:
        text = lesson.done_text if step.is_score else step.note.text
        yield text, Position(step.round_, step.sheet, step.note.peek)
        for reply in step.note.instead:
            for card in reply.cards:
                yield reply.text, Position(step.before.play(card), step.sheet)


def test_there_are_twelve_deals_and_no_title_is_used_twice():
    titles = [example(name).title for name in chapter("short") + chapter("deals")]
    assert len(chapter("deals")) == 12
    assert len(set(titles)) == len(titles)


@every_deal
def test_a_deal_is_whole_and_seen_from_the_readers_seat(name):
    lesson = example(name)
    (noted,) = lesson.rounds
    assert noted.round_.dealer is not None
    assert noted.round_.rules == STANDARD
    assert lesson.steps[-1].is_score
    assert (lesson.seat, lesson.names, len(lesson.picture)) == (0, (), 3)
    assert 6 <= len(noted.notes) <= 10


@every_deal
def test_its_texts_fit_a_small_phone(name):
    lesson = example(name)
    (noted,) = lesson.rounds
    assert 0 < len(lesson.title) < 35
    assert 0 < len(lesson.idea_text) < 70
    for story in (noted.text, lesson.done_text):
        assert 0 < len(story) <= 190, story
    for note in noted.notes.values():
        for each in (note, *note.instead):
            assert 0 < len(each.text) <= 150, each.text


@every_deal
def test_each_guess_is_the_readers_and_has_a_reply_for_every_other_card(name):
    lesson = example(name)
    assert 2 <= len(lesson.guesses) <= 4
    for step in (lesson.steps[at] for at in lesson.guesses):
        replies = step.note.instead
        answered = [step.card, *(card for reply in replies for card in reply.cards)]
        assert (step.before.turn, step.note.opinion) == (0, "good"), step.card
        assert sorted(answered) == sorted(step.choices), step.card
        assert {reply.opinion for reply in replies} in ({"bad"}, {"good", "bad"}), step.card


@every_deal
def test_no_peek_spoils_a_guess(name):
    lesson = example(name)
    peeks = [at for at, step in enumerate(lesson.steps) if step.note.peek]
    assert len(peeks) <= 2
    assert all(at > lesson.guesses[-1] for at in peeks)


@every_deal
def test_the_coach_shares_every_opinion_and_likes_all_the_readers_cards(name):
    for step in example(name).steps:
        opinions = [(card, reply.opinion) for reply in step.note.instead for card in reply.cards]
        if step.note.opinion:
            opinions.append((step.card, step.note.opinion))
        if step.before and step.before.turn == 0:
            opinions.append((step.card, "good"))
        for card, opinion in opinions:
            assert opinion == ("bad" if verdicts_at(step)[card].is_worse else "good"), card


@every_deal
def test_a_note_that_praises_or_blames_has_an_opinion(name):
    for note in example(name).rounds[0].notes.values():
        assert note.opinion or not JUDGING.search(note.text), note.text


@every_deal
def test_what_it_says_of_the_cards_is_true_and_known_to_the_reader(name):
    found = [(fault, text) for text, at in texts(example(name)) for fault in faults(text, at)]
    assert not found


def position(*, peek: bool = False) -> Position:
    """Rui has shown that he has no spades. Eva has no diamonds, but has not shown it."""
    hands = ["5S 2D 4D 3C", "AH KD 6C QC", "2S 7S KC 4H"]
    round_ = Round.from_position(hands).play_all("5S AH 2S")
    return Position(round_, Scoresheet(GUESTS[:3]).add((3, 2, 5)), peek)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("You hold two diamonds.", "You hold three diamonds."),
        ("Three clubs are still out.", "Only two clubs are still out."),
        ("Rui is out of spades.", "Rui and Eva are out of spades."),
        ("You're out of spades.", "You're out of clubs."),
        ("The three is your only club.", "The two is your only diamond."),
        ("The seven is the only spade still out.", "The king is the only club still out."),
        ("The ace of hearts has gone.", "The four of hearts has gone."),
        ("You have taken one copa.", "Eva has taken one copa."),
        ("Eva has 5 points.", "Rui has 5 points."),
        ("Eva plays last.", "You play last."),
        ("It's the first trick of spades.", "It's the second trick of spades."),
        ("Nothing beats the ace of hearts.", "Nothing beats your five."),
        ("Keep your four.", "Keep your four of clubs."),
    ],
)
def test_a_false_claim_is_caught(true, false):
    assert not list(faults(true, position()))
    (fault,) = faults(false, position())
    assert fault.startswith("false")


@pytest.mark.parametrize("text", ["Eva is out of diamonds.", "Eva holds the king of clubs."])
def test_a_hidden_fact_needs_a_peek(text):
    assert list(faults(text, position()))
    assert not list(faults(text, position(peek=True)))


@pytest.mark.parametrize(
    "text",
    [
        "There are three clubs left.",
        "The two clubs are high.",
        "Rui is on 2.",
        "Rui has no spades.",
        "Rui has a void.",
        "Eva has the king of clubs.",
        "It's her last spade.",
        "Only Eva can follow.",
    ],
)
def test_a_claim_in_unknown_words_is_caught(text):
    (fault,) = faults(text, position())
    assert fault.startswith("no phrasing")
