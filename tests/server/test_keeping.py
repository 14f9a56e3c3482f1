"""Tables outlive their server, its disk filling up, and this release."""

import base64
import json
import resource
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import AsyncMock

import psutil
import pytest

from copas.hosts.server import digest
from copas.i18n import translator
from copas.ui.dates import spoken_date
from tests.server.friends import PATIENCE, Friend, finish_game, finish_round, play_cards, whose_turn
from tests.server.process import ServerProcess

# Written by schema version 1. Never edit these: add a sample for a new version.
FROZEN_SCHEMA = """CREATE TABLE tables (
    id TEXT PRIMARY KEY, revision INTEGER NOT NULL, expires REAL NOT NULL, state TEXT NOT NULL
)"""
FROZEN_LINK = "table=0123456789abcdef0123456789abcdef&v=1"
FROZEN_ID = "3eb1bd439947eb762998e566ccc2e099"
FROZEN_KEY = "fedcba9876543210fedcba9876543210"
FROZEN_TABLE = (
    '{"settings":{"seats":3,"rule_set":{"rules":"cw","name":"Os Silva"},"short":true,"level":"ste'
    'ady","speed":"normal","open_hands":false,"undo":false,"hints":true},"people":[{"key":"4ba68a'
    'a8767bde72e8c798ee82d12752","name":"Ana","seat":0,"stood_in":false,"ready":false},{"key":"3e'
    '23e8160039594a33894f6564e1b134","name":"Rui","seat":1,"stood_in":false,"ready":false}],"game'
    '":{"seed":77,"names":["Ana","Rui","Eva"],"levels":[null,null,"steady"],"rounds":[["1-5CQCJCA'
    "C2S4S5SJSAS4HKH2D4D.4C3SKS7S5HQHJH5D6DQDJDKD7D.3C6CKC7C6SQS2H3H6H7HAH3DAD-l0-p2D7DAD3D4DKD4C"
    '7CAC2S7SQS3S6SAS4SKSAH5H3H4HQH6HKH5CJH3CQCJDKC6CJCQD5S6D7HJS5D2H-rb18.cw",0],["1-3C4CQC7CAC7'
    'S5HKH7H3D6DQDJD.5C6CJCKC3S5S3H6HAH2D4D5DAD.2S4S6SQSJSKSAS2H4HQHJHKD7D-l1-p2D7DJD2H-rb18.cw",'
    '0]]},"line":1,"took_back":null,"vacated":[]}'
)


@pytest.fixture
def server(tmp_path):
    (tmp_path / "site").mkdir()
    with ServerProcess(tmp_path / "site", tmp_path) as process:
        yield process


@pytest.fixture
def friends(server):
    with Friend(server.address) as ana:
        ana.click("host", name="Ana").send("set", seats="3", hints="on", speed="fast")
        with Friend(ana.site, link=ana.link) as rui, Friend(ana.site, link=ana.link) as eva:
            rui.click("join", name="Rui")
            eva.click("join", name="Eva")
            yield [ana.click("start"), rui, eva]


def test_after_a_kill_the_game_goes_on_where_it_was_and_no_secret_was_printed(server, friends):
    whose_turn(friends).click("hint").until(lambda friend: "advice" in friend.html)
    assert psutil.Process(server.process.pid).children()
    play_cards(friends, 4)
    before = [(friend.ask().turn_id, friend.hand) for friend in friends]
    server.kill()
    server.start()
    for friend in friends:
        friend.connect()
    assert [(friend.turn_id, friend.hand) for friend in friends] == before
    play_cards(friends, 1)
    server.kill()
    assert "Traceback" not in server.printed
    assert not any(secret in server.printed for secret in (friends[0].link[6:38], friends[0].key))


def test_a_killed_thinker_is_replaced(server, friends):
    for _ in range(2):
        mover = whose_turn(friends).click("hint").until(lambda friend: "advice" in friend.html)
        for child in psutil.Process(server.process.pid).children():
            if "spawn_main" in " ".join(child.cmdline()):
                child.kill()
                child.wait(PATIENCE)
        assert not mover.play().is_turn


def test_a_full_disk_refuses_the_move_and_says_so_and_the_game_goes_on_after(server, friends):
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)

    def allow(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, most))

    mover = whose_turn(friends)
    turn_id = mover.turn_id
    allow(0)
    assert "The disk may be full" in mover.play().text
    assert [friend.ask().turn_id for friend in friends] == [turn_id] * 3
    with Friend(server.address) as other:
        assert "The disk may be full" in other.click("host", name="Tia").text

    allow(most)
    assert "disk" not in mover.play().text and mover.turn_id != turn_id
    server.kill()
    assert "could not be stored" in server.printed


def test_a_bot_whose_card_cannot_be_stored_tells_the_table_and_tries_again(club):
    (ana,) = club.gather(1, seats="3")
    ana.until(lambda friend: friend.is_turn)
    revision = club.sql("SELECT revision FROM tables")[0][0]
    club.sql(
        f"CREATE TRIGGER no_room BEFORE UPDATE ON tables WHEN old.revision > {revision}"
        " BEGIN SELECT raise(FAIL, 'disk is full'); END"
    )
    # If she takes the trick, it is her own next card that is refused.
    while "disk" not in ana.play().until(lambda her: her.is_turn or "disk" in her.text).text:
        pass
    turn_id = ana.turn_id
    club.sql("DROP TRIGGER no_room")
    if ana.is_turn:
        ana.play()
    assert "disk" not in ana.until(lambda friend: friend.turn_id != turn_id).text


