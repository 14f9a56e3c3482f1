"""Deals that everyone plays from the same seat, against the same frozen bots.

The reader's `plays` say all that happened. Each is a digit: the card's place in the hand as dealt.
"""

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import Final

from copas.bots.frozen import FROZEN_PLAYERS, NEWEST_FROZEN
from copas.engine.cards import Card, Cards, in_order
from copas.engine.names import GUESTS
from copas.engine.position import hand_size
from copas.engine.scoring import PENALTY
from copas.game.game import PERSON, Game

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
        # No seat has a level, as a level may change: `bot_card` plays for the others.
        return Game.begin(seed, _NAMES, [PERSON] * len(_NAMES))

    def bot_card(self, game: Game) -> Card:
        return FROZEN_PLAYERS[self.bot](game.round_.view(game.round_.turn))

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
        game = _at_readers_turn(deals, next_round(game) if game.round_.is_over else game)
        game = _at_readers_turn(deals, with_card(game, _hand_as_dealt(game)[int(digit)]))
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


def digit_of(card: Card, game: Game) -> str:
    return str(_hand_as_dealt(game).index(card))


def with_card(game: Game, card: Card) -> Game:
    return replace(game, round_=game.round_.play(card))


def next_round(game: Game) -> Game:
    return game.after(game.view(SEAT).move("deal"))


def played_out(deals: DealSet, game: Game) -> tuple[Game, str]:
    """The round's end with the bot in the reader's seat too, and its plays from there."""
    plays = ""
    while not (game := _at_readers_turn(deals, game)).round_.is_over:
        card = deals.bot_card(game)
        game, plays = with_card(game, card), plays + digit_of(card, game)
    return game, plays


@lru_cache(maxsize=4)
def bots_points(deals: DealSet) -> int:
    """What the bot scores in the reader's seat."""
    game, _ = played_out(deals, deals.opening())
    while not deals.has_ended(game):
        game, _ = played_out(deals, next_round(game))
    return final_points(game)


def final_points(game: Game) -> int:
    """Pending points count, as no round is left to erase them."""
    sheet = game.scored
    return sheet.totals[SEAT] + (PENALTY if sheet.pending == SEAT else 0)


def _at_readers_turn(deals: DealSet, game: Game) -> Game:
    while game.round_.turn != SEAT and not game.round_.is_over:
        game = with_card(game, deals.bot_card(game))
    return game


def _hand_as_dealt(game: Game) -> Cards:
    plays = game.round_.plays
    return in_order([*game.round_.hands[SEAT], *(plays[at] for at in game.places_of(SEAT))])
