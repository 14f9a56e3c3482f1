"""People arrive late, go away, come back and leave."""

import pytest

from tests.activities.names import BLANK_NAMES, LIKE_ANA, LIKE_YOU
from tests.server.friends import NAMES, finish_game, finish_round, play_cards, whose_turn

MARKUP = "<b a='1'>\"&{n}"


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        *((blank, "Write your name") for blank in BLANK_NAMES),
        *((name, "already has that name") for name in LIKE_ANA),
        *((name, "whoever holds the phone") for name in LIKE_YOU),
        ("x" * 21, "at most 20"),
    ],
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


def test_the_host_is_offered_a_bot_at_the_top_of_the_table_for_whoever_is_due_first(club):
    ana, rui, eva = friends = club.gather()
    while whose_turn(friends) is not eva:
        play_cards(friends, 1)
    rui.hang_up()
    eva.hang_up()
    ana.until(lambda host: host.text.count("away") == 2)
    assert ana.news == "Away: Eva Let a bot play"
    assert ana.click("bot").news == "A bot is playing for Eva. Away: Rui Let a bot play"


def test_everyone_is_told_once_who_is_now_the_host(closed_club):
    ana, rui, eva = closed_club.open(seconds_as_host=0).gather()
    assert not rui.news
    ana.hang_up()
    assert "You're now the host" in rui.until("now the host").news
    assert "Rui is now the host" in eva.until("now the host").news
    assert not eva.click("read-news").news
    ana.connect()
    assert "Ana is now the host" in eva.ask().news and not ana.news


@pytest.mark.parametrize("start", [False, True])
def test_leaving_asks_first(club, start):
    ana, rui, _ = club.gather(start=start)
    before, screen = club.stored(ana), rui.screen
    assert "Leave the table?" in rui.send("leave").send("leave").text
    assert rui.click("resume").screen == screen and club.stored(ana) == before
    assert rui.send("leave").click("leave").screen == "join"


def test_a_fourth_person_at_three_seats_is_told_that_they_will_watch(club):
    ana, *_ = club.gather(start=False)
    gil = club.friend(link=ana.link).click("join", name="Gil")
    assert "you'll watch" in gil.text and "You're in" not in gil.text
    ana.send("set", seats="4")
    assert "You're in" in gil.ask().text


def test_a_host_who_is_gone_is_replaced_until_they_come_back(closed_club):
    ana, rui, eva = closed_club.open(seconds_as_host=0).gather(start=False)
    ana.hang_up()
    rui.until(lambda friend: friend.offers("start"))
    assert not eva.ask().offers("start")
    ana.connect()
    assert ana.offers("start") and not rui.ask().offers("start")


def test_a_watcher_is_never_host_over_players_but_is_once_they_have_all_left(closed_club):
    friends = closed_club.open(seconds_as_host=0).gather()
    finish_round(friends)
    watcher = closed_club.friend(link=friends[0].link).click("join", name="Tia")
    before = closed_club.stored(watcher)
    for friend in friends:
        friend.hang_up()
    watcher.until(lambda friend: friend.text.count("Away: ") == 3)
    assert not watcher.offers("bot") and not watcher.offers("deal")
    watcher.send("bot", "Ana").send("deal", f"{before.turn_id}.now").send("set", hints="on")
    assert closed_club.stored(watcher) == before
    for friend in friends:
        friend.connect()
        friend.click("options").click("leave").click("leave")
    assert len(watcher.click("sit").click("deal").hand) == 13


def test_only_while_every_player_is_away_is_a_visitor_offered_a_new_table(closed_club):
    ana, rui, eva = closed_club.open(seconds_as_host=0).gather()
    visitor = closed_club.friend(link=ana.link)
    ana.hang_up()
    rui.hang_up()
    eva.until("Away: ")
    assert "Open a new table" not in visitor.ask().text
    eva.hang_up()
    visitor.until("Open a new table")
    assert "Open a new table" in visitor.click("join", name="Tia").text
    rui.connect()
    assert "Open a new table" not in rui.text
    visitor.until(lambda friend: "Open a new table" not in friend.text)


def test_a_bot_can_play_for_someone_idle_even_the_host_and_everyone_is_told(closed_club):
    friends = closed_club.open(seconds_to_play=0.05).gather()
    while whose_turn(friends) is not friends[0]:
        play_cards(friends, 1)
    ana, rui, eva = friends
    hand = ana.hand
    rui.until("Still waiting for a card: Ana")
    assert not eva.ask().offers("bot") and not ana.ask().offers("bot")
    rui.click("bot")
    assert all("A bot is playing for Ana" in each.ask().text for each in (rui, eva))
    ana.until(lambda friend: len(friend.hand) == 12)
    assert "A bot is playing your cards" in ana.text and set(ana.hand) < set(hand)
    ana.click("return")
    assert "Ana is playing again" in eva.ask().text
    assert "Ana is playing again" not in eva.click("read-news").text


