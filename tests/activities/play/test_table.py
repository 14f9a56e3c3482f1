import random
from dataclasses import replace

import pytest

from copas import Round, Rules
from copas.engine.cards import DECK
from copas.hosts.prerender import offered_actions
from copas.records.play.saved_game import SAVED_GAME
from copas.records.rule_set import RULE_SET, RuleSet
from tests.activities.play.tab import (
    READER,
    Tab,
    finished,
    game_where,
    is_last_card,
    is_last_card_of_game,
    is_readers_turn,
    new_game,
)


def test_one_tap_starts_a_game_of_four() -> None:
    tab = Tab()
    assert tab.stored == {}
    tab.click("start")
    assert (tab.game.round_.players, tab.game.levels[1]) == (4, "steady")


@pytest.mark.parametrize(("players", "language"), [("3", "en"), ("4", "pt"), ("5", "ia")])
def test_a_game_runs_to_the_burst_under_the_stored_house_rules(players: str, language: str) -> None:
    rule_set = RuleSet(Rules(burst_at=11, copas_lead="once_broken"), "<Os Silva>")
    tab = Tab(RULE_SET.write(rule_set), language=language)
    assert "<Os Silva>" in tab.text
    tab.click("start", players=players, level="beginner")
    assert "&lt;Os Silva&gt;" in tab.html
    tab.play_round()
    while tab.offers("deal"):
        tab.click("deal")
        tab.play_round()
    assert tab.game.round_.rules == rule_set.rules
    assert max(tab.game.scored.totals) >= 11
    assert tab.offers("new-game")


def test_a_game_under_way_keeps_its_own_rules() -> None:
    tab = Tab.at(new_game())
    tab.stored |= RULE_SET.write(RuleSet(Rules(burst_at=11)))
    tab.ask()
    assert "limit 51" in tab.text


def test_a_new_game_over_an_unfinished_one_asks_first() -> None:
    game = game_where(is_last_card)
    tab = Tab.at(game)
    for answer, kept in (("resume", True), ("abandon", False)):
        for action in ("options", "new-game", "start"):
            tab.click(action)
        assert "Give it up and start a new one?" in tab.text
        tab.click(answer)
        assert (SAVED_GAME.read(tab.stored) == game) is kept


def test_bots_play_one_card_an_action_and_a_stale_timer_none() -> None:
    tab = Tab.at(game_where(lambda game: game.round_.turn == 1 and not game.round_.plays))
    due = tab.game.turn_id
    tab.send("bot", due)
    tab.send("bot", due)
    assert len(tab.game.round_.plays) == 1
    assert "Ana leads the" in tab.text


def test_a_finished_trick_stays_until_it_is_gathered() -> None:
    game = game_where(lambda game: is_readers_turn(game) and len(game.round_.trick.cards) == 3)
    tab = Tab.at(game)
    tab.click("play", game.round_.legal_cards[0])
    faces = [f'data-card="{card}"' for card in tab.game.round_.tricks[-1].cards]
    while tab.state.table.lingering:
        assert all(face in tab.html for face in faces)
        tab.tick()
    assert not any(face in tab.html for face in faces)
    tab.click("last-trick")
    assert all(face in tab.html for face in faces)
    assert not tab.tick()


def test_an_illegal_card_gets_the_rule_and_a_card_not_held_nothing() -> None:
    game = game_where(lambda game: is_readers_turn(game) and game.round_.trick.cards)
    tab, hand = Tab.at(game), game.round_.hands[READER]
    before = tab.state
    tab.send("play", str(game.round_.hands[1][0]))
    assert tab.state is before
    tab.click("play", next(card for card in hand if card not in game.round_.legal_cards))
    assert "You must follow suit" in tab.text
    assert tab.game == game


UNDO_POINTS = {
    "trick": lambda game: is_readers_turn(game) and len(game.round_.tricks) == 2,
    "round": is_last_card,
    "bonus round owed": lambda g: is_last_card(g) and finished(g).scored.pending is not None,
    "bonus round played": lambda game: is_last_card(game) and game.sheet.pending is not None,
    "burst": is_last_card_of_game,
}


