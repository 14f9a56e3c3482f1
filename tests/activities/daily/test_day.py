"""The deal of the day."""

import re
from html import unescape

from copas import Rules
from copas.records.rule_set import RULE_SET, RuleSet
from tests.activities.daily import frozen
from tests.activities.daily.player import Player
from tests.activities.reader import SITE, Reader

TOMORROW = "2026-03-15"


def test_the_first_picture_is_the_same_on_any_day_and_stores_nothing():
    built, live = Reader("daily", seed=0), Player(seed=5)
    assert (built.html, built.link) == (live.html, live.link)
    assert live.offers("start") and live.stored == {}


def test_everyone_gets_the_days_deal_whatever_their_house_rules():
    house = RULE_SET.write(RuleSet(Rules(burst_at=21, direction="clockwise")))
    for player in (Player(seed=1), Player(seed=2, stored=house, language="pt")):
        assert str(player.start().state.game.round_.rewind()) == frozen.DAYS_DEAL
    assert Player(today=TOMORROW).start().hand != Player().start().hand


def test_there_is_no_hint_no_undo_and_no_review_before_the_end():
    player = Player().start().play(2)
    before = player.state
    for name in ("hint", "think", "undo", "review", "start", "deal", "compare", "play-out"):
        assert not player.offers(name)
        player.send(name)
    assert player.state == before


def test_an_illegal_card_is_explained_and_not_played():
    player = Player().start()
    player.click("play", "2C")
    assert "You must follow suit" in player.text and player.state.entry.plays == ""


def test_a_reload_after_any_card_goes_on_from_there():
    player = Player().start()
    for _ in range(10):
        player.click("play", min(player.state.game.round_.legal_cards))
        again = player.reloaded()
        assert again.html == player.wait().html
    assert "You finish with 6 points." in player.text


def test_a_finished_day_stays_finished():
    stored = Player().start().finish().stored
    for link in ("", frozen.DAY):
        again = Player(link, stored=stored)
        again.send("start")
        assert "You finish with 6 points." in again.text and again.link == ""
    assert Player(stored=stored, today=TOMORROW).offers("start")


def test_a_round_begun_before_midnight_is_finished_for_its_own_day():
    player = Player().start().play(4)
    fresh = Player(stored=player.stored, today=TOMORROW)
    assert "Play today's deal" in fresh.text and "Still to finish" in fresh.text
    assert f'href="#{frozen.DAY}"' in unescape(fresh.html)

    late = player.reloaded(today=TOMORROW).finish()
    assert "The deal of 14 March 2026" in late.text and "You finish with 6 points." in late.text
    late.ask(follow="")
    assert len(late.start().hand) == 10


def test_a_page_left_open_overnight_offers_the_new_deal():
    for player in (Player(), Player().start().finish()):
        player.ask(today=TOMORROW)
        assert "Play today's deal" in player.text and player.link == ""
        assert player.start().hand == Player(today=TOMORROW).start().hand


def test_a_tap_that_is_the_first_news_of_midnight_starts_the_new_deal():
    player = Player()
    player.ask(today=TOMORROW, action={"name": "start"})
    assert player.wait().hand == Player(today=TOMORROW).start().hand


def test_midnight_does_not_take_a_round_away():
    player = Player().start().play(4)
    player.ask(today=TOMORROW)
    text = player.finish().text
    assert "You finish with 6 points." in text and "Today's deal" in text and "tomorrow" not in text


def test_a_link_refused_under_a_slow_clock_opens_when_the_clock_is_set():
    player = Player(frozen.DAY, today="2001-01-01")
    assert "hasn't come yet" in player.text
    player.ask(today=TOMORROW)
    assert "hasn't come yet" not in player.text and player.link == frozen.DAY


def test_the_shared_result_gives_only_the_day_and_the_points():
    shared = unescape(re.search(r'data-copy="([^"]*)"', Player().start().finish().html)[1])
    assert shared == (
        "Copas, the deal of 14 March 2026: I finished with 6 points. How about you?\n"
        f"{SITE}?page=daily#{frozen.DAY}"
    )


def test_the_round_can_be_reviewed():
    player = Player().start().finish()
    player.click("review")
    assert player.wait().state.controller.own.review.is_judged
    player.click("next")
    assert player.state.controller.own.review.at == 1
    player.click("resume")
    assert "You finish with" in player.text


def test_a_settled_round_is_played_out_at_the_same_score():
    link = frozen.DAY.replace("03-14", "03-02")
    player = Player(link).start()
    while not player.offers("play-out"):
        player.play(1)
    assert len(player.hand) > 1
    player.click("play-out")
    assert player.state.game.scored == Player(link).start().finish().state.game.scored
    assert player.reloaded().html == player.wait().html


def test_a_second_tab_cannot_play_the_same_turn_again():
    one = Player().start()
    other = Player(stored=one.stored).wait()
    one.play(1, min)
    other.send("play", str(max(other.state.game.round_.legal_cards)))
    assert other.state.entry == one.state.entry and other.hand == one.hand


def test_a_full_storage_takes_no_card_back():
    player = Player().start().play(1)
    before = dict(player.stored)
    hand = player.play(2).hand
    player.stored.update(before)
    player.ask(canStore=False)
    assert player.hand == hand and len(player.state.entry.plays) == 3


def test_a_bad_link_leaves_the_round_to_be_continued():
    player = Player().start().play(3)
    again = Player("junk", stored=player.stored)
    assert "damaged or incomplete" in again.text and "Continue" in again.text
    assert again.start().hand == player.hand
