"""The table is drawn from one seat's view, whichever seat that is."""

import random
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from copas import Rules
from copas.game.game import PERSON, Game
from copas.i18n import LANGUAGES
from tests.activities.play.tab import Tab, new_game, played_until
from tests.bots.positions import with_hidden_cards_swapped

NAMES = ("Ana", "Rui", "Eva", "Gil", "Inês")
SEATS = [(players, seat) for players in (3, 4, 5) for seat in range(players)]


def game_from(seat, players, **rules):
    levels = [PERSON if other == seat else "steady" for other in range(players)]
    return Game.begin(seat, NAMES[:players], levels, Rules(**rules))


def tab_at(game, language="en"):
    tab = Tab.at(new_game(), language)
    tab.session.state = replace(tab.state, settings=replace(tab.state.settings, tracker=True))
    tab.sit_at(game)
    return tab


@pytest.mark.parametrize(("players", "seat"), SEATS)
def test_changing_the_hidden_hands_leaves_the_picture_the_same(players, seat):
    language = LANGUAGES[seat % 3].code
    for cards in random.Random(seat).sample(range(20), 4):
        game = game_from(seat, players, copas_lead="once_broken")
        game = played_until(game, lambda game, cards=cards: len(game.round_.plays) == cards)
        other = replace(game, round_=with_hidden_cards_swapped(game.round_, seat))
        assert other.round_.hands != game.round_.hands
        assert tab_at(other, language).html == tab_at(game, language).html


@pytest.mark.parametrize(("players", "seat"), SEATS)
def test_the_reader_sits_at_the_bottom_with_the_next_player_on_their_right(players, seat):
    game = game_from(seat, players)
    page = BeautifulSoup(tab_at(game).html, "html.parser")
    assert page.select_one(".seat.at-bottom .name").text == "You"
    assert (
        page.select_one(".seat.at-right .name, .for-3 .at-top-right .name").text
        == (NAMES[(seat + 1) % players])
    )
    shown = [card["data-card"] for card in page.select("[data-card]")]
    assert shown == list(map(str, game.round_.hands[seat]))


def test_a_round_is_played_scored_and_reviewed_from_any_seat():
    tab = tab_at(game_from(2, 4))
    tab.play_round()
    rows = BeautifulSoup(tab.html, "html.parser").select(".scores tbody th")
    assert [row.text for row in rows] == ["Ana", "Rui", "You", "Gil"]
    tab.click("review")
    review = tab.state.own.review
    assert {review.game.round_.rewind(place).turn for place in review.decisions} == {2}
