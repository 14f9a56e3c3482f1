"""What one card that a player chose says about their hand, if they have a given habit."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final, Literal, NamedTuple

from copas.bots.manners import (
    COPAS_ALARM,
    DISCARD_ORDERS,
    EARLY,
    SWEEP_ALARM,
    Discard,
    Follow,
    Lead,
    lapse_order,
)
from copas.bots.steady import is_safe_to_shed
from copas.engine.cards import ALL_COPAS, COPAS, SUITS, Card, Suit, count_copas
from copas.engine.legality import copas_ban, playable
from copas.engine.position import deck_for
from copas.engine.trick import Trick
from copas.engine.view import SeatView

Situation = Literal["lead", "discard", "follow"]
Habit = Lead | Discard | Follow

# For a habit that goes by a suit's length: the chance that a lone card's suit is the one chosen,
# and what each further card of the suit multiplies that by.
_SHORTEST: Final = (0.75, 0.4)
_LONGEST: Final = (0.1, 1.8)
_FRESH: Final = (0.6, 0.7)
_SUITS_HELD: Final = 3


class Clue(NamedTuple):
    """The habit plays this card with chance `base`, times the factor of each other card held."""

    base: float
    factors: dict[Card, float]  # 0 for a card that it would have played first; 1 is left out


@dataclass(frozen=True)
class Play:
    card: Card
    trick: Trick  # before the card
    live: frozenset[Card]  # held by anyone when the trick began
    rivals: list[Card]  # that the player may have held, and could have played instead
    later: frozenset[Card]  # those that they did hold, since they played them
    by_chance: float  # how likely a player who picks at random was to choose this card
    by_suit: float  # the same, for one who picks only the suit at random
    is_alarming: bool  # another player was on the way to all ten or the sweep

    @property
    def situation(self) -> Situation:
        if not self.trick.cards:
            return "lead"
        return "follow" if self.card.suit == self.trick.led else "discard"

    def clue(self, habit: Habit) -> Clue:
        if isinstance(habit, Follow):
            return self._follow(habit)
        return self._discard(habit) if self.trick.cards else self._lead(habit)

    def strays(self, habit: Habit) -> list[Clue]:
        """In a suit picked at random. A follower takes the trick or not at random."""
        if isinstance(habit, Follow):
            return [self._following(habit, sheds=sheds, base=0.5) for sheds in (False, True)]
        high = bool(self.trick.cards) or (habit == "high" and bool(self._fresh))
        return [self._by_length((self.by_suit, 1.0), high=high)]

    def lapse(self) -> Clue:
        return self._first_by(lapse_order)

    def _follow(self, habit: Follow) -> Clue:
        trick, top = self.trick, self.trick.winning_card
        is_last, is_clean = len(trick.cards) == trick.players - 1, not trick.copas
        held = sum(card.suit == top.suit and card not in trick.cards for card in self.live)
        sheds = {
            "never": False,
            "last": is_clean and is_last,
            "early": is_clean and (is_last or held >= EARLY),
            "fresh": is_safe_to_shed(trick, self.live),
        }[habit.shed]
        return self._following(habit, sheds=sheds)

    def _following(self, habit: Follow, *, sheds: bool, base: float = 1.0) -> Clue:
        trick, top = self.trick, self.trick.winning_card
        way = -1 if len(trick.cards) == trick.players - 1 or (habit.tops and not trick.copas) else 1

        def order(card: Card) -> tuple[int, int]:
            return (0, -card.strength) if sheds or top.beats(card) else (1, way * card.strength)

        return self._first_by(order)._replace(base=base)

    def _discard(self, habit: str) -> Clue:
        if habit in DISCARD_ORDERS:
            return self._first_by(DISCARD_ORDERS[habit])
        if self.card.is_copa:
            return self._first_by(lambda card: (card.is_copa, -card.strength))
        return self._by_length(_SHORTEST, high=True)

    def _lead(self, habit: str) -> Clue:
        card, live = self.card, self.live
        if habit in ("short", "long") and not card.is_copa:
            return self._by_length(_SHORTEST if habit == "short" else _LONGEST, high=False)
        if habit == "high" and card.suit in self._fresh:
            return self._by_length(_FRESH, high=True)
        ducks = sum(map(card.beats, live))
        shuns_copas = habit not in ("safe", "high")
        first = [
            rival
            for rival in self.rivals
            if any(other.beats(rival) for other in live)
            and (
                card.is_copa
                if shuns_copas and card.is_copa != rival.is_copa
                else sum(map(rival.beats, live)) < ducks
            )
        ]
        if habit == "high":
            first += [rival for rival in self.rivals if rival.suit in self._fresh]
        return Clue(1.0, dict.fromkeys(first, 0.0))

    @cached_property
    def _fresh(self) -> set[Suit]:
        """The plain suits that nobody had played."""
        played = {card.suit for card in deck_for(self.trick.players) if card not in self.live}
        return set(SUITS) - played - {COPAS}

    def _first_by(self, order: Callable[[Card], tuple[int, ...]]) -> Clue:
        place = order(self.card)
        return Clue(1.0, {rival: 0.0 for rival in self.rivals if order(rival) < place})

    def _by_length(self, chances: tuple[float, float], *, high: bool) -> Clue:
        alone, each_more = chances
        suit = (rival for rival in self.rivals if rival.suit == self.card.suit)
        return Clue(alone, {rival: each_more * (rival.beats(self.card) != high) for rival in suit})


def plays_of(view: SeatView, seat: int, possible: list[Card]) -> Iterator[Play]:
    """`possible` are the unseen cards that the seat may hold."""
    tricks = (*view.tricks, view.trick)
    live = frozenset((*view.hand, *view.unseen, *(c for trick in tricks for c in trick.cards)))
    played = [card for trick in tricks for player, card in trick.plays if player == seat]
    size, deck_size = view.hand_sizes[seat], len(deck_for(view.players))
    for number, (trick, card) in enumerate(zip(tricks, played, strict=False)):
        later = played[number + 1 :]
        before = Trick(trick.players, trick.leader, trick.cards[: trick.cards.index(card)])
        first, broken = len(live) == deck_size, count_copas(live) - before.copas < ALL_COPAS
        ban = copas_ban(view.rules, before.led, first_trick=first, broken=broken)
        rivals = [r for r in (*possible, *later) if r in playable((card, r), before.led, ban)]
        known = frozenset(later).intersection(rivals)
        choices = 1 + len(known) + (len(rivals) - len(known)) * size / max(len(possible), 1)
        chances = 1 / choices, 1 / min(choices, _SUITS_HELD)
        yield Play(card, before, live, rivals, known, *chances, _alarms(tricks[:number], seat))
        live = live.difference(trick.cards)


def _alarms(tricks: tuple[Trick, ...], seat: int) -> bool:
    takers = {trick.winner for trick in tricks}
    collectors = {trick.winner for trick in tricks if trick.copas}
    copas = sum(trick.copas for trick in tricks)
    sweeps = len(takers) == 1 and seat not in takers and len(tricks) >= SWEEP_ALARM
    return sweeps or (len(collectors) == 1 and seat not in collectors and copas >= COPAS_ALARM)
