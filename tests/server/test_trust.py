"""What is on the wire, who may connect, and what a server refuses."""

import asyncio
import copy
import json
import random
import re
import secrets
import threading
from contextlib import suppress
from dataclasses import replace
from unittest.mock import AsyncMock

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from copas import Round
from copas.activities.together.saving import write_table
from tests.activities.damage import damaged_json
from tests.activities.monkey import JUNK_JSON
from tests.server.friends import (
    PATIENCE,
    finish_round,
    hang_up_reason,
    play_cards,
    socket_to,
    whose_turn,
)

CARD = re.compile(r"[2-7QJKA][CSHD]")


async def until_set(event):
    while not event.is_set():
        await asyncio.sleep(0.01)


@pytest.mark.slow
def test_no_message_holds_a_card_before_its_time_or_a_seed_or_anothers_key(club):
    ana, *_ = friends = club.gather(4, hints="on", undo="on", languages=("en", "pt", "ia", "en"))
    at_the_door = club.friend(link=ana.link)
    watcher = club.friend(link=ana.link).click("join", name="Tia")
    everyone, checked = [*friends, at_the_door, watcher], 0
    for number in (1, 2):
        dealt = club.stored(ana).game.round_.hands
        for place in range(40):
            mover = whose_turn(friends)
            if place % 13 == 0 and mover.offers("hint"):
                mover.click("hint").until(lambda friend: "advice" in friend.html)
            if place % 9 == 0:
                for friend in everyone:
                    friend.hang_up()
                    friend.connect()
                    friend.send("review", str(number)).send("options").send("resume")
            table = club.stored(mover.play())
            played = table.game.round_.plays
            for seat, friend in enumerate(everyone):
                may_see = {*map(str, played), *map(str, dealt[seat] if seat < 4 else ())}
                # The sheet as a file is in base64, where any two letters can meet.
                wire = re.sub(r'data-download=\\"[^"]*', "", " ".join(friend.ask().wire))
                assert set(CARD.findall(wire)) <= may_see
                assert str(table.game.seed) not in wire
                assert not any(each.key in wire for each in everyone)
                assert not any(person.key in wire for person in table.people)
                checked += len(CARD.findall(wire))
                friend.wire.clear()
        finish_round(friends)
        for friend in everyone:
            friend.ask().wire.clear()
        for friend in friends:
            friend.click("deal")
        for friend in everyone:
            # Until the last is ready, the result goes on showing the copas of the round played.
            friend.wire[:] = [sent for sent in friend.ask().wire if "counted-out" not in sent]
    assert checked > 1000


def test_a_seats_bytes_and_its_hint_are_the_same_however_the_hidden_cards_lie(club):
    friends = club.gather(4, hints="on")
    leader = whose_turn(friends)
    table, seat = club.stored(leader), friends.index(leader)
    round_ = table.game.round_
    for friend in friends:
        friend.hang_up()

    def bytes_when(others):
        hands = [*others[:seat], round_.hands[seat], *others[seat:]]
        game = replace(table.game, round_=Round.from_hands(hands, round_.dealer))
        club.sql("UPDATE tables SET state = ?", write_table(replace(table, game=game)))
        with club.open().friend(link=leader.link, key=leader.key) as again:
            hint = again.click("hint").until(lambda friend: "advice" in friend.html).wire[-1]
            return again.wire[0], hint

    others = [hand for at, hand in enumerate(round_.hands) if at != seat]
    assert bytes_when(others) == bytes_when(others[::-1])


def test_no_deal_follows_from_the_seed_or_from_pythons_own_generator(club, monkeypatch):
    monkeypatch.setattr("copas.server.phone.secrets", secrets)
    deals = set()
    for _ in range(2):
        random.seed(1)
        friends = club.gather()
        game = club.stored(friends[0]).game
        assert game.round_.hands != game.begin(game.seed, list("abc"), game.levels).round_.hands
        deals.add(game.round_.hands)
    finish_round(friends)
    game = club.stored(friends[0]).game
    for friend in friends:
        friend.click("deal")
    deals.add(club.stored(friends[0]).game.round_.hands)
    deals.add(game.after(game.view(0).move("deal")).round_.hands)
    assert len(deals) == 4


def test_the_database_holds_no_invitation_and_no_key(club):
    ana, rui, _ = club.gather()
    kept = b"".join(path.read_bytes() for path in club.data.iterdir())
    assert b"Rui" in kept
    assert not any(secret.encode() in kept for secret in (ana.link[6:38], ana.key, rui.key))


