"""The reader's statistics. A round or a game counts once: the first time that it ends."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from copas.activities.play.solo import level_of, reader_seat
from copas.activities.storage import Slot, expect, expect_below
from copas.game.game import Game, checked_level

_MAX_COUNT: Final = 10**9


class Tally(NamedTuple):
    games: int = 0
    won: int = 0
    lost: int = 0
    rounds: int = 0
    points: int = 0


class Counted(NamedTuple):
    """How much of the saved game, known by its seed, is already in the tallies."""

    seed: int
    rounds: int = 0
    result: bool = False


@dataclass(frozen=True)
class PlayRecord:
    tallies: Mapping[str, Tally] = field(default_factory=dict)  # by level
    counted: Counted | None = None

    def including(self, game: Game) -> "PlayRecord":
        if not game.round_.is_over:
            return self
        counted = self.counted
        if counted is None or counted.seed != game.seed:
            counted = Counted(game.seed)
        if counted.result:
            return self
        seat, level = reader_seat(game), level_of(game)
        sheet, tally = game.scored, self.tallies.get(level, Tally())
        if game.number > counted.rounds:
            points = sheet.rounds[-1].points[seat]
            tally = tally._replace(rounds=tally.rounds + 1, points=tally.points + points)
        if sheet.is_over:
            tally = tally._replace(
                games=tally.games + 1,
                won=tally.won + (seat in sheet.winners),
                lost=tally.lost + (seat in sheet.losers),
            )
        counted = Counted(game.seed, max(game.number, counted.rounds), sheet.is_over)
        return PlayRecord({**self.tallies, level: tally}, counted)


def _encode(record: PlayRecord) -> dict[str, Any]:
    return {
        "levels": {level: tally._asdict() for level, tally in record.tallies.items()},
        "counted": record.counted._asdict() if record.counted else None,
    }


def _decode(data: dict[str, Any]) -> PlayRecord:
    tallies = {
        checked_level(level): Tally(*(_count(tally[name]) for name in Tally._fields))
        for level, tally in data["levels"].items()
    }
    mark = data["counted"]
    if mark is None:
        return PlayRecord(tallies)
    seed, result = expect(mark["seed"], int), expect(mark["result"], bool)
    return PlayRecord(tallies, Counted(seed, _count(mark["rounds"]), result))


def _count(value: object) -> int:
    return expect_below(_MAX_COUNT + 1, value)


def _merge(brought: PlayRecord, here: PlayRecord) -> PlayRecord:
    """Tallies do not say which games they share, so each level keeps the fuller, never a sum."""
    tallies = dict(here.tallies)
    for level, tally in brought.tallies.items():
        tallies[level] = max(
            tallies.get(level, tally), tally, key=lambda each: (each.rounds, each.games)
        )
    counted = here.counted or brought.counted
    if counted and brought.counted and counted.seed == brought.counted.seed:
        counted = max(counted, brought.counted, key=lambda mark: (mark.result, mark.rounds))
    return PlayRecord(tallies, counted)


RECORD: Final = Slot("copas.play.record", 1, _encode, _decode, _merge)
