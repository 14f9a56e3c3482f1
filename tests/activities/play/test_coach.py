import re
from dataclasses import replace
from typing import get_args

import pytest

from copas import Card, Round
from copas.bots import coach
from copas.bots.reasons import Kind, Reason
from copas.exercises.course.course import course
from copas.game.game import Game
from copas.i18n import LANGUAGES, translator
from copas.records.play.saved_game import SAVED_GAME
from copas.ui.lesson_links import TITLES
from copas.ui.reasons import hint_text, verdict_text
from copas.ui.words import Seats
from tests.activities.play.tab import (
    READER,
    Tab,
    asked,
    game_where,
    is_readers_turn,
    new_game,
    played_until,
)


def hinted(game: Game) -> Tab:
    tab = Tab.at(game)
    tab.click("hint")
    assert "The coach is thinking" in tab.text
    tab.wait()
    return tab


def test_a_hint_marks_a_legal_card_and_ignores_the_hidden_hands() -> None:
    game = game_where(lambda game: is_readers_turn(game) and not game.round_.plays)
    own, *others = game.round_.hands
    swapped = replace(game, round_=Round.from_hands([own, *reversed(others)], dealer=3))
    tab = hinted(game)
    assert isinstance(tab.state.own.message, coach.Hint)
    assert f'class="card marked" data-card="{tab.state.own.message.card}"' in tab.html
    assert tab.state.own.message.card in game.round_.legal_cards
    assert hinted(swapped).html == tab.html


@pytest.mark.parametrize("language", [language.code for language in LANGUAGES])
def test_every_reason_has_words_of_its_own(language: str) -> None:
    kinds, t = get_args(Kind), translator(language)
    hints = (coach.Hint(Card("7S"), Reason(kind, 2, 1, Card("KS"))) for kind in kinds)
    assert len({hint_text(hint, Seats.guests(4), t) for hint in hints}) == len(kinds)


def test_a_gap_within_the_noise_is_not_worded_as_a_cost() -> None:
    better = coach.Hint(Card("2S"), Reason("duck"))
    unsure = coach.Verdict(Card("7S"), better, cost=1.25, error=1.0)
    seats = Seats.guests(4)
    assert "small or uncertain" in verdict_text(unsure, seats, translator("en"))
    clear = replace(unsure, is_mistake=True)
    assert "poupa-te 1,2 pontos" in verdict_text(clear, seats, translator("pt"))


VERDICT = re.compile("On average|The coach would play|The coach finds nothing better")


def reviewing() -> Tab:
    """A round in which the reader, playing as a beginner, took most of the copas."""
    game = played_until(new_game(9), lambda game: game.round_.is_over)
    assert game
    tab = Tab.at(game)
    tab.click("review")
    return tab


def test_a_review_judges_one_decision_an_action_and_marks_the_costliest() -> None:
    tab = reviewing()
    assert tab.html.count("data-card=") == 40
    assert tab.state.own.review
    for done in range(len(tab.state.own.review.decisions)):
        assert f'value="{done}"></progress>' in tab.html
        tab.tick()
    assert "<figure" not in tab.html and tab.tick() and "<figure" in tab.html
    review = tab.state.own.review
    assert not tab.tick()
    worst = review.costliest[0]
    assert review.by_place[worst].cost == max(v.cost for v in review.verdicts if v.is_mistake)
    tab.click("show", worst + 1)
    assert "On average" in tab.text
    assert f'class="card marked" data-card="{review.by_place[worst].best.card}"' in tab.html


def test_a_review_steps_to_the_end_and_back_with_the_engines_count() -> None:
    tab = reviewing()
    assert not tab.offers("back")
    tab.send("show", "40")
    tab.click("next")
    end = tab.html
    assert tab.state.own.review
    assert tab.state.own.review.viewer.step.sheet.rounds == tab.game.scored.rounds
    assert not tab.offers("next")
    tab.click("back")
    tab.click("next")
    assert tab.html == end


def test_a_retry_replays_from_there_and_leaves_the_game_and_the_record_alone() -> None:
    tab = reviewing()
    game, stored = tab.game, dict(tab.stored)
    place = game.places_of(READER)[7]
    tab.click("show", place + 1)
    left = tab.html
    tab.click("retry-here")
    assert tab.game.round_ == game.round_.rewind(place)
    tab.play_round()
    assert tab.game.round_ == game.round_
    tab.click("back-to-review")
    assert tab.html == left
    tab.click("resume")
    assert (tab.game, tab.stored) == (game, stored)


def test_an_earlier_round_is_reviewed_from_the_score_sheet() -> None:
    second = played_until(new_game(), lambda game: game.number == 2 and game.round_.is_over)
    assert second
    tab = Tab.at(asked(second, "deal"))
    tab.click("options")
    tab.click("review", 2)
    assert tab.state.own.review
    assert tab.state.own.review.game == second.alone()
    assert SAVED_GAME.read(tab.stored) == asked(second, "deal")


@pytest.mark.slow
def test_following_every_hint_makes_no_mistake() -> None:
    tab = Tab.at(new_game(3))
    tab.wait()
    while not tab.game.round_.is_over:
        game = tab.game
        tab.click("play", coach.hint(game.round_.view(READER), game.sheet, game.chance()).card)
        tab.wait()
    tab.click("review")
    tab.wait()
    assert "no clear mistake" in tab.text


def test_a_mistake_links_to_a_lesson_that_the_course_has_under_that_title() -> None:
    tab = reviewing()
    tab.wait()
    tab.click("show", tab.state.own.review.costliest[0] + 1)
    assert re.search(r'href="learn.html#([a-z-]+)">Lesson: ', tab.html)[1] in TITLES
    assert {name: course().lessons[name].title for name in TITLES} == TITLES


def test_a_verdict_comes_with_its_card_and_the_other_hands_can_be_hidden() -> None:
    tab = reviewing()
    tab.wait()
    place = next(place for place in tab.state.own.review.decisions if place and place % 4 == 0)
    tab.click("show", place + 1)
    assert VERDICT.search(tab.text.partition("You lead the")[2])
    assert tab.html.count("data-card=") == 40 - place
    tab.click("open-hands")
    assert tab.html.count("data-card=") == 10 - place // 4
    tab.click("back")
    assert not VERDICT.search(tab.text)


def test_cards_that_were_played_out_are_never_called_the_readers_choice() -> None:
    game = game_where(
        lambda game: "play_out" in game.view(READER).requests and len(game.round_.hands[0]) > 3
    )
    tab = Tab.at(game)
    tab.click("play-out")
    tab.click("review")
    for each in (tab, Tab(tab.stored, tab.link)):
        each.wait()
        for place in range(len(game.round_.plays), 40):
            each.send("show", str(place + 1))
            assert not VERDICT.search(each.text)


def test_a_shared_deal_says_what_it_is_and_offers_the_way_back() -> None:
    own = Tab.at(game_where(is_readers_turn))
    link = f"deal={new_game(5).round_}&before=10.0.0.0&level=steady&seed=5&v=1"
    tab = Tab(dict(own.stored), link)
    assert "This is a shared deal" in tab.text
    assert "Your own game is safe." in tab.text
    tab.click("leave")
    assert tab.game == own.game
