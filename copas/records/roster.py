"""Who is at the real table, and with which deck: asked once, and known to each tool there."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Final

from copas import formulas
from copas.engine.cards import DECKS
from copas.engine.names import GUESTS
from copas.engine.scoresheet import MAX_NAME_LENGTH
from copas.engine.seats import PLAYER_COUNTS
from copas.formulas import Fact, any_of, equal, first, lookup, matched, when
from copas.i18n import Translator
from copas.records.storage import Slot, expect
from copas.records.typed_names import WORDS_FOR_YOU
from copas.ui.words import Seats, capitalised, player_number, the_player

NAME_FIELDS: Final = tuple(f"name{seat}" for seat in range(PLAYER_COUNTS[-1]))

# The teaching page judges names without Python, so only by as much as a pattern can tell.
_SHOWS: Final = (
    r"[^\0- \x7f-\xa0\xad\u034f\u115f\u1160\u180b-\u180f\u2000-\u200f\u2028-\u202f\u205f-\u206f"
    r"\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0]"
)
_YOU: Final = "|".join(
    "".join(f"[{char.upper()}{char.lower()}]" for char in word) for word in WORDS_FOR_YOU
)


@dataclass(frozen=True)
class Roster:
    """In a picture from the build, each field is a formula."""

    players: Fact[int] = 4
    deck: Fact[str] = ""  # empty until someone says
    names: tuple[Fact[str], ...] = ("",) * len(NAME_FIELDS)  # as typed; any may be empty

    @classmethod
    def from_fields(cls, fields: Fact[Mapping[str, Any]]) -> "Roster":
        names = tuple(lookup(fields, field, "") for field in NAME_FIELDS)
        return cls(lookup(fields, "players", 4), lookup(fields, "deck", ""), names)

    @property
    def count(self) -> int:
        """`players`, for an activity that always has Python."""
        return expect(self.players, int)

    def fields(self) -> dict[str, Any]:
        names = dict(zip(NAME_FIELDS, self.names, strict=True))
        return {"players": self.players, "deck": self.deck, **names}

    def with_typed(self, fields: Fact[Mapping[str, str]]) -> "Roster":
        """A seat that the form leaves out keeps its name, in case that player comes back."""
        typed = zip(NAME_FIELDS, self.names, strict=True)
        names = (lookup(fields, field, name) for field, name in typed)
        return replace(self, names=tuple(map(_within_limit, names)))

    def is_refused(self, seat: int) -> Fact[bool]:
        """Whether this name means "you", or repeats an earlier one."""
        *earlier, name = map(_what_shows, self.names[: seat + 1])
        repeats = (equal(name, other) for other in earlier)
        return when(name, any_of([matched(name, f"^({_YOU})$"), *repeats]), False)

    def name_at(self, seat: int) -> Fact[str]:
        """Empty if it is blank or refused."""
        name = self.names[seat]
        return when(_what_shows(name), when(self.is_refused(seat), "", _trimmed(name)), "")

    def seats(self, players: int, t: Translator) -> Seats:
        """Whoever has no name has a number."""
        named = map(self.name_at, range(players))
        shown = (when(name, name, player_number(seat, t)) for seat, name in enumerate(named))
        return Seats(tuple(map(str, shown)))

    def subject(self, seat: int, t: Translator) -> Fact[str]:
        """The name at the start of a sentence."""
        name = self.name_at(seat)
        known = ((equal(name, guest), capitalised(the_player(guest, t))) for guest in GUESTS)
        return when(name, first(known, name), capitalised(the_player(player_number(seat, t), t)))


def _trimmed(name: Fact[str]) -> Any:
    return matched(name, r"([^ ](?:.*[^ ])?)")


def _what_shows(name: Fact[str]) -> Any:
    return matched(name, f"({_SHOWS}(?:.*{_SHOWS})?|$)")


def _within_limit(name: Fact[str]) -> Fact[str]:
    """The form's own fields hold no more."""
    return name[:MAX_NAME_LENGTH] if isinstance(name, str) else name


def _decode(data: dict[str, Any]) -> Roster:
    too_long = any(len(expect(data[field], str)) > MAX_NAME_LENGTH for field in NAME_FIELDS)
    if too_long or expect(data["players"], int) not in PLAYER_COUNTS:
        raise ValueError("not a table of 3 to 5 names")
    if data["deck"] not in ("", *DECKS):
        raise ValueError("no such deck")
    return Roster.from_fields(data)


ROSTER = Slot("copas.company", 1, Roster.fields, _decode)

STORED_ROSTER: Final = Roster.from_fields(
    formulas.stored(
        ROSTER.key,
        {
            "version": str(ROSTER.version),
            "players": "|".join(map(str, PLAYER_COUNTS)),
            "deck": f'"({"|".join(DECKS)})?"',
            **dict.fromkeys(NAME_FIELDS, rf'"([^"\\]|\\["\\]){{0,{MAX_NAME_LENGTH}}}"'),
        },
    )
)


def stored_roster(stored: Mapping[str, str]) -> Roster:
    return ROSTER.read(stored) or Roster()


def roster_as_stored(roster: Roster) -> dict[str, Fact[str]]:
    return {ROSTER.key: formulas.as_json({"version": ROSTER.version, **roster.fields()})}