@pytest.mark.parametrize("across", UNDO_POINTS)
def test_undo_gives_exactly_the_earlier_game_and_the_same_replies(across: str) -> None:
    tab = Tab.at(game_where(UNDO_POINTS[across]))
    earlier, picture, later = tab.game, tab.html, []
    for _ in range(2):
        tab.play_card()
        if tab.offers("deal"):
            tab.click("deal")
            tab.wait()
        later.append(tab.game)
        tab = Tab(tab.stored)
        tab.click("undo")
        assert (tab.game, tab.html) == (earlier, picture)
    assert later[0] == later[1] != earlier


def test_a_settled_round_is_played_out_in_one_action_and_undone_in_one() -> None:
    game = game_where(
        lambda game: "play_out" in game.view(READER).requests and len(game.round_.hands[READER]) > 2
    )
    tab = Tab.at(game)
    tab.click("play-out")
    assert tab.game.scored.rounds[-1].copas == game.round_.copas
    tab = Tab(tab.stored)
    tab.click("undo")
    assert tab.game == game


@pytest.mark.parametrize("sweep", [True, False])
def test_a_round_is_not_settled_while_a_sweep_is_open(sweep: bool) -> None:
    hands = ["AC 7C 2D", "2C 3C 3D", "4C 5C 4D", "6C QC 5D"]
    round_ = Round.from_position(hands, copas=[10, 0, 0, 0], sweeping=0, rules=Rules(sweep=sweep))
    tab = Tab.at(new_game(sweep=sweep))
    tab.sit_at(replace(tab.game, round_=round_))
    assert ("you could still take every trick" in tab.text) is sweep
    assert tab.offers("play-out") is not sweep


def test_the_table_shows_who_owes_a_bonus_round_and_who_is_near_bursting() -> None:
    before = "-".join(["9.1.0.0"] * 4 + ["5.5.0.0", "0.0.10.0"])
    text = Tab(link=f"deal={new_game().round_}&before={before}&level=steady&seed=1&v=1").text
    assert "Your seat 41 at risk Ana 9 Rui 0 +10 at stake Eva 0" in text
    assert "Rui 0 bonus round" in text.replace("to play ", "")


def test_the_tracker_crosses_out_exactly_the_cards_played() -> None:
    tab = Tab.at(game_where(lambda game: len(game.round_.plays) == 9))
    assert "<s>" not in tab.html
    for action in ("options", "tracker", "resume"):
        tab.click(action)
    gone = sorted(tab.game.round_.plays)
    assert [part[0] for part in Tab(tab.stored).html.split("<s>")[1:]] == [c.rank for c in gone]


def test_the_speed_sets_the_bots_pause_and_is_kept() -> None:
    tab = Tab.at(game_where(lambda game: not is_readers_turn(game)))
    assert 'data-delay="600"' in tab.html
    tab.click("options")
    tab.click("speed", "fast")
    assert 'data-delay="150"' in Tab(tab.stored).html


def test_the_score_of_an_unusual_round_is_explained() -> None:
    tab = Tab.at(game_where(lambda game: game.round_.is_over and game.scored.pending == READER))
    assert "You: all ten copas. No points yet: a bonus round will decide." in tab.text


@pytest.mark.slow
def test_any_actions_in_any_order_leave_a_game_that_reloads() -> None:
    chance, tab = random.Random(1), Tab.at(game_where(is_last_card, burst_at=11))
    names, values = {"think", "bot", "gather"}, ["", "-1", "1", "99", "²", str(DECK[3])]
    for _ in range(250):
        offered = [action for action in offered_actions(tab.html) if action.name != "hint"]
        names |= {action.name for action in offered}
        forged = {"players": chance.choice(values), "level": "expert?"}
        tab.send(chance.choice(sorted(names)), chance.choice(values), **forged)
        if not tab.tick():
            action = chance.choice(offered)
            tab.send(action.name, action.value)
        assert SAVED_GAME.read(tab.stored) == tab.state.saved
