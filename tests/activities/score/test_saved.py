import json
import random
from datetime import date

import pytest

from copas.hosts.prerender import offered_actions
from copas.i18n import LANGUAGES
from copas.records.score import saved
from copas.records.score.pad import Pad
from copas.sheets.game import WrittenGame, WrittenRound
from tests.activities.damage import damaged_json
from tests.activities.score.driving import WORKED_ROUNDS, Tab, csv_of

KEY = "copas.score"
VERSION_1 = (
    '{"version":1,"game":{"players":["Ana","Rui","In\\u00eas"],"rules":"b31.cw","name":"Os Silva",'
    '"dealer":2,"started":"2026-03-14","rounds":[[[3,2,5],null],[[0,10,0],1]]},'
    '"draft":{"typed":[4,null,null],"seat":1},'
    '"correction":{"index":0,"draft":{"typed":[3,2,5],"seat":0}},'
    '"lineup":{"names":["Z\\u00e9","","","",""],"dealer":null,"amends":false,"rescores":false},'
    '"past":[{"players":["A","B","C"],"rules":"std","name":"","dealer":0,"started":null,'
    '"rounds":[[[1,1,8],null]]}]}'
)
VERSION_2 = (
    '{"version":2,"game":{"players":["Ana","Rui","In\\u00eas"],"rules":"b31.cw","name":"Os Silva",'
    '"dealer":2,"started":"2026-03-14","rounds":"325 0S0 X00"},'
    '"draft":{"typed":[4,null,null],"seat":1},"correction":null,"lineup":null,'
    '"past":[{"players":["A","B","C"],"rules":"std","name":"","dealer":0,"started":null,'
    '"rounds":"118"}]}'
)
ODD_VALUES = (None, True, -1, 0, 2, 10, 10**30, 1.0, "", "x", "\ud800", [], [[]], {}, [0, 10, 0])


def test_version_1_is_still_read() -> None:
    tab = Tab({KEY: VERSION_1})
    assert tab.attributes("[name=name0]", "value") == ["Zé"]
    tab.tap("cancel")
    assert (tab.texts("h2")[0], tab.counts) == ("Change round 1", "3 2 5")
    tab.tap("cancel")
    assert (tab.totals, tab.counts) == ("13 2 15", "4 ? ?")
    assert tab.texts(".duties dd")[0] == "Rui"
    assert "House rules: Os Silva" in tab.text
    assert "Past games (1)" in tab.text


def test_version_2_is_still_read() -> None:
    pad = Tab({KEY: VERSION_2}).state.pad
    assert pad.game.entries == (((3, 2, 5), None), ((0, 10, 0), 1), ((10, 0, 0), None))
    assert pad.past == Tab({KEY: VERSION_1}).state.pad.past


def test_ten_years_of_two_games_a_day_fit() -> None:
    names = ("Marta", "João", "Zé", "Inês", "Francisco")
    rounds = (WrittenRound((2, 2, 2, 2, 2)),) * 20
    game = WrittenGame(names, entries=rounds, started=date(2026, 3, 14))
    assert not saved.outgrows(Pad(past=(game,) * 2 * 3653), Pad())


def test_looking_at_an_empty_pad_stores_nothing() -> None:
    assert Tab().stored == {}


def test_half_typed_names_survive_a_reload_in_another_language() -> None:
    tab = Tab(Tab().name("Ana", "Ru", action="names").stored, "ia")
    assert tab.attributes("input[type=text]", "value") == ["Ana", "Ru", "", "", ""]


def test_two_tabs_share_one_round_and_a_stale_tap_does_not_save_it_twice() -> None:
    first = Tab().name()
    first.tap("count", 3)
    second = Tab(first.stored)
    second.tap("count", 7)
    first.ask()
    assert first.counts == "3 7 0 0"
    first.tap("save")
    second.tap("save")
    assert second.totals == "3 7 0 0"
    assert second.texts("h2")[0] == "Round 2"


def test_undo_is_withdrawn_once_another_tab_has_moved_on() -> None:
    first = Tab().upload(csv_of("3 0 5 2"))
    Tab(first.stored).tap("count", 4)
    first.ask()
    assert first.texts("[data-action=undo]") == []


@pytest.mark.parametrize("text", ["{", VERSION_1.replace('"version":1', '"version":99')])
def test_unreadable_data_is_reported_and_never_overwritten(text: str) -> None:
    tab = Tab({KEY: text}).name()
    assert "can't be read" in tab.text
    assert tab.stored[KEY] == text


def test_a_full_pad_refuses_a_change_rather_than_drop_a_game(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    tab = Tab().upload(csv_of(*WORKED_ROUNDS))
    before = dict(tab.stored)
    monkeypatch.setattr(saved, "MAX_PAD_LENGTH", len(before[KEY]))
    assert "The pad is full" in tab.upload(csv_of("5 5 0 0")).text
    assert tab.stored == before


@pytest.mark.slow
def test_damaged_data_gives_a_working_pad_or_a_warning() -> None:
    rng, warned = random.Random(1), set()
    for _ in range(200):
        sample = rng.choice([VERSION_1, VERSION_2])
        text = json.dumps(damaged_json(json.loads(sample), rng, ODD_VALUES, stop=0.15))
        tab = Tab({KEY: text})
        warned.add(unreadable := "can't be read" in tab.text)
        for name in ("cancel", "cancel", "save", "past"):
            tab.send(name)
        assert tab.stored[KEY] == text or not unreadable
    assert warned == {True, False}


@pytest.mark.parametrize("language", [language.code for language in LANGUAGES])
@pytest.mark.slow
def test_whatever_is_tapped_the_pad_reloads_as_it_was(language: str) -> None:
    rng = random.Random(language)
    tab = Tab(language=language).upload(csv_of(*WORKED_ROUNDS[:10]))
    for _ in range(100):
        offered = offered_actions(tab.html)
        name = rng.choice(sorted({action.name for action in offered}))
        value = rng.choice([action.value for action in offered if action.name == name] + ["99"])
        tab.name() if name == "start" else tab.send(name, value)
        assert Tab(dict(tab.stored)).state.pad == tab.state.pad
