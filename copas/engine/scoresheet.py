"""A game's score, round by round, to the burst."""

import copy
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from copas.engine.base import Drawable
from copas.engine.cards import ALL_COPAS
from copas.engine.errors import BadNames, ImpossibleScore
from copas.engine.position import check_seat
from copas.engine.rules import STANDARD, Rules, check_rules
from copas.engine.scoring import ScoredRound, score_round
from copas.engine.seats import PLAYER_COUNTS, Duties, is_seat

MAX_NAME_LENGTH: Final = 100


@dataclass(frozen=True, init=False, repr=False)
class Scoresheet(Drawable):
    """An immutable score sheet for named players, in playing order.

    >>> sheet = Scoresheet(["Ana", "Rui", "Eva"], Rules(burst_at=11)).add([7, 3, 0]).add([4, 4, 2])
    >>> sheet.totals, sheet.winners, sheet.losers
    ((11, 7, 2), (2,), (0,))
    """

    players: tuple[str, ...]  #: Their names.
    rules: Rules
    first_dealer: int
    rounds: tuple[ScoredRound, ...]  #: Each has `copas`, `points`, `reasons` and `totals`.

    def __init__(
        self, players: Iterable[str], rules: Rules = STANDARD, *, first_dealer: int = 0
    ) -> None:
        names = _read_names(players)
        check_rules(rules)
        check_seat("first_dealer", first_dealer, len(names))
        vars(self).update(players=names, rules=rules, first_dealer=first_dealer, rounds=())

    @property
    def totals(self) -> tuple[int, ...]:
        """By seat, without pending points."""
        return self.rounds[-1].totals if self.rounds else (0,) * len(self.players)

    @property
    def pending(self) -> int | None:
        """The seat that owes a bonus round."""
        return self.rounds[-1].pending if self.rounds else None

    @property
    def duties(self) -> Duties:
        """Who deals, shuffles, cuts and leads in the next round."""
        players = len(self.players)
        return Duties((self.first_dealer + len(self.rounds)) % players, players)

    @property
    def burst(self) -> tuple[int, ...]:
        """Every seat at or past the limit. Only the highest of them lose."""
        return tuple(seat for seat, total in enumerate(self.totals) if total >= self.rules.burst_at)

    @property
    def is_over(self) -> bool:
        """Whether someone has burst."""
        return bool(self.burst)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the lowest total. Empty until someone bursts, and in a draw."""
        return self._decided_at(min(self.totals))

    @property
    def losers(self) -> tuple[int, ...]:
        """The seats with the highest total. Empty until someone bursts, and in a draw."""
        return self._decided_at(max(self.totals))

    def add(self, copas: Iterable[int], sweeper: int | None = None) -> "Scoresheet":
        """Score the next round from the copas that each seat took.

        >>> sheet = Scoresheet(["Ana", "Rui", "Eva"])
        >>> sheet.add([0, 10, 0]).pending, sheet.add([0, 10, 0], sweeper=1).totals
        (1, (10, 0, 10))
        """
        if not isinstance(copas, Iterable):
            raise ImpossibleScore("length", f"copas must be a list by seat, not {copas!r:.40}")
        taken = tuple(copas)
        self._check(taken, sweeper)
        line = score_round(
            taken, sweeper, totals=self.totals, pending=self.pending, rules=self.rules
        )
        return self._with_rounds((*self.rounds, line))

    def add_until_burst(self, rounds: Iterable[tuple[Iterable[int], int | None]]) -> "Scoresheet":
        """Add each `(copas, sweeper)` until someone bursts, in time linear in their number.

        >>> Scoresheet(["Ana", "Rui", "Eva"]).add_until_burst([([9, 1, 0], None)] * 99).totals
        (54, 6, 0)
        """
        lines = list(self.rounds)
        for copas, sweeper in rounds:
            latest = self._with_rounds(tuple(lines[-1:]))
            if latest.is_over:
                break
            lines.append(latest.add(copas, sweeper).rounds[-1])
        return self._with_rounds(tuple(lines))

    def _with_rounds(self, rounds: tuple[ScoredRound, ...]) -> "Scoresheet":
        sheet = copy.copy(self)
        vars(sheet).update(rounds=rounds)
        return sheet

    def _decided_at(self, total: int) -> tuple[int, ...]:
        if not self.is_over or len(set(self.totals)) == 1:
            return ()
        return tuple(seat for seat, theirs in enumerate(self.totals) if theirs == total)

    def _check(self, copas: tuple[int, ...], sweeper: int | None) -> None:
        players = len(self.players)
        if self.is_over:
            raise ImpossibleScore("game_over", "the game is over: someone has already burst")
        if len(copas) != players:
            raise ImpossibleScore("length", f"got {len(copas)} counts for {players} players")
        for count in copas:
            if type(count) is not int or not 0 <= count <= ALL_COPAS:
                raise ImpossibleScore("count", f"a player takes 0 to 10 copas, not {count!r:.40}")
        if sum(copas) != ALL_COPAS:
            raise ImpossibleScore("total", f"the copas add up to {sum(copas)}, not 10")
        if sweeper is None:
            return
        if not is_seat(sweeper, players):
            message = f"sweeper must be a seat from 0 to {players - 1}, not {sweeper!r:.40}"
            raise ImpossibleScore("seat", message)
        if copas[sweeper] != ALL_COPAS:
            message = f"a sweeper takes all 10 copas, but seat {sweeper} took {copas[sweeper]}"
            raise ImpossibleScore("sweep", message)

    def __repr__(self) -> str:
        rules = f", {self.rules!r}" if self.rules != STANDARD else ""
        dealer = f", first_dealer={self.first_dealer}" if self.first_dealer else ""
        text = f"Scoresheet({list(self.players)!r}{rules}{dealer})"
        for line in self.rounds:
            sweeper = "" if line.sweeper is None else f", sweeper={line.sweeper}"
            text += f".add({list(line.copas)}{sweeper})"
        return text


def _read_names(players: Iterable[str]) -> tuple[str, ...]:
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise BadNames("players", f"players must be a list of names, not {players!r:.40}")
    names = tuple(players)
    if len(names) not in PLAYER_COUNTS:
        raise BadNames("players", f"Copas is for 3, 4 or 5 players, not {len(names)}")
    for name in names:
        if not isinstance(name, str) or not name.strip():
            raise BadNames("empty", f"each player needs a name, not {name!r:.40}")
        if len(name) > MAX_NAME_LENGTH:
            raise BadNames("long", f"a name has at most {MAX_NAME_LENGTH} characters", name)
        if names.count(name) > 1:
            raise BadNames("duplicate", f"two players are called {name!r}", name)
    return names