def test_two_servers_with_one_folder_never_overwrite_each_others_moves(club):
    friends = club.gather()
    mover = whose_turn(friends)
    twin = club.open().friend(link=mover.link, key=mover.key)
    first, second, *_ = mover.legal
    mover.play(first)
    assert "The table had already changed" in twin.play(second).text and first not in twin.hand
    assert list(map(str, club.stored(mover).game.round_.plays)) == [first]


def store_as_version_1(club, state, expires=1e12):
    club.data.mkdir()
    club.sql(FROZEN_SCHEMA)
    club.sql("PRAGMA user_version = 1")
    club.sql("INSERT INTO tables VALUES (?, 50, ?, ?)", FROZEN_ID, expires, state)


def test_a_table_of_version_1_opens_whole(closed_club):
    store_as_version_1(closed_club, FROZEN_TABLE)
    ana = closed_club.open().friend(link=FROZEN_LINK, key=FROZEN_KEY)
    assert ana.is_turn and ana.hand == [
        "3C",
        "4C",
        "QC",
        "7C",
        "AC",
        "7S",
        "5H",
        "KH",
        "7H",
        "3D",
        "6D",
        "QD",
    ]
    assert "Round 2 limit 18 You 6" in ana.text and "Os Silva" in ana.text
    assert ana.offers("hint") and ana.offers("bot") == ["Rui"]
    assert ana.click("options").offers("review") == ["1"]
    finish_round([ana.click("resume").click("bot")])


def test_a_game_of_version_1_is_kept_for_90_days_and_a_seat_that_was_left_comes_back(closed_club):
    table = json.loads(FROZEN_TABLE)
    table["vacated"] = [[table["people"].pop(0)["key"], 0]]
    table["game"]["levels"][0] = "steady"
    store_as_version_1(closed_club, json.dumps(table), time.time() - 80 * 86400)
    ana = closed_club.open().friend(link=FROZEN_LINK, key=FROZEN_KEY).click("join", name="Ana")
    assert {"7C", "KH", "QD"} <= set(ana.hand)


def test_a_table_of_version_2_opens_whole(closed_club):
    closed_club.data.mkdir()
    with closing(sqlite3.connect(closed_club.data / "tables.sqlite3")) as file:
        file.executescript(Path(__file__).with_name("tables-version-2.sql").read_text())
    closed_club.sql("UPDATE tables SET expires = 1e10")
    club, link = closed_club.open(), "table=ae2ab0260b537e7c7a65f0407a6e75f5&v=1"
    ana = club.friend(link=link, key="7f0347a7801c4bc1663bdb08f6d75052")
    assert ana.is_turn and "".join(ana.hand) == "3S4S5SQSKSASKH7H2D4D5D"
    assert "A bot is playing for Rui" in ana.text
    assert b"Total,8,22,0" in exported(ana.click("options").click("past"))
    tia = club.friend(link=link, key="41dc3ea3e8db60088407fa82d8052c83")
    assert not tia.hand and "in this seat: Eva" in tia.text
    rui = club.friend(link=link, key="e42448c307cd81cae9ea405a6f4e48af")
    assert "KC" in rui.hand and not rui.offers("undo")


def test_a_game_is_kept_for_90_days_and_the_table_says_until_when(club):
    before = datetime.now(UTC)
    ana, *_ = club.gather()
    days = {(now + timedelta(90)).date() for now in (before, datetime.now(UTC))}
    said = ana.click("options").text
    assert any(f"kept until {spoken_date(day, translator('en'))}" in said for day in days)
    club.sql("UPDATE tables SET expires = expires - 90 * 86400")
    assert club.open().friend(link=ana.link, key=ana.key).hand
    club.sql("UPDATE tables SET expires = expires - 2 * 86400")
    assert "has closed" in club.open().friend(link=ana.link).text


def exported(friend):
    return base64.b64decode(friend.find('data-download="(.*?)"')[0])


def test_past_games_can_be_read_and_exported_after_a_rematch_a_change_and_a_restart(club):
    ana, rui = club.gather(2, seats="5", burst_at="11")
    sheets = []
    for onward in ("start", "clear"):
        finish_game(ana, rui)
        sheets.append(exported(rui))
        ana.click(onward)
    for friend in (rui, club.open().friend(link=rui.link, key=rui.key)):
        assert "Game 2 of 2" in friend.click("past").text and exported(friend) == sheets[1]
        assert "Game 1 of 2" in friend.click("past").text and exported(friend) == sheets[0]
        assert friend.click("resume").screen == "lobby"
    assert "Game" not in club.friend(link=rui.link).send("past", "0").text


def test_at_the_limit_of_past_games_a_table_says_so_and_drops_none(club, monkeypatch):
    monkeypatch.setattr("copas.activities.together.turns.MAX_PAST_GAMES", 0)
    (ana,) = club.gather(1, seats="3", burst_at="11")
    finish_game(ana)
    assert "Open a new table" in ana.click("start").text and exported(ana)


def test_damage_that_comes_while_the_server_runs_is_named(club, monkeypatch):
    ana = club.friend().click("host", name="Ana")
    club.open()
    damage = sqlite3.DatabaseError("database disk image is malformed")
    damage.sqlite_errorname = "SQLITE_CORRUPT"
    monkeypatch.setattr(club.tables.services.database, "_run", AsyncMock(side_effect=damage))
    friend = club.friend(link=ana.link)
    assert "file of tables is damaged" in friend.text and "has closed" not in friend.text
    assert "file of tables is damaged" in club.friend().click("host", name="Rui").text


def test_a_damaged_table_is_left_as_it_is_and_others_play_on(club):
    club.sql("INSERT INTO tables VALUES (?, 1, 1e12, '{}')", digest(FROZEN_LINK[6:38]))
    assert "this table is damaged" in club.friend(link=FROZEN_LINK).text
    play_cards(club.gather(), 1)
    assert ("{}",) in club.sql("SELECT state FROM tables")
