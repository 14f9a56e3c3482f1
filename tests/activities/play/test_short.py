"""The short game that follows the course."""

import json
from statistics import mean

import pytest

from copas import Rules
from copas.game.game import SHORT_BURST_AT
from copas.records.play import links, solo
from copas.records.play.saved_game import SAVED_GAME
from copas.records.play.settings import SETTINGS, PlaySettings
from copas.records.rule_set import RULE_SET, RuleSet
from tests.activities.play.tab import Tab, game_where, new_game, played_until

NOTE = f"This is a short game: it ends when someone reaches {SHORT_BURST_AT} points."
# As first written. Later releases must go on reading it.
FROZEN = (
    '{"version":1,"seed":5,"level":"beginner","rules_name":"","rounds":[["1-3C5SJSKS7SQHKHAHKDAD'
    '.2C5CKC7C2SJH2D4D5D7D.4C6C3S6SAS3H4H6H7HQD.QCJCAC4SQS2H5H3D6DJD-l0-rb18",0]],"short":true}'
)


def test_the_link_deals_at_once_and_the_first_turn_says_where_the_game_ends() -> None:
    settings = PlaySettings(5, "expert", "fast")
    tab = Tab(SETTINGS.write(settings), "short")
    tab.wait()
    assert (tab.game.round_.players, tab.game.levels[1]) == (4, "beginner")
    assert NOTE in tab.text
    assert "House rules" not in tab.text
    assert SETTINGS.read(tab.stored) == settings


def test_a_reload_resumes() -> None:
    tab = Tab(link="short")
    tab.wait()
    tab.play_card()
    again = Tab(tab.stored, tab.link)
    assert (again.game, again.state.controller.screen) == (tab.game, "table")


@pytest.mark.parametrize(("theirs", "limit"), [(31, SHORT_BURST_AT), (11, 11)])
def test_the_readers_other_rules_hold_and_only_those_are_listed(theirs: int, limit: int) -> None:
    silvas = RuleSet(Rules(burst_at=theirs, direction="clockwise"), "Os Silva")
    tab = Tab(RULE_SET.write(silvas), "short")
    tab.click("options")
    assert tab.game.sheet.rules == Rules(burst_at=limit, direction="clockwise")
    assert "House rules: Os Silva You deal and play clockwise." in tab.text
    assert f"reaches {limit} points" in tab.text
    assert RULE_SET.read(tab.stored) == silvas


def test_an_unfinished_game_is_given_up_only_on_a_yes() -> None:
    tab = Tab(SAVED_GAME.write(new_game()), "short")
    assert "start a short one?" in tab.text
    tab.click("resume")
    assert SAVED_GAME.read(tab.stored) == new_game()
    tab.ask(follow="short")
    tab.click("abandon")
    assert tab.game.short


def test_a_finished_game_gives_way_without_a_question() -> None:
    finished = game_where(lambda game: game.is_over, burst_at=11)
    assert Tab(SAVED_GAME.write(finished), "short").game.short


def test_the_start_screen_offers_it_and_the_next_game_is_a_whole_one() -> None:
    tab = Tab()
    tab.click("short")
    assert tab.game.short
    for action in ("options", "new-game", "start", "abandon"):
        tab.click(action)
    assert (tab.game.short, tab.game.sheet.rules, tab.game.levels[1]) == (False, Rules(), "steady")


def test_a_saved_short_game_and_a_link_to_its_deal_show_no_house_rules() -> None:
    tab = Tab({SAVED_GAME.key: FROZEN})
    assert NOTE in tab.text
    assert json.loads(tab.stored[SAVED_GAME.key]) == json.loads(FROZEN) | {"over": False}
    friend = Tab(link=links.deal_link(tab.game))
    assert friend.game == tab.game
    assert "House rules" not in friend.text


def test_it_lasts_about_five_rounds() -> None:
    games = (solo.begin(seed, 4, "beginner", RuleSet(), short=True) for seed in range(40))
    ended = [played_until(game, lambda game: game.is_over) for game in games]
    assert 4.5 < mean(game.number for game in ended if game) < 5.5
