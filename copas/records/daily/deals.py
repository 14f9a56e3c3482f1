"""Deals that everyone plays from the same seat, against the same frozen bots.

The reader's `plays` say all that happened. Each is a digit: the card's place in the hand as dealt.
"""

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Final

from copas.bots.frozen import FROZEN_PLAYERS, NEWEST_FROZEN
from copas.engine.cards import Card, in_order
from copas.engine.names import GUESTS
from copas.engine.position import hand_size
from copas.engine.scoring import PENALTY
from copas.game.game import PERSON, Game
from copas.game.moves import Move

SEAT: Final = 0
SEEDS: Final = range(2**31)
ROUND_COUNTS: Final = (1, 3)
_NAMES: Final = (GUESTS[-1], *GUESTS[:3])  # the reader's is never shown
_TRICKS: Final = hand_size(len(_NAMES))


class UnknownBot(ValueError):
    """Perhaps one that a later release has."""


@dataclass(frozen=True)
class DealSet:
    origin: date | int  # a day, or a challenge's seed
    rounds: int = 1
    bot: str = NEWEST_FROZEN

    def __post_init__(self) -> None:
        if self.bot not in FROZEN_PLAYERS:
            raise UnknownBot(f"{self.bot!r:.40} is not a frozen player")
        if self.rounds not in ((1,) if self.day else ROUND_COUNTS):
            raise ValueError(f"these deals cannot have {self.rounds} rounds")
        if not self.day and self.origin not in SEEDS:
            raise ValueError(f"a seed is from 0 to {SEEDS[-1]}")

    @property
    def day(self) -> date | None:
        return self.origin if isinstance(self.origin, date) else None

    @property
    def length(self) -> int:
        """How many cards the reader plays in all."""
        return self.rounds * _TRICKS

    def opening(self) -> Game:
        origin = self.origin
        seed = SEEDS.stop + origin.toordinal() if isinstance(origin, date) else origin
        return Game.begin(seed, _NAMES, [PERSON, *[self.bot] * (len(_NAMES) - 1)])

    def has_ended(self, game: Game) -> bool:
        return game.round_.is_over and game.number == self.rounds


@dataclass(frozen=True)
class Showing:
    """How one person played a whole set of deals."""

    plays: str
    name: str = ""


def read_day(text: str) -> date:
    day = date.fromisoformat(text)
    if day.isoformat() != text:
        raise ValueError(f"write a day as YYYY-MM-DD, not {text!r}")
    return day


# Every picture of a comparison, or of a page of results, asks for the same games.
@lru_cache(maxsize=128)
def replayed(deals: DealSet, plays: str) -> Game:
    """The game after these plays and the bots' replies. Raises ValueError for an illegal one."""
    if len(plays) > deals.length or not re.fullmatch("[0-9]*", plays):
        raise ValueError(f"the plays are up to {deals.length} digits")
    game = deals.opening()
    for digit in plays:
        game = _at_readers_turn(_next_round(game) if game.round_.is_over else game)
        card = in_order([*game.round_.hands[SEAT], *_played(game)])[int(digit)]
        game = _at_readers_turn(game.after(Move(SEAT, game.turn_id, card)))
    return game


def are_legal(deals: DealSet, plays: str) -> bool:
    try:
        replayed(deals, plays)
    except ValueError:
        return False
    return True


def check_finished(deals: DealSet, plays: str) -> None:
    if not deals.has_ended(replayed(deals, plays)):
        raise ValueError(f"these deals take {deals.length} plays, not {len(plays)}")


def plays_after(plays: str, game: Game) -> str:
    """The earlier rounds of `plays`, followed by the reader's cards in this round of `game`."""
    played = _played(game)
    dealt = in_order([*game.round_.hands[SEAT], *played])
    return plays[: (game.number - 1) * _TRICKS] + "".join(str(dealt.index(c)) for c in played)


@lru_cache(maxsize=4)
def played_by_bot(deals: DealSet) -> Game:
    """The finished game, with the bot in the reader's seat too."""
    game = deals.opening()
    while not deals.has_ended(game):
        game = _next_round(game) if game.round_.is_over else game.after(game.bot_move(deals.bot))
    return game


def final_points(game: Game) -> int:
    """Pending points count, as no round is left to erase them."""
    sheet = game.scored
    return sheet.totals[SEAT] + (PENALTY if sheet.pending == SEAT else 0)


def _at_readers_turn(game: Game) -> Game:
    while game.is_bots_turn:
        game = game.after(game.bot_move())
    return game


def _next_round(game: Game) -> Game:
    return game.after(game.view(SEAT).move("deal"))


def _played(game: Game) -> list[Card]:
    tricks = (*game.round_.tricks, game.round_.trick)
    return [card for trick in tricks for seat, card in trick.plays if seat == SEAT]
