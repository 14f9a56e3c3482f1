"""The reader's name, and a link that carries it with their plays."""

import htpy as h

from copas.activities.daily.state import DailyPage
from copas.engine.names import MAX_SET_NAME_LENGTH
from copas.i18n import Translator
from copas.records.daily.links import write_link
from copas.records.links import for_anyone
from copas.ui import controls


def sending_form(state: DailyPage, t: Translator, title: str, about: str, label: str) -> h.Element:
    """A challenge or, after someone else's, the comparison."""
    link = write_link(state.deals, *state.showings, state.own_showing)
    return h.form(".sending.stack", method="dialog", data_action="name", data_on_input="name")[
        h.h3[title],
        h.p[about],
        h.label(".stack")[
            t("Your name (optional)"),
            h.input(
                type="text",
                name="name",
                value=state.typed_name,
                maxlength=MAX_SET_NAME_LENGTH,
                autocomplete="given-name",
            ),
        ],
        controls.copy_link(for_anyone("daily", link, state.site), t, label),
    ]
