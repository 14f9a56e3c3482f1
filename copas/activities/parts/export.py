"""A score sheet as a CSV file to save."""

import binascii

import htpy as h

from copas.i18n import Translator
from copas.sheets.export import file_name, write_sheet
from copas.sheets.game import WrittenGame


def export_button(game: WrittenGame, t: Translator) -> h.Node:
    content = binascii.b2a_base64(write_sheet(game, t), newline=False).decode()
    return h.button(
        ".button", type="button", data_download=content, data_file_name=file_name(game)
    )[t("Export CSV")]
