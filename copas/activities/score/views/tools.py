"""Buttons for files and for the past games."""

import binascii

import htpy as h

from copas.activities.parts import controls
from copas.activities.score.game import Game
from copas.activities.score.sheets.rows import MAX_BYTES
from copas.activities.score.sheets.writer import file_name, write_sheet
from copas.activities.score.state import State
from copas.activities.score.views.messages import file_problem
from copas.i18n import Translator


def tools(state: State, t: Translator, *first: h.Node) -> h.Node:
    chooser = h.input(".unseen", type="file", data_action="import", data_limit=str(MAX_BYTES))
    past = len(state.pad.past)
    return h.div(".tools.stack")[
        controls.bar(
            *first,
            h.label(".button")[t("Import CSV"), chooser],
            past > 0 and controls.button(t("Past games ({n})", n=past), "past"),
        ),
        file_problem(state, t),
    ]


def export_button(game: Game, t: Translator) -> h.Node:
    content = binascii.b2a_base64(write_sheet(game, t), newline=False).decode()
    return h.button(
        ".button", type="button", data_download=content, data_file_name=file_name(game)
    )[t("Export CSV")]
