import re

import pytest

from copas.exercises.sample_sheets import history
from copas.i18n import translator
from copas.ui.game.result import _reasons
from copas.ui.words import Seats
from tests.activities.play.tab import READER, Tab, game_where, new_game


def moments(tab):
    return re.findall(r'data-moment="([^"]*)"', tab.html)


def ended(reached, **rules):
    game = game_where(lambda game: game.round_.is_over and reached(game.scored), **rules)
    return Tab.at(game), game.scored


def test_the_deal_plays_once_and_a_copa_lands_on_its_taker():
    tab, landed = Tab.at(new_game(9)), 0
    assert moments(tab) == ["deal"]
    while tab.state.controller.screen == "table":
        if not tab.tick():
            tab.click("play", tab.game.round_.legal_cards[0])
        if tab.state.table.lingering and not tab.state.check.unchecked:
            copas = tab.game.round_.tricks[-1].copas
            assert moments(tab) == ["copa"] * bool(copas)
            landed += sum(map(int, re.findall(r'data-badge="\+(\d+)', tab.html)))
    assert landed == 10


def test_the_count_lays_out_each_players_own_copas():
    tab, sheet = ended(lambda sheet: max(sheet.rounds[-1].copas) < 6)
    rows = tab.html.split('class="counted-out"')[1:]
    shown = [re.findall(r'data-card="(.H)"', row.split("</td>")[0]) for row in rows]
    tricks = tab.game.round_.tricks
    for seat, cards in enumerate(shown):
        won = [card for trick in tricks if trick.winner == seat for card in trick.cards]
        assert set(cards) == {str(card) for card in won if card.is_copa}
    assert tuple(map(len, shown)) == sheet.rounds[-1].copas
    assert moments(tab) == ["count"]


@pytest.mark.parametrize(
    ("moment", "reached", "words"),
    [
        ("win", lambda sheet: READER in sheet.winners, "You win with {own} point"),
        ("burst", lambda sheet: READER in sheet.burst, "You burst with {own} points."),
        ("all-ten", lambda sheet: sheet.pending == 2, "Rui takes all ten copas!"),
        (
            "survived",
            lambda sheet: "bonus_erased" in sheet.rounds[-1].reasons and not sheet.is_over,
            "the bonus round!",
        ),
    ],
)
def test_a_moment_is_the_one_on_the_engines_sheet(moment, reached, words):
    tab, sheet = ended(reached, burst_at=31)
    assert moments(tab) == [moment]
    assert words.format(own=sheet.totals[READER]) in tab.text


@pytest.mark.parametrize(
    ("reader", "before", "expected"),
    [
        (0, [45, 5, 0], "Estás em risco de rebentar aos 51 pontos."),
        (2, [45, 5, 0], "A Ana está em risco de rebentar aos 51 pontos."),
        (0, [45, 45, 0], "Estás em risco de rebentar aos 51 pontos, tal como o Rui."),
        (2, [45, 45, 0], "A Ana e o Rui estão em risco de rebentar aos 51 pontos."),
    ],
)
def test_the_verb_agrees_with_whoever_is_near_bursting(reader, before, expected):
    sheet = history(["1 1 8"], before)
    assert _reasons(sheet, Seats(sheet.players, reader), translator("pt"))[-1] == expected