@pytest.mark.parametrize("origin", [None, "null", "http://example.org", "http://127.0.0.1:1"])
def test_a_page_of_another_origin_cannot_connect(club, origin):
    with pytest.raises(InvalidStatus, match="403"), socket_to(club.site, origin=origin):
        pass


def test_pictures_are_compressed_with_our_own_settings(club):
    """This fails if uvicorn changes the part that `PhoneConnection` leans on."""
    agreed = club.friend().socket.response.headers["Sec-WebSocket-Extensions"]
    assert "server_max_window_bits=13" in agreed


@pytest.mark.parametrize(
    ("messages", "code", "reason"),
    [
        (["x" * 8193], 1009, "too-large"),
        (["x" * 10**6], 1009, ""),
        ([""] * 30, 1008, "too-fast"),
        ([b"bytes"], 1008, "bad-request"),
        (["[" * 8000], 1008, "bad-request"),
    ],
    ids=["large", "huge", "fast", "binary", "nested"],
)
def test_a_message_past_a_limit_ends_only_its_own_connection(closed_club, messages, code, reason):
    club = closed_club.open(messages_per_second=0.001, message_burst=20)
    friends, rude = club.gather(), club.friend()
    for message in messages:
        with suppress(ConnectionClosed):
            rude.socket.send(message)
    closed_code, closed_reason = hang_up_reason(rude.socket)
    assert closed_code == code and reason in closed_reason
    play_cards(friends, 1)


def test_a_connection_that_says_nothing_is_closed(closed_club):
    with socket_to(closed_club.open(seconds_to_open=0.01).site) as silent:
        assert hang_up_reason(silent) == (1008, "bad-request")


def test_a_stalled_phone_holds_up_nobody_and_then_gets_only_the_latest_picture(closed_club):
    flowing = threading.Event()

    def with_one_slow_line(app):
        async def serve(scope, receive, send):
            async def when_flowing(message):
                await until_set(flowing)
                await send(message)

            is_slow = (b"x-slow", b"1") in scope.get("headers", ())
            await app(scope, receive, when_flowing if is_slow else send)

        return serve

    club = closed_club.open(wrap=with_one_slow_line)
    friends = club.gather()
    flowing.set()
    slow = club.friend(link=friends[0].link, key=friends[0].key, additional_headers={"X-Slow": "1"})
    flowing.clear()
    try:
        finish_round(friends)
    finally:
        flowing.set()
    assert len(slow.until(lambda friend: friend.screen == "result").wire) <= 3


def test_a_thinking_bot_holds_up_no_other_table_nor_its_own_phones(club, monkeypatch):
    asked, done = threading.Event(), threading.Event()

    async def think_long(work):
        if not asked.is_set():
            asked.set()
            await until_set(done)
        return work()

    monkeypatch.setattr(club.tables.services.workers, "_in_a_process", think_long)
    (ana,) = club.gather(1, seats="3", level="expert")
    if ana.is_turn:
        ana.play()
    assert asked.wait(PATIENCE)
    others = club.gather(hints="on", address="127.0.0.2")
    whose_turn(others).click("hint").until(lambda friend: "advice" in friend.html)
    finish_round(others)
    assert ana.click("options").screen == "options"
    done.set()


def test_a_table_goes_on_if_no_process_can_be_started_for_its_experts(club, monkeypatch):
    monkeypatch.setattr(club.tables.services.workers, "run", AsyncMock(side_effect=OSError("no")))
    (ana,) = friends = club.gather(1, seats="3", level="expert")
    finish_round(friends)
    assert "End of round 1" in ana.text


def test_whatever_is_sent_the_server_answers_or_names_a_bad_request(club):
    chance = random.Random(1)
    opening = {"protocol": 1, "language": "en", "key": "0" * 32, "site": club.site, "last": ""}
    action = {"name": "host", "value": "", "fields": {"name": "Ana"}}
    request = {"number": 1, "open": opening, "follow": "", "stored": {}, "action": action}
    outcomes = set()
    for _ in range(100):
        sent = damaged_json(copy.deepcopy(request), chance, JUNK_JSON, stop=0.1)
        with socket_to(club.site) as connection:
            connection.send(json.dumps(sent))
            try:
                outcomes.add("html" in json.loads(connection.recv(PATIENCE)))
            except ConnectionClosed as closed:
                outcomes.add(closed.rcvd.reason)
    assert outcomes == {True, "bad-request"}
