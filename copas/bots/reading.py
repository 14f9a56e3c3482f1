"""What the others' plays say about their hands, and about how carefully they play.

A careful player who ducks with the five probably has no six. Only voids are taken as certain.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from copas.bots.steady import is_safe_to_shed, reply_order
from copas.engine.cards import ALL_COPAS, Card, count_copas
from copas.engine.legality import copas_ban, playable
from copas.engine.position import deck_for
from copas.engine.trick import Trick
from copas.engine.view import SeatView

# Kinds of player: how often one strays from steady play, and how common the kind is.
_KINDS: Final = ((0.02, 0.75), (0.3, 0.13), (1.0, 0.12))
_CERTAIN: Final = 256


@dataclass(frozen=True)
class HandReading:
    odds: dict[Card, int]  # of holding each unseen card: 0 only where a void forbids it
    slip_rate: float


@dataclass(frozen=True)
class _Clue:
    """One play, and the cards that a steady player would have played before it."""

    better: frozenset[Card]
    by_chance: float  # how likely a random player was to choose this card
    belied: bool  # the player has since played one of the better cards


def read_seat(view: SeatView, seat: int) -> HandReading:
    possible = [card for card in view.unseen if card.suit not in view.voids[seat]]
    clues = list(_clues(view, seat, possible))
    kinds = [_judge(clues, slip, possible, view.hand_sizes[seat]) for slip, _ in _KINDS]
    beliefs = [fit * common for (fit, _), (_, common) in zip(kinds, _KINDS, strict=True)]
    whole = math.fsum(beliefs)

    def expected(values: list[float]) -> float:
        return math.fsum(map(float.__mul__, beliefs, values)) / whole

    odds = dict.fromkeys(view.unseen, 0)
    for card in possible:
        odds[card] = max(1, round(_CERTAIN * expected([holds[card] for _, holds in kinds])))
    return HandReading(odds, expected([slip for slip, _ in _KINDS]))


def _judge(
    clues: list[_Clue], slip: float, possible: list[Card], size: int
) -> tuple[float, dict[Card, float]]:
    """How well one kind of player fits the clues, and its odds of holding each card."""
    fit, holds = 1.0, dict.fromkeys(possible, 1.0)
    for clue in clues:
        slipped = slip * clue.by_chance
        meant = 0.0 if clue.belied else (1 - slip) * _chance_of_none(clue.better, holds, size)
        fit *= meant + slipped
        for card in clue.better.intersection(holds):
            holds[card] *= slipped / (meant + slipped)
    return fit, holds


def _chance_of_none(cards: frozenset[Card], holds: dict[Card, float], size: int) -> float:
    """Roughly, that a hand of `size` drawn at these odds has none of the cards."""
    pool = math.fsum(holds.values())
    rest = math.fsum(odds for card, odds in holds.items() if card not in cards)
    chance = 1.0
    for drawn in range(size if rest < pool else 0):
        chance *= max(rest - drawn, 0.1 * rest / pool) / max(pool - drawn, 0.1)
    return chance


def _clues(view: SeatView, seat: int, possible: list[Card]) -> Iterator[_Clue]:
    tricks = (*view.tricks, view.trick)
    live = {*view.hand, *view.unseen, *(card for trick in tricks for card in trick.cards)}
    played = [card for trick in tricks for player, card in trick.plays if player == seat]
    size, deck_size = view.hand_sizes[seat], len(deck_for(view.players))
    for number, (trick, card) in enumerate(zip(tricks, played, strict=False)):
        later = played[number + 1 :]
        before = Trick(trick.players, trick.leader, trick.cards[: trick.cards.index(card)])
        first, broken = len(live) == deck_size, count_copas(live) - before.copas < ALL_COPAS
        ban = copas_ban(view.rules, before.led, first_trick=first, broken=broken)
        # Only a card that it could have played instead says anything.
        rivals = [r for r in (*possible, *later) if r in playable((card, r), before.led, ban)]
        known = len(set(later).intersection(rivals))
        choices = 1 + known + (len(rivals) - known) * size / max(len(possible), 1)
        better = _better_cards(card, rivals, before, live)
        yield _Clue(frozenset(better), 1 / choices, not set(later).isdisjoint(better))
        live.difference_update(trick.cards)


def _better_cards(card: Card, rivals: list[Card], trick: Trick, live: set[Card]) -> list[Card]:
    if trick.cards:
        shed = is_safe_to_shed(trick, live)
        place = reply_order(card, trick, shed=shed)
        return [rival for rival in rivals if reply_order(rival, trick, shed=shed) < place]
    ducks = sum(map(card.beats, live))
    return [
        rival
        for rival in rivals
        if sum(map(rival.beats, live)) < ducks and any(other.beats(rival) for other in live)
    ]
