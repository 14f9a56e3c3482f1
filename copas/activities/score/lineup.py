"""The form of names, as it has been filled in so far."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from copas.activities.parts.names import tidy_name
from copas.activities.score.game import Game
from copas.engine.scoresheet import MAX_NAME_LENGTH
from copas.engine.seats import PLAYER_COUNTS

PLACES = PLAYER_COUNTS[-1]


@dataclass(frozen=True)
class Lineup:
    names: tuple[str, ...] = ("",) * PLACES  # by field, exactly as typed
    dealer: int | None = None  # a field; None to draw one
    amends: bool = False  # corrects the open game, rather than starting another
    rescores: bool = False  # moves that game to the table's present house rules

    @classmethod
    def next_after(cls, game: Game) -> "Lineup":
        return cls((*game.players, *cls().names)[:PLACES])

    @classmethod
    def amending(cls, game: Game) -> "Lineup":
        return cls(cls.next_after(game).names, game.first_dealer, amends=True)

    @property
    def filled(self) -> dict[int, str]:
        """The names by field, without the empty ones."""
        return {at: tidy for at, name in enumerate(self.names) if (tidy := tidy_name(name))}

    def with_fields(self, fields: Mapping[str, str]) -> "Lineup":
        # One character too many is kept, so that a long name is refused and not cut.
        names = (fields.get(f"name{at}", "")[: MAX_NAME_LENGTH + 1] for at in range(PLACES))
        dealer = {str(at): at for at in range(PLACES)}.get(fields.get("dealer", ""))
        return replace(self, names=tuple(names), dealer=dealer, rescores="rescores" in fields)
