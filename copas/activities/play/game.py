"""A game against the bots: its deals and plays, and the moves that carry it on or take it back."""

import random
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from copas import bots
from copas.activities.parts.rule_set import RuleSet
from copas.activities.parts.words import GUESTS, Seats
from copas.bots.expert import is_settled
from copas.engine.cards import Card
from copas.engine.round import Round
from copas.engine.rules import STANDARD
from copas.engine.scoresheet import Scoresheet

READER: Final = 0
SEEDS: Final = range(2**31)
SHORT_BURST_AT: Final = 18  # about five rounds, for four beginners
_SHUFFLE: Final = 99  # the place in a round that seeds its deal; plays have places 0 to 39


class PastRound(NamedTuple):
    """Kept as text, so that saving a long game costs no more than joining strings."""

    text: str
    skipped: int


@dataclass(frozen=True)
class Game:
    seed: int
    level: str
    sheet: Scoresheet  # the rounds before this one
    round_: Round
    skipped: int = 0  # the cards at this round's end that were played out unseen
    earlier: tuple[PastRound, ...] = ()  # empty for a round on its own, whatever its sheet
    rules_name: str = ""
    short: bool = False  # its limit is the short game's, and no house rule

    @classmethod
    def begin(cls, seed: int, players: int, level: str, rule_set: RuleSet) -> "Game":
        first = Round.deal(_seed_at(seed, 0, _SHUFFLE), players=players, rules=rule_set.rules)
        sheet = blank_sheet(first, rounds_before=0)
        return cls(seed, level, sheet, first, rules_name=rule_set.name)

    @classmethod
    def begin_short(cls, seed: int, rule_set: RuleSet) -> "Game":
        """A first game: four players, easy opponents, and a low limit on top of these rules."""
        rules = replace(rule_set.rules, burst_at=min(SHORT_BURST_AT, rule_set.rules.burst_at))
        return replace(cls.begin(seed, 4, "beginner", replace(rule_set, rules=rules)), short=True)

    @property
    def seats(self) -> Seats:
        return Seats(self.sheet.players, READER)

    @property
    def rule_set(self) -> RuleSet:
        """The house rules to show, which leave out a short game's limit."""
        rules = self.sheet.rules
        shown = replace(rules, burst_at=STANDARD.burst_at) if self.short else rules
        return RuleSet(shown, self.rules_name)

    @property
    def number(self) -> int:
        """This round's, from 1."""
        return len(self.sheet.rounds) + 1

    @property
    def scored(self) -> Scoresheet:
        """The sheet with this round on it, once it is over."""
        round_ = self.round_
        return self.sheet.add(round_.copas, round_.sweeper) if round_.is_over else self.sheet

    @property
    def is_over(self) -> bool:
        return self.scored.is_over

    @property
    def is_readers_turn(self) -> bool:
        return self.round_.turn == READER and not self.round_.is_over

    @property
    def is_settled(self) -> bool:
        """Cards are left, but none can change the score."""
        return not self.round_.is_over and is_settled(self.round_.view(READER))

    @property
    def reader_plays(self) -> list[int]:
        """The places, among this round's plays, of the cards that the reader played."""
        tricks = (*self.round_.tricks, self.round_.trick)
        seats = [seat for trick in tricks for seat, _ in trick.plays]
        seen = seats[: len(seats) - self.skipped]
        return [place for place, seat in enumerate(seen) if seat == READER]

    @property
    def can_undo(self) -> bool:
        return bool(self.earlier or self.reader_plays)

    def chance(self) -> random.Random:
        """Depends only on the move's place, so an undo or a reload meets the same reply."""
        return random.Random(_seed_at(self.seed, len(self.sheet.rounds), len(self.round_.plays)))

    def play(self, card: Card) -> "Game":
        return replace(self, round_=self.round_.play(card))

    def play_as(self, level: str) -> "Game":
        """A bot of this level plays one card for whoever is to play."""
        view = self.round_.view(self.round_.turn)
        return self.play(bots.choose(level, view, self.sheet, self.chance()))

    def play_out(self) -> "Game":
        game = self
        while not game.round_.is_over:
            game = game.play_as("steady")
        return replace(game, skipped=sum(map(len, self.round_.hands)))

    def deal_next(self) -> "Game":
        sheet = self.scored
        round_ = Round.deal(
            _seed_at(self.seed, len(sheet.rounds), _SHUFFLE),
            players=self.round_.players,
            dealer=sheet.duties.dealer,
            rules=sheet.rules,
        )
        earlier = (*self.earlier, PastRound(str(self.round_), self.skipped))
        return replace(self, sheet=sheet, round_=round_, skipped=0, earlier=earlier)

    def undo(self) -> "Game":
        """The game just before the reader's latest card, or before the round was played out."""
        if self.skipped:
            return self.rewind(-self.skipped)
        if places := self.reader_plays:
            return self.rewind(places[-1])
        return self.after_round(len(self.earlier) - 1).undo()

    def rewind(self, plays: int) -> "Game":
        return replace(self, round_=self.round_.rewind(plays), skipped=0)

    def after_round(self, index: int) -> "Game":
        """The game as it stood when an earlier round ended."""
        text, skipped = self.earlier[index]
        round_ = Round.from_text(text)
        sheet = blank_sheet(round_, rounds_before=index)
        for line in self.sheet.rounds[:index]:
            sheet = sheet.add(line.copas, line.sweeper)
        earlier = self.earlier[:index]
        return replace(self, sheet=sheet, round_=round_, skipped=skipped, earlier=earlier)

    def continues(self, other: "Game") -> bool:
        """Whether this is `other`, at the same point or further on."""
        index, played = len(other.earlier), len(other.round_.plays)
        if (self.seed, self.level, self.earlier[:index]) != (
            other.seed,
            other.level,
            other.earlier,
        ):
            return False
        then = self.after_round(index) if index < len(self.earlier) else self
        return str(then.round_.rewind(played)) == str(other.round_)

    def alone(self) -> "Game":
        """This round with the score that it was played at, and no way back to the others."""
        return replace(self, earlier=())


def blank_sheet(round_: Round, *, rounds_before: int) -> Scoresheet:
    """The empty sheet of a game in which the deal reaches this round's dealer at that point."""
    if round_.dealer is None:
        raise ValueError("a game needs a full deal")
    # The reader's own name is never shown: `Seats` says "You".
    names = (GUESTS[-1], *GUESTS[: round_.players - 1])
    first_dealer = (round_.dealer - rounds_before) % round_.players
    return Scoresheet(names, round_.rules, first_dealer=first_dealer)


def checked_level(level: object) -> str:
    if level not in bots.LEVELS:
        raise ValueError(f"{level!r:.40} is not a level")
    return str(level)


def checked_seed(seed: int) -> int:
    if seed not in SEEDS:
        raise ValueError(f"a seed is from 0 to {SEEDS[-1]}")
    return seed


def _seed_at(seed: int, round_index: int, place: int) -> int:
    return (seed * 10_000 + round_index) * 100 + place
