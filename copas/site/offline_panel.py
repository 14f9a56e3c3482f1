"""The "keep for offline" panel. `static/offline.js` shows the parts that suit each state."""

import htpy as h
from babel.numbers import get_decimal_symbol
from markupsafe import Markup, escape

from copas.i18n import Translator

SIZES = {"done": "{done}", "total": "{total}"}  # left as they are by translation


def offline_panel(t: Translator, root: str) -> h.Element:
    notes = {
        "ready": t("The copy takes {total} MB on this device.", **SIZES),
        "keeping": t("Downloading. Keep this page open."),
        "kept": t("Copas is on this device ({total} MB) and works without a network.", **SIZES),
        "failed": t("The download failed. Check your connection and try again."),
        "full": t("There is not enough room on this device. Free some space and try again."),
        "unavailable": t(
            "This browser cannot keep a copy here. That needs an address that starts with https, "
            "and a window that is not private and allows site data. "
            "The site still works while you are online."
        ),
    }
    decimal = get_decimal_symbol(t.language.locale)
    return h.div(data_offline="", data_root=root, data_decimal=decimal)[
        h.noscript[h.p[t("Keeping a copy needs JavaScript.")]],
        h.div(role="status", tabindex="-1")[
            (h.p(_when(state))[_with_sizes(note)] for state, note in notes.items())
        ],
        h.progress(_when("keeping"), max=1, value=0, aria_label=t("Progress of the download")),
        h.p(_when("keeping"))[_with_sizes(t("{done} of {total} MB", **SIZES))],
        h.button(_when("ready failed full"), data_action="keep")[t("Keep for offline")],
        h.button(_when("kept full"), data_action="remove")[t("Remove the copy")],
    ]


def _when(states: str) -> dict[str, str | bool]:
    return {"data-when": states, "hidden": True}


def _with_sizes(sentence: str) -> Markup:
    """Only the browser knows the sizes, so each gets an element for the script to fill."""
    return escape(sentence).format(**{name: h.span(data_size=name) for name in SIZES})
