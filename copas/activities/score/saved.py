"""The pad in the browser's storage."""

from dataclasses import asdict
from datetime import date
from typing import Any

from copas.activities.parts.rule_set import RuleSet
from copas.activities.score.draft import Draft
from copas.activities.score.merging import merge_pads
from copas.activities.score.pad import MAX_PAD_ROUNDS, PLACES, Correction, Lineup, Pad, rule_set_of
from copas.activities.storage import Slot, expect, expect_below
from copas.engine.cards import ALL_COPAS
from copas.engine.names import tidy_name
from copas.sheets.game import WrittenGame, WrittenRound


def _encode(pad: Pad) -> dict[str, Any]:
    return {
        "game": pad.game and _encode_game(pad.game),
        "draft": pad.draft and asdict(pad.draft),
        "correction": pad.correction and asdict(pad.correction),
        "lineup": pad.lineup and asdict(pad.lineup),
        "past": [_encode_game(game) for game in pad.past],
    }


def _encode_game(game: WrittenGame) -> dict[str, Any]:
    return {
        "players": game.players,
        **rule_set_of(game).fields(),
        "dealer": game.first_dealer,
        "started": game.started and game.started.isoformat(),
        "rounds": game.entries,
    }


def _decode(data: dict[str, Any]) -> Pad:
    past = tuple(map(_decode_game, expect(data["past"], list)))
    lineup = None if data["lineup"] is None else _decode_lineup(data["lineup"])
    if data["game"] is None:
        if lineup and lineup.amends:
            raise ValueError("there is no game to amend")
        return Pad(lineup=lineup, past=past)
    game = _decode_game(data["game"])
    draft = None if data["draft"] is None else _decode_draft(data["draft"], game)
    correction = None
    if data["correction"] is not None:
        index = expect_below(len(game.entries), data["correction"]["index"])
        correction = Correction(index, _decode_draft(data["correction"]["draft"], game))
    return Pad(game, draft, correction, lineup, past)


def _decode_game(data: dict[str, Any]) -> WrittenGame:
    rounds = expect(data["rounds"], list)
    expect_below(MAX_PAD_ROUNDS + 1, len(rounds))
    rule_set = RuleSet.from_fields(data)
    return WrittenGame(
        tuple(tidy_name(expect(name, str)) for name in expect(data["players"], list)),
        rule_set.rules,
        rule_set.name,
        data["dealer"],
        tuple(
            WrittenRound(
                tuple(expect(count, int) for count in copas), _maybe_below(PLACES, sweeper)
            )
            for copas, sweeper in rounds
        ),
        None if data["started"] is None else date.fromisoformat(data["started"]),
    )


def _decode_draft(data: dict[str, Any], game: WrittenGame) -> Draft:
    players = len(game.players)
    typed = tuple(_maybe_below(ALL_COPAS + 1, count) for count in _list_of(players, data["typed"]))
    return Draft(typed, _maybe_below(players, data["seat"]))


def _decode_lineup(data: dict[str, Any]) -> Lineup:
    return Lineup(
        tuple(expect(name, str) for name in _list_of(PLACES, data["names"])),
        _maybe_below(PLACES, data["dealer"]),
        expect(data["amends"], bool),
        expect(data["rescores"], bool),
    )


def _list_of(length: int, value: object) -> list[Any]:
    items = expect(value, list)
    if len(items) != length:
        raise ValueError(f"expected {length} items, not {len(items)}")
    return items


def _maybe_below(limit: int, value: object) -> int | None:
    return None if value is None else expect_below(limit, value)


PAD = Slot("copas.score", 1, _encode, _decode, merge_pads)
