"""People's names, as they type them and as they are shown."""

import htpy as h

from copas.engine.scoresheet import MAX_NAME_LENGTH
from copas.i18n import Translator
from copas.records.roster import NAME_FIELDS, Roster
from copas.ui.words import Seats, player_number


def name_input(seat: int, name: str, **attributes: h.Attribute) -> h.VoidElement:
    """Enter moves on to the next field."""
    return h.input(
        type="text",
        name=NAME_FIELDS[seat],
        value=name,
        maxlength=MAX_NAME_LENGTH,
        autocapitalize="words",
        spellcheck="false",
        enterkeyhint="next",
        **attributes,
    )


def roster_seats(roster: Roster, t: Translator) -> Seats:
    """Whoever has no name has a number."""
    named = enumerate(roster.usable_names)
    return Seats(tuple(name or player_number(seat, t) for seat, name in named))


def typed_name(name: str) -> h.Element:
    """A browser must neither translate it nor let its direction spill."""
    return h.bdi(translate="no")[name]
