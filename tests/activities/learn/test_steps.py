"""Every step, with every right and wrong answer, in every language."""

import re
from collections.abc import Iterator
from itertools import combinations

import pytest
from bs4 import BeautifulSoup
from markupsafe import escape

from copas import Card, Round
from copas.engine.cards import DECK
from copas.exercises.choice import ChoiceQuestion, Ordering, Selection
from copas.exercises.course.course import FIRST_PART, Step, course
from copas.exercises.ending.ending import Ending
from copas.exercises.ending.question import PlayEnding
from copas.i18n import LANGUAGES, translator
from copas.ui.words import card_name
from tests.activities.learn.learner import Learner

STEPS = [step for step in course().steps.values() if not step.is_whole_round]
CODES = [language.code for language in LANGUAGES]


def can_force(ending: Ending, round_: Round) -> bool:
    """Plain minimax, as a second opinion on the solver."""
    if round_.is_over or (ending.one_trick and round_.tricks):
        return ending.goal.is_met_by(ending.tally(round_))
    results = (can_force(ending, round_.play(card)) for card in round_.legal_cards)
    return any(results) if round_.turn == ending.learner else all(results)


def assert_words_match_the_table(learner: Learner, code: str) -> None:
    page = BeautifulSoup(learner.html, "html.parser")
    said = page.select_one(".step-message").text.lower()
    named = {str(card) for card in DECK if card_name(card, translator(code)).lower() in said}
    assert named
    assert named <= {card["data-card"] for card in page.select(".trick [data-card]")}


def try_every_card(step: Step, ending: Ending, code: str, earlier: tuple[Card, ...] = ()) -> None:
    def arrive() -> Learner:
        learner = Learner(step.link, code)
        for card in earlier:
            learner.press("play", str(card))
        return learner

    learner = arrive()
    if learner.offers("next"):
        assert 'class="notice right"' in learner.html
        return
    round_ = learner.state.attempt.round_
    for card in round_.hands[0]:
        if card in round_.legal_cards and can_force(ending, round_.play(card)):
            try_every_card(step, ending, code, (*earlier, card))
            continue
        learner.press("play", str(card))
        assert not learner.offers("next")
        if card in round_.legal_cards:
            assert 'class="notice wrong"' in learner.html
            assert_words_match_the_table(learner, code)
            assert not ending.goal.is_met_by(ending.tally(learner.state.attempt.round_))
            learner.press("undo")
        else:
            assert 'class="notice warning"' in learner.html
        assert learner.state.attempt.round_ == round_


def wrong_answers(question: ChoiceQuestion) -> Iterator[tuple[str, ...]]:
    right = question.solution
    if isinstance(question, Ordering):
        for low, high in combinations(right, 2):
            yield tuple({low: high, high: low}.get(each, each) for each in right)
    elif isinstance(question, Selection):
        yield from (tuple(set(right) ^ {option}) for option in question.options)
    else:
        yield from ((option,) for option in question.options if option not in right)


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.id)
def test_every_solution_is_accepted_and_every_mistake_explained(step: Step, code: str) -> None:
    if isinstance(step.question, PlayEnding):
        try_every_card(step, step.question.ending, code)
        return
    t, learner = translator(code), Learner(step.link, code)
    for answer in wrong_answers(step.question):
        learner.answer(answer)
        assert t("Not quite.") in learner.text
        assert not learner.offers("next")
        learner.press("undo")
    assert t("Right!") in learner.solve().text
    assert learner.offers("next")


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.id)
def test_hints_come_in_stages_and_end_with_the_solution(step: Step) -> None:
    learner, seen = Learner(step.link), set()
    while "Show the solution" not in learner.text:
        assert learner.press("hint").text not in seen
        seen.add(learner.text)
    assert seen
    learner.press("hint")
    if isinstance(step.question, PlayEnding):
        marked = re.findall(r'class="card marked" data-card="(..)"', learner.html)
        assert marked == list(
            map(str, step.question.ending.right_cards(step.question.ending.start))
        )
    else:
        assert all(escape(why) in learner.html for why in step.question.reasons(translator("en")))
        learner.press("undo")
    assert 'aria-label="1 star"' in learner.solve().html


