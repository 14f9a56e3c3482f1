"""The saved game, the statistics and links."""

import json
import random

import pytest

from copas.activities.play.activity import ACTIVITY
from copas.engine.round import Round
from copas.records.links import MAX_LINK_LENGTH
from copas.records.play import links
from copas.records.play.saved_game import SAVED_GAME
from copas.records.play.settings import PlaySettings
from copas.records.play.statistics import RECORD, Tally
from tests.activities.play.tab import (
    READER,
    Tab,
    game_where,
    is_last_card,
    is_last_card_of_game,
    is_readers_turn,
)

FIRST = (
    "1-5CJCAC4SQSKSASJH7HAD.3C3S7S2H5HAH3D4DQDJD.2CKC7C2SJS3H4HKH6DKD.4C6CQC5S6S6HQH2D5D7D-l0"
    "-p4S7SJS6S2H3H6H7HJH5H4HQH5C3C7CQC2S5SQS3SJCAH2C6CKSJDKH7DASQDKC5DAC4DKD4CAD3D6D2D"
)
SECOND = "1-3C5SJSKS7SQHKHAHKDAD.2C5CKC7C2SJH2D4D5D7D.4C6C3S6SAS3H4H6H7HQD.QCJCAC4SQS2H5H3D6DJD-l1"
PLAYS = "2SASQS5S3S4SJSJH3C7C6CAC2HQH7D6HKHKC4H5HKS5C6SJC7S5D7HJDAH4D3HQCKD2DQD6DAD2C4C3D"
VERSION_1 = {
    "copas.play.game": '{"version":1,"seed":5,"level":"steady","rules_name":"",'
    f'"rounds":[["{FIRST}",0],["{SECOND}-p2SASQS5S3S4S",0]]}}',
    "copas.play.record": '{"version":1,"levels":{"steady":{"games":3,"won":1,"lost":2,'
    '"rounds":40,"points":130}},"counted":{"seed":5,"rounds":1,"result":false}}',
    "copas.play.settings": '{"version":1,"players":5,"level":"expert","speed":"fast",'
    '"tracker":true}',
}
RECORD_2 = (
    '{"version":2,"levels":{"steady":{"lines":"4:-.3.12.w. 5:0.","older":[{"games":3,"won":1,'
    '"lost":2,"rounds":40,"points":130}]}},"counted":{"seed":5,"rounds":1,"result":false}}'
)
GAME_WITH_OVER = {SAVED_GAME.key: VERSION_1[SAVED_GAME.key][:-1] + ',"over":false}'}
SAVED_AGAIN = VERSION_1 | GAME_WITH_OVER | RECORD.write(RECORD.read(VERSION_1))
DEAL = f"deal={SECOND}&before=10.0.0.0&level=steady&seed=5&v=1"
REPLAY = f"replay={SECOND}-p{PLAYS}&before=10.0.0.0&level=steady&seed=5&at=7&v=1"


