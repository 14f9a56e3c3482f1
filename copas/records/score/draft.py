"""A round while it is being tapped in."""

from dataclasses import dataclass, replace

from copas.engine.cards import ALL_COPAS
from copas.sheets.game import WrittenRound


@dataclass(frozen=True)
class Draft:
    typed: tuple[int | None, ...]  # by seat
    seat: int | None = 0  # whose number the next tap gives

    @classmethod
    def blank(cls, players: int) -> "Draft":
        return cls((None,) * players)

    @classmethod
    def of(cls, entry: WrittenRound) -> "Draft":
        return cls(entry.copas)

    @property
    def is_blank(self) -> bool:
        return set(self.typed) == {None}

    @property
    def placed(self) -> int:
        return sum(count or 0 for count in self.typed)

    @property
    def counts(self) -> tuple[int | None, ...]:
        """What was typed, and what follows from it: the last number, or zeros after ten."""
        left = ALL_COPAS - self.placed
        follows = left == 0 or (left > 0 and self.typed.count(None) == 1)
        return tuple(left if count is None and follows else count for count in self.typed)

    @property
    def copas(self) -> tuple[int, ...] | None:
        """The whole round, once it adds up."""
        known = tuple(count for count in self.counts if count is not None)
        return known if sum(known) == ALL_COPAS else None

    @property
    def cannot_add_up(self) -> bool:
        return self.copas is None and (self.placed > ALL_COPAS or None not in self.typed)

    def with_count(self, count: int) -> "Draft":
        if self.seat is None:
            return self
        typed = (*self.typed[: self.seat], count, *self.typed[self.seat + 1 :])
        draft = replace(self, typed=typed)
        if None not in self.typed:
            # Correcting a whole round: the taps run along it.
            return replace(draft, seat=self.seat + 1 if self.seat + 1 < len(typed) else None)
        # Even past ten, each tap is the next player's: a miscount must not overwrite a number.
        return replace(draft, seat=typed.index(None) if None in typed else None)

    def without_last(self) -> "Draft":
        """Rub out the chosen number or, if there is none, the last one typed."""
        filled = [seat for seat, count in enumerate(self.typed) if count is not None]
        if not filled:
            return self
        seat = self.seat if self.seat in filled else filled[-1]
        return Draft(tuple(None if at == seat else n for at, n in enumerate(self.typed)), seat)
