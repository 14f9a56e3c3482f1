"""A score sheet as a CSV file to save."""

import htpy as h

from copas.i18n import Translator
from copas.sheets.export import file_name, write_sheet
from copas.sheets.game import WrittenGame
from copas.ui import controls


def export_button(game: WrittenGame, t: Translator) -> h.Node:
    return controls.download(t("Export CSV"), write_sheet(game, t), file_name(game), "text/csv")
