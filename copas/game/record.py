"""A game as its deals and plays, so that it needs no bot and no shuffle to open."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Final

from copas.engine.round import Round
from copas.game.game import Game, PastRound, blank_sheet

MAX_ROUNDS: Final = 500  # five players to 201 points need fewer than 150

Seating = tuple[Sequence[str], tuple[str | None, ...]]  # names and levels

# Another tab's every card brings the whole game again, and only its last round is new.
_read_round = lru_cache(maxsize=MAX_ROUNDS)(Round.from_text)


def rounds_of(game: Game) -> list[PastRound]:
    return [*game.earlier, PastRound(str(game.round_), game.skipped)]


def replayed(
    written: Iterable[tuple[str, int]],
    seating: Callable[[int], Seating],
    *,
    seed: int,
    rules_name: str,
    short: bool,
) -> Game:
    """The inverse of `rounds_of`. `seating` is given the number of players."""
    kept = [PastRound(*each) for each in written]
    if not 1 <= len(kept) <= MAX_ROUNDS:
        raise ValueError(f"a game has from 1 to {MAX_ROUNDS} rounds")
    rounds = [_read_round(each.text) for each in kept]
    names, levels = seating(rounds[0].players)
    sheet = blank_sheet(names, rounds[0], rounds_before=0)
    for number, (round_, each) in enumerate(zip(rounds, kept, strict=True), 1):
        due = (len(sheet.players), sheet.rules, sheet.duties.dealer)
        if sheet.is_over or (round_.players, round_.rules, round_.dealer) != due:
            raise ValueError(f"round {number} does not follow from the one before")
        if not 0 <= each.skipped <= _most_skipped(round_):
            raise ValueError(f"round {number} cannot have skipped {each.skipped} cards")
        if number < len(rounds):
            if not round_.is_over:
                raise ValueError(f"round {number} is unfinished")
            sheet = sheet.add(round_.copas, round_.sweeper)
    return Game(
        seed, levels, sheet, rounds[-1], kept[-1].skipped, tuple(kept[:-1]), rules_name, short
    )


def _most_skipped(round_: Round) -> int:
    return (len(round_.tricks) - 1) * round_.players if round_.is_over else 0
