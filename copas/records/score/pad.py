"""Everything that the pad remembers, and the changes that can be made to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from copas.engine.scoresheet import MAX_NAME_LENGTH
from copas.engine.seats import PLAYER_COUNTS
from copas.records.roster import NAME_FIELDS, Roster
from copas.records.rule_set import RuleSet
from copas.records.score.draft import Draft
from copas.records.typed_names import look_alike, typed_name
from copas.sheets.game import WrittenGame, WrittenRound

MAX_PAD_ROUNDS = 500
PLACES = PLAYER_COUNTS[-1]


@dataclass(frozen=True)
class Lineup:
    """The form of names, as it has been filled in so far."""

    names: tuple[str, ...] = ("",) * PLACES  # by field, exactly as typed
    dealer: int | None = None  # the first: a field or, if it amends, a seat as it was. None draws
    amends: bool = False  # corrects the open game, rather than starting another
    rescores: bool = False  # moves that game to the table's present house rules

    @classmethod
    def next_after(cls, game: WrittenGame) -> "Lineup":
        return cls((*game.players, *cls().names)[:PLACES])

    @classmethod
    def of(cls, roster: Roster) -> "Lineup":
        return cls((*roster.names[: roster.players], *cls().names)[:PLACES])

    @classmethod
    def amending(cls, game: WrittenGame) -> "Lineup":
        return cls(cls.next_after(game).names, game.first_dealer, amends=True)

    @property
    def filled(self) -> dict[int, str]:
        """The names by field, without the empty ones."""
        return {at: tidy for at, name in enumerate(self.names) if (tidy := typed_name(name))}

    def fields_by_seat(self, game: WrittenGame | None) -> list[int]:
        """Where each player of the amended game now stands, and after them the other fields."""
        old = game.players if game and self.amends else ()
        moved = places_kept(old, [*map(typed_name, self.names)])
        renamed = {at: at for at in range(PLACES) if at not in moved and at not in moved.values()}
        known = moved | renamed
        free = (at for at in range(PLACES) if at not in known.values())
        return [known[seat] if seat in known else next(free) for seat in range(PLACES)]

    def with_fields(self, fields: Mapping[str, str]) -> "Lineup":
        # One character too many is kept, so that a long name is refused and not cut.
        names = (fields.get(field, "")[: MAX_NAME_LENGTH + 1] for field in NAME_FIELDS)
        dealer = {str(at): at for at in range(PLACES)}.get(fields.get("dealer", ""))
        return replace(self, names=tuple(names), dealer=dealer, rescores="rescores" in fields)


def places_kept(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """From the old place to the new, for each name that stays: it is the same person."""
    places: dict[int, int] = {}
    # Equal names first, as a game from a file may have two that look alike.
    for is_same in (str.__eq__, look_alike):
        for (seat, was), (at, name) in product(enumerate(old), enumerate(new)):
            if name and seat not in places and at not in places.values() and is_same(was, name):
                places[seat] = at
    return places


def deals_passed(game: WrittenGame) -> int:
    """How far the deal has moved on, in a game that is not over."""
    return 0 if game.sheet.is_over else len(game.entries)


def rule_set_of(game: WrittenGame) -> RuleSet:
    return RuleSet(game.rules, game.rules_name)


@dataclass(frozen=True)
class Correction:
    index: int
    draft: Draft


@dataclass(frozen=True)
class Pad:
    game: WrittenGame | None = None
    draft: Draft | None = None  # the next round, once begun
    correction: Correction | None = None  # an earlier round, shown in place of the next
    lineup: Lineup | None = None  # the form of names, shown in place of the game
    past: tuple[WrittenGame, ...] = ()  # the last put away comes first

    @property
    def games(self) -> tuple[WrittenGame, ...]:
        return (self.game, *self.past) if self.game else self.past

    @property
    def has_unfinished_round(self) -> bool:
        return bool(self.correction or (self.draft and not self.draft.is_blank))

    @property
    def open_draft(self) -> Draft | None:
        """The round on show, if any."""
        if self.game is None or self.lineup:
            return None
        if self.correction:
            return self.correction.draft
        if self.game.sheet.is_over:
            return None
        return self.draft or Draft.blank(len(self.game.players))

    @property
    def open_index(self) -> int:
        if self.correction:
            return self.correction.index
        return len(self.game.entries) if self.game else 0

    def with_draft(self, draft: Draft) -> "Pad":
        if self.correction:
            return replace(self, correction=Correction(self.correction.index, draft))
        return replace(self, draft=draft)

    def with_entry(self, game: WrittenGame, entry: WrittenRound) -> "Pad":
        """Write down the round on show. A correction leaves the half-entered next round alone."""
        draft = self.draft if self.correction else None
        return replace(
            self, game=game.with_round(self.open_index, entry), draft=draft, correction=None
        )

    def opening(self, game: WrittenGame) -> "Pad":
        """The game that was open joins the past ones, unless it had no rounds."""
        put_away = (self.game,) if self.game and self.game.entries else ()
        return Pad(game, past=put_away + self.past)

    def without_past(self, index: int) -> "Pad":
        return replace(self, past=self.past[:index] + self.past[index + 1 :])