# The step that explains each word, and the word in English, Portuguese and Interlingua.
TERMS = {
    "first-trick": ("tricks?|points?", "vazas?|pontos?", "vazas?|punctos?"),
    "jack-over-queen": ("queen|jack", "dama|valete", "dama|valet"),
    "mighty-seven": ("seven", "manilha", "septe"),
    "first-lead": ("lead|leading", "pux(?!ado)\\w+", "aperi\\w*"),
    "follow-suit": ("follow\\w*", "assist\\w+", "forni|fornite|forniva|appella fornir"),
    "discard": ("discard\\w*", "bald\\w+", "discart\\w+"),
    "who-shuffles": ("deal\\w*|shuffles", "dador|baralha", "distribu\\w+|misce"),
    "who-leads": ("round", "ronda", "rotata"),
    "fifty-one": ("burst\\w*", "rebent\\w+", "erump\\w+"),
    "second-chance": ("bonus|pending", "bónus|pendentes", "bonus|pendente"),
    "sweep-others-pay": ("sweep", "capote", "capote"),
    "duck-high": ("duck\\w*", "jog\\w+ por baixo", "joca\\w* (plus basse|sub)"),
    "free-trick": ("shed|free", "largar", "liberar"),
    "spot-a-void": ("voids?", "fic\\w+ sem (cartas de )?(um|o) naipe", "rest\\w+ sin un color"),
    "find-the-exit": ("lose the lead", "deix\\w+ outro puxar", "le apertura"),
}


def steps_from(lesson):
    """In the order in which a learner meets them."""
    return [*lesson.steps, *steps_from(course().after(lesson))] if lesson else []


@pytest.mark.parametrize("code", CODES)
def test_no_word_is_used_before_it_is_taught(code: str) -> None:
    untaught = {step: words[CODES.index(code)] for step, words in TERMS.items()}
    for step in steps_from(course().part(FIRST_PART)[0]):
        taught = untaught.pop(step.id, None)
        lesson_text = translator(code)(step.data["text"]).lower()
        assert not taught or re.search(rf"\b({taught})\b", lesson_text)
        if not untaught:
            return
        learner = Learner(step.link, code)
        shown = [learner.text]
        shown += [learner.press("hint").text for _ in range(2) if learner.offers("hint")]
        shown.append(Learner(step.link, code).solve().text)
        title = translator(code)(course().lessons[step.lesson_id].title)
        text = " ".join(shown).replace(title, "").lower()
        early = re.search(rf"\b({'|'.join(untaught.values())})\b", text)
        assert not early, f"{step.id} says {early and early[0]!r}"
    pytest.fail(f"never taught: {untaught}")


def test_a_card_that_makes_someone_burst_says_so() -> None:
    assert "So you burst." in Learner("bursting/on-the-brink").press("play", "QH").html
    assert "So Rui bursts." in Learner("the-score/keep-it-going").press("play", "3C").html


def test_a_portuguese_name_takes_its_article_in_a_sentence() -> None:
    learner = Learner("keep-it-going", "pt")
    assert "Não deixes o Rui rebentar." in learner.text
    assert "Assim, o Rui rebenta." in learner.press("play", "3C").text
    assert "A Eva não assistiu quando puxaram paus." in Learner("who-is-void", "pt").solve().text


def test_an_answer_that_was_left_out_does_not_look_chosen() -> None:
    page = BeautifulSoup(Learner("ready-follow").answer(["6C"]).html, "html.parser")
    assert [card["data-card"] for card in page.select(".card.right")] == ["6C"]
    assert [card["data-card"] for card in page.select(".card.missed")] == ["KS", "3H", "AH"]
    assert page.text.count("✓") == 1
    assert "(you missed this one)" in Learner("fifty-one").answer([]).html