def test_nobody_is_replaced_before_the_wait_is_over(club):
    friends = club.gather()
    mover = whose_turn(friends)
    for friend in friends:
        friend.send("bot", NAMES[friends.index(mover)])
    assert mover.ask().is_turn


def test_only_a_persons_own_cards_are_reviewed_or_taken_back(club):
    ana, rui, eva = club.gather(undo="on")
    play_cards([ana, rui, eva], 3)
    rui.hang_up()
    ana.until("Away: Rui").click("bot")
    while len(club.stored(ana).game.round_.hands[1]) > 9:
        for friend in (ana, eva):
            if friend.ask().is_turn:
                friend.play()
    rui.connect()
    table = club.stored(ana)
    last = table.game.places_of(1)[-1]
    assert not rui.offers("undo")
    assert rui.send("undo", f"{table.epoch}.1.{last}").turn_id == table.turn_id
    finish_round([ana, rui, eva])
    rui.click("review").until(lambda him: "<progress" not in him.html)
    _, *by_bot = table.game.places_of(1)
    assert len(by_bot) >= 3
    for place in by_bot:
        story = rui.send("show", str(place + 1)).text.partition("Suit led")[2].partition("Back")[0]
        assert "You " in story and "coach" not in story and "On average" not in story
    assert "A bot played some of your cards" in rui.text
    assert "A bot played some" not in ana.click("review").text


def test_a_reload_does_not_change_the_host_but_leaving_does(club):
    ana, rui, _ = club.gather(start=False)
    ana.hang_up()
    assert not rui.until("away").offers("start")
    ana.connect()
    ana.click("leave").click("leave")
    assert rui.ask().offers("start")


def test_a_latecomer_watches_until_the_next_deal_and_then_takes_over_a_bot(club):
    (ana,) = club.gather(1, seats="3")
    bots = club.stored(ana).game.sheet.players[1:]
    late, watcher = club.friend(link=ana.link), club.friend(link=ana.link)
    # The name of the other bot, which must take another.
    late.click("join", name=bots[0], seat="2")
    assert not late.hand and "at the next deal" in late.text
    assert f"{bots[0]} will take over a bot at the next deal" in ana.ask().text
    assert "just taken" in watcher.click("join", name="Tia", seat="2").text
    assert watcher.click("join", name="Tia", seat="").offers("sit") == ["1"]

    finish_round([ana])
    assert not late.ask().offers("review") and late.send("review").screen != "review"
    ana.click("deal")
    game = club.stored(ana).game
    assert set(late.ask().hand) == set(map(str, game.round_.rewind().hands[2]))
    assert game.sheet.players[2] == bots[0] and f"{bots[0]} has taken over a bot" in ana.text
    assert not late.click("options").offers("review") and not watcher.ask().hand


def test_whoever_leaves_gets_their_own_cards_back_and_no_others(club):
    ana, rui = club.gather(2, seats="4")
    hand = rui.hand
    rui.click("options").click("leave").click("leave")
    assert "Rui has left" in ana.ask().text and "Your seat is still yours" in rui.text
    late = club.friend(link=ana.link).click("join", name="Tia", seat="1")
    assert set() < set(rui.click("join", name="Rui", seat="2").hand) <= set(hand)
    assert late.ask().offers("sit") == ["2", "3"] and not late.hand


def test_the_seat_of_someone_away_is_not_offered_to_a_latecomer(club):
    ana, rui = club.gather(2, seats="3")
    rui.hang_up()
    ana.until("Away: Rui").click("bot")
    late = club.friend(link=ana.link)
    assert late.find(r'name="seat" value="(\d)"') == ["2"]
    assert "just taken" in late.click("join", name="Tia", seat="1").text
    finish_round([ana])
    ana.click("deal")
    rui.connect()
    assert rui.hand and "A bot stood in for you" in rui.text


def test_a_new_phone_gets_a_seat_that_the_host_has_freed_and_the_old_one_is_told_why(club):
    ana, rui, eva = club.gather()
    rui.hang_up()
    new = club.friend(link=ana.link)
    assert "a new phone" in new.click("join", name="Rui").text
    ana.until("Away: Rui").click("bot").click("options").click("free").click("resume")
    assert "freed the seat that Rui had" in eva.ask().text
    assert not new.click("join", name="Rui 2", seat="1").hand
    finish_round([ana, eva])
    for friend in (ana, eva):
        friend.click("deal")
    assert len(new.ask().hand) == 13
    rui.connect()
    assert not rui.hand and "The host freed your seat" in rui.text


def test_an_invitation_says_how_the_game_stands(club):
    (ana,) = club.gather(1, seats="3", burst_at="21")
    door = club.friend(link=ana.link)
    assert "playing round 1" in door.text
    finish_round([ana])
    sheet = club.stored(ana).game.scored
    assert "Round 1 has just ended" in door.ask().text
    assert all(f"{sheet.players[at]}, {sheet.totals[at]} point" in door.text for at in (1, 2))
    finish_game(ana)
    assert "The last game is over" in door.ask().text and "point" not in door.text.split("House")[0]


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
