"""People arrive late, go away, come back and leave."""

import pytest

from tests.server.friends import finish_round, whose_turn

MARKUP = "<b a='1'>\"&{n}"


@pytest.mark.parametrize(
    ("name", "refusal"),
    [(" \u200b", "Write your name"), ("x" * 21, "limit is 20"), (" aNA ", "already has that name")],
)
def test_a_name_that_cannot_be_used_is_refused_with_the_cause(club, name, refusal):
    ana = club.friend().click("host", name="Ana")
    friend = club.friend(link=ana.link).click("join", name=name)
    assert refusal in friend.text and friend.screen == "join"


def test_names_stay_text(club):
    friends = club.gather(names=(MARKUP, "Rui", "\ud83d"))
    finish_round(friends)
    assert MARKUP in friends[1].click("options").text
    assert not any("<b a=" in message for friend in friends for message in friend.wire)


def test_a_phone_comes_back_to_its_seat_and_the_others_see_it_away(club):
    ana, rui, eva = club.gather()
    hand = rui.hand
    rui.hang_up()
    assert not eva.until("Away: Rui").offers("bot")
    rui.connect()
    assert rui.hand == hand
    assert "Away" not in ana.ask().text


def test_the_host_hands_a_seat_to_a_bot_only_while_it_is_empty_and_until_its_return(club):
    ana, rui, eva = club.gather()
    ana.send("bot", "Rui")
    assert club.stored(ana).game.levels == (None, None, None)
    rui.hang_up()
    ana.until("Away: Rui").click("bot")
    finish_round([ana, eva])
    rui.connect()
    assert club.stored(ana).game.levels == (None, None, None)
    assert rui.offers("deal")


def test_a_host_who_is_gone_is_replaced_until_they_come_back(closed_club):
    ana, rui, eva = closed_club.open(seconds_as_host=0).gather(start=False)
    ana.hang_up()
    rui.until(lambda friend: friend.offers("start"))
    assert not eva.ask().offers("start")
    ana.connect()
    assert ana.offers("start") and not rui.ask().offers("start")


def test_with_every_player_gone_a_watcher_is_host(closed_club):
    friends = closed_club.open(seconds_as_host=0).gather()
    finish_round(friends)
    watcher = closed_club.friend(link=friends[0].link).click("join", name="Tia")
    assert not watcher.offers("deal")
    for friend in friends:
        friend.hang_up()
    assert "Round 2" in watcher.until(lambda friend: friend.offers("bot")).click("deal").text


def test_a_reload_does_not_change_the_host_but_leaving_does(club):
    ana, rui, _ = club.gather(start=False)
    ana.hang_up()
    assert not rui.until("away").offers("start")
    ana.connect()
    ana.click("leave")
    assert rui.ask().offers("start")


def test_a_latecomer_takes_over_a_bot_or_watches(club):
    (ana,) = club.gather(1, seats="3")
    game = club.stored(ana.until(lambda friend: friend.is_turn)).game
    late, watcher = club.friend(link=ana.link), club.friend(link=ana.link)
    # The name of the other bot, which must take another.
    late.click("join", name=game.sheet.players[1], seat="2")
    assert late.hand == list(map(str, game.round_.hands[2]))
    assert club.stored(ana).game.sheet.players[2] == game.sheet.players[1]

    assert "just taken" in watcher.click("join", name="Tia", seat="2").text
    assert not watcher.click("join", name="Tia", seat="").hand
    assert watcher.click("sit").hand == list(map(str, game.round_.hands[1]))


def test_nobody_sees_two_hands_of_one_round(club):
    ana, rui = club.gather(2, seats="4")
    rui.click("options").click("leave")
    assert "seen another hand" in rui.click("join", name="Rui", seat="2").text
    assert rui.click("join", name="Rui", seat="").offers("sit") == ["1"]
    finish_round([ana])
    ana.click("deal")
    assert rui.ask().offers("sit") == ["1", "2", "3"]


def test_someone_on_a_new_phone_gets_their_name_and_seat_once_the_host_frees_it(club):
    ana, rui, _ = friends = club.gather()
    if whose_turn(friends) is rui:
        rui.play()
    hand = rui.hand
    rui.hang_up()
    new = club.friend(link=ana.link)
    assert "a new phone" in new.click("join", name="Rui").text
    ana.until("Away: Rui").click("bot")
    assert new.click("join", name="Rui", seat="1").hand == hand


def test_those_with_no_seat_watch_and_a_table_has_room_for_twelve(club):
    ana, *_ = club.gather(start=False)
    others = [club.friend(link=ana.link).click("join", name=f"Tia {n}") for n in range(10)]
    assert "room for 12 people" in others[-1].text
    ana.send("set", seats="4").click("start")
    assert len(others[0].ask().hand) == 10 and "You're just watching" in others[1].ask().text
    others[1].hang_up()
    ana.click("options").until(lambda friend: "Tia 1" not in friend.text)
    assert others[-1].click("join", name="Tia 9").screen == "table"


@pytest.mark.parametrize(
    ("link", "message"),
    [(f"table={'0' * 32}&v=1", "has closed"), ("table=0&v=1", "damaged"), ("x" * 5000, "too long")],
)
def test_a_link_to_no_table_says_so_and_offers_a_new_one(club, link, message):
    friend = club.friend(link=link)
    assert message in friend.text
    assert friend.click("host", name="Ana").screen == "lobby" and friend.link != link


def test_a_host_at_the_server_itself_invites_friends_to_its_address_on_the_network(closed_club):
    ana = closed_club.open(home_host="192.0.2.7:8000").friend().click("host", name="Ana")
    assert ana.find(r'href="([^"]*)"[^>]*data-invitation') == [
        f"http://192.0.2.7:8000/?page=together#{ana.link}"
    ]