def test_version_1_opens_whole_without_a_shuffle_or_a_bot(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delattr(Round, "deal")
    monkeypatch.delattr("copas.bots.choose")
    tab = Tab(dict(VERSION_1))
    assert (tab.game.number, tab.game.sheet.pending, len(tab.game.round_.plays)) == (2, READER, 6)
    assert tab.state.settings == PlaySettings(5, "expert", "fast", True)
    assert tab.state.record.tallies == {"steady": Tally(3, 1, 2, 40, 130)}
    assert tab.stored == SAVED_AGAIN


def test_version_2_of_the_results_opens_whole() -> None:
    assert Tab({RECORD.key: RECORD_2}).state.record.tallies == {"steady": Tally(4, 2, 2, 43, 145)}


def test_a_new_game_is_never_taken_for_one_already_counted() -> None:
    lines = " ".join(f"{seed}:3.w." for seed in range(20))
    tab = Tab({RECORD.key: RECORD_2.replace("4:-.3.12.w. 5:0.", lines)})
    assert tab.state.seed < 20
    tab.click("start")
    assert tab.game.seed == 20


def test_a_card_late_in_a_game_replays_no_earlier_round(monkeypatch: pytest.MonkeyPatch) -> None:
    game = game_where(lambda game: game.number == 12 and is_readers_turn(game), level="beginner")
    tab, played, play = Tab.at(game), [], Round.play

    def counted_play(round_: Round, card: str) -> Round:
        played.append(card)
        return play(round_, card)

    monkeypatch.setattr(Round, "play", counted_play)
    tab.click("play", game.round_.legal_cards[0])
    assert len(played) == 1


def test_another_language_and_another_tab_share_the_game() -> None:
    first = Tab(dict(VERSION_1))
    second = Tab(first.stored, language="pt")
    first.play_card()
    second.click("play", second.game.round_.legal_cards[-1])
    assert second.game == first.game == SAVED_GAME.read(first.stored)


def test_undo_a_reload_and_a_second_tab_count_nothing_twice() -> None:
    tab = Tab.at(game_where(is_last_card_of_game))
    other = Tab(tab.stored)
    tab.play_card()
    sheet = tab.game.scored
    won, lost = READER in sheet.winners, READER in sheet.losers
    once = {"steady": Tally(1, won, lost, 1, sheet.rounds[-1].points[READER])}
    other.ask()
    for again in (other, Tab(tab.stored)):
        again.click("undo")
        again.play_card()
        record = RECORD.read(tab.stored)
        assert record
        assert record.tallies == once


def test_a_round_counts_once_and_each_new_game_counts_again() -> None:
    tab = Tab.at(game_where(is_last_card))
    tab.play_card()
    tab.click("undo")
    tab.play_card()
    assert tab.state.record.tallies["steady"].rounds == 1
    for action in ("options", "new-game", "start", "abandon"):
        tab.click(action)
    tab.play_round()
    assert tab.state.record.tallies["steady"].rounds == 2


def test_a_deal_link_is_played_in_the_address_beside_the_saved_game() -> None:
    tab = Tab(dict(VERSION_1), DEAL)
    assert (tab.link, tab.game.sheet.pending) == (DEAL, READER)
    tab.wait()
    tab.play_card()
    assert Tab(tab.stored, tab.link).game == tab.game
    tab.play_round()
    tab.click("leave")
    assert (tab.link, tab.stored) == ("", SAVED_AGAIN)


def test_a_replay_link_opens_the_review_at_its_place() -> None:
    tab = Tab(dict(VERSION_1), REPLAY)
    assert tab.state.own.review
    assert (tab.link, tab.state.own.review.at) == (REPLAY, 7)
    assert tab.state.own.review.game.scored.totals == (20, 0, 0, 0)
    tab.click("resume")
    assert (tab.link, tab.stored) == ("", SAVED_AGAIN)


def test_a_link_keeps_an_earlier_sweep() -> None:
    link = DEAL.replace("10.0.0.0", "0.10s.0.0")
    tab = Tab(link=link)
    assert (tab.link, tab.game.sheet.totals) == (link, (10, 0, 10, 10))


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (DEAL.replace("3C", "AD"), "damaged"),
        (DEAL.replace("v=1", "v=2"), "damaged"),
        (DEAL.replace("deal", "replay"), "damaged"),
        (DEAL.replace("10.0.0.0", "-".join(["9.1.0.0"] * 6)), "damaged"),
        (REPLAY.replace("at=7", "at=42"), "damaged"),
        (REPLAY.replace("at=7", "seat=4"), "damaged"),
        (REPLAY.replace("steady", "steady2"), "damaged"),
        ("deal=1-2C.3C.4C.5C-l0&level=steady&seed=5&v=1", "damaged"),
        ("deal=" + "x" * MAX_LINK_LENGTH, "too long"),
    ],
)
def test_a_bad_link_gets_a_message_and_leaves_the_saved_game_alone(link: str, message: str) -> None:
    tab = Tab(dict(VERSION_1), link)
    assert message in tab.text
    assert not tab.tick()
    tab.click("resume")
    assert (tab.game.number, tab.stored) == (2, SAVED_AGAIN)


def test_a_link_cut_short_anywhere_is_refused() -> None:
    for length in range(len(DEAL)):
        with pytest.raises(ValueError, match=r"\w"):
            links.read_link(DEAL[:length])


def mangled(text: str, chance: random.Random) -> str:
    at = chance.randrange(len(text))
    scrap = chance.choice(["", "0", "9", "-", ".", "&", "%", "s", "AH", '"', "[]", "null", "²"])
    return text[:at] + scrap + text[at + chance.randrange(4) :]


def test_a_mangled_link_gives_a_round_or_a_message() -> None:
    chance = random.Random(2)
    for _ in range(200):
        tab = Tab(link=mangled(chance.choice([DEAL, REPLAY]), chance))
        assert bool(tab.link) != ("This link is damaged" in tab.text)


@pytest.mark.slow
def test_mangled_storage_is_read_or_reported_and_never_overwritten() -> None:
    chance = random.Random(3)
    for _ in range(200):
        slot = chance.choice([slot for slot in ACTIVITY.slots if slot.key in VERSION_1])
        text = mangled(VERSION_1[slot.key], chance)
        tab = Tab({**VERSION_1, slot.key: text})
        tab.send("options" if tab.offers("options") else "start")
        if slot.read({slot.key: text}) is None:
            assert "can't be read" in tab.text
            assert tab.stored[slot.key] == text


@pytest.mark.parametrize(
    "rounds",
    [[], [[SECOND, 0], [FIRST, 0]], [[FIRST, 0], [FIRST, 0]], [[SECOND, 4]], [[FIRST, 40]]],
)
def test_rounds_that_no_game_could_have_are_damaged(rounds: list[object]) -> None:
    data = {**json.loads(VERSION_1[SAVED_GAME.key]), "rounds": rounds}
    assert SAVED_GAME.read({SAVED_GAME.key: json.dumps(data)}) is None
