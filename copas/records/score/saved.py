"""The pad in the browser's storage."""

from dataclasses import asdict
from datetime import date
from functools import lru_cache
from typing import Any, Final

from copas.engine.cards import ALL_COPAS
from copas.engine.names import tidy_name
from copas.records.rule_set import RuleSet
from copas.records.score.draft import Draft
from copas.records.score.merging import merge_pads
from copas.records.score.pad import MAX_PAD_ROUNDS, PLACES, Correction, Lineup, Pad, rule_set_of
from copas.records.storage import Slot, expect, expect_below
from copas.sheets.game import WrittenGame, WrittenRound

MAX_PAD_LENGTH: Final = 2_000_000  # over 8,000 games, and it leaves room for all else that is kept
_MARKS: Final = "0123456789X"  # a round has one for each seat's copas
_SWEPT: Final = "S"
_CACHED: Final = 4096  # years of games repeat the same rounds


def _encode(pad: Pad) -> dict[str, Any]:
    return {
        "game": pad.game and _encode_game(pad.game),
        "draft": pad.draft and asdict(pad.draft),
        "correction": pad.correction and asdict(pad.correction),
        "lineup": pad.lineup and asdict(pad.lineup),
        "past": _encode_past(pad.past),
    }


@lru_cache(1)  # each tap saves the pad, and few change its past
def _encode_past(past: tuple[WrittenGame, ...]) -> tuple[dict[str, Any], ...]:
    return tuple(map(_encode_game, past))


def _encode_game(game: WrittenGame) -> dict[str, Any]:
    return {
        "players": game.players,
        **rule_set_of(game).fields(),
        "dealer": game.first_dealer,
        "started": game.started and game.started.isoformat(),
        "rounds": " ".join(map(_encode_round, game.entries)),
    }


@lru_cache(_CACHED)
def _encode_round(entry: WrittenRound) -> str:
    marks = (_SWEPT if seat == entry.sweeper else _MARKS[n] for seat, n in enumerate(entry.copas))
    return "".join(marks)


def _decode(data: dict[str, Any]) -> Pad:
    past = tuple(_decode_game(game, data["version"]) for game in expect(data["past"], list))
    lineup = None if data["lineup"] is None else _decode_lineup(data["lineup"])
    if data["game"] is None:
        if lineup and lineup.amends:
            raise ValueError("there is no game to amend")
        return Pad(lineup=lineup, past=past)
    game = _decode_game(data["game"], data["version"])
    draft = None if data["draft"] is None else _decode_draft(data["draft"], game)
    correction = None
    if data["correction"] is not None:
        index = expect_below(len(game.entries), data["correction"]["index"])
        correction = Correction(index, _decode_draft(data["correction"]["draft"], game))
    return Pad(game, draft, correction, lineup, past)


def _decode_game(data: dict[str, Any], version: int) -> WrittenGame:
    if version == 1:
        rounds = tuple(_decode_listed_round(*each) for each in expect(data["rounds"], list))
    else:
        rounds = tuple(map(_decode_round, expect(data["rounds"], str).split()))
    expect_below(MAX_PAD_ROUNDS + 1, len(rounds))
    rule_set = RuleSet.from_fields(data)
    return WrittenGame(
        tuple(tidy_name(expect(name, str)) for name in expect(data["players"], list)),
        rule_set.rules,
        rule_set.name,
        data["dealer"],
        rounds,
        None if data["started"] is None else date.fromisoformat(data["started"]),
    )


@lru_cache(_CACHED)
def _decode_round(marks: str) -> WrittenRound:
    copas = tuple(map(_MARKS.index, marks.replace(_SWEPT, _MARKS[ALL_COPAS])))
    return WrittenRound(copas, marks.index(_SWEPT) if _SWEPT in marks else None)


def _decode_listed_round(copas: list[object], sweeper: object) -> WrittenRound:
    return WrittenRound(tuple(expect(count, int) for count in copas), _maybe_below(PLACES, sweeper))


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


PAD = Slot("copas.score", 2, _encode, _decode, merge_pads)


def outgrows(after: Pad, before: Pad) -> bool:
    """A game under way can always be finished, and a past one deleted."""
    has_more = len(after.games) > len(before.games)
    return has_more and len(PAD.write(after)[PAD.key]) > MAX_PAD_LENGTH
