"""People's names, as they type them and as they are shown."""

import htpy as h

from copas.engine.scoresheet import MAX_NAME_LENGTH
from copas.formulas import Fact
from copas.records.roster import NAME_FIELDS


def name_input(seat: int, name: Fact[str], **attributes: h.Attribute) -> h.VoidElement:
    """Enter moves on to the next field."""
    return h.input(
        type="text",
        name=NAME_FIELDS[seat],
        value=str(name),
        maxlength=MAX_NAME_LENGTH,
        autocapitalize="words",
        spellcheck="false",
        enterkeyhint="next",
        **attributes,
    )


def typed_name(name: str) -> h.Element:
    """A browser must neither translate it nor let its direction spill."""
    return h.bdi(translate="no")[name]
