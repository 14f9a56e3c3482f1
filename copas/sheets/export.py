"""The export, and its `#` rows: the version, house rules, first dealer and date."""

import csv
import io
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar

from copas.engine.names import MAX_SET_NAME_LENGTH
from copas.engine.notation import read_rules, write_rules
from copas.engine.rules import STANDARD
from copas.i18n import Translator
from copas.sheets.cells import CellNumber, read_number, read_text, write_text
from copas.sheets.game import WrittenGame
from copas.sheets.report import BadSheet, SheetFault
from copas.sheets.rows import SheetRow

Value = TypeVar("Value")

VERSION = 1
# The same in every language, so that any edition reads any export.
FORMAT = "#copas"
RULES = "#rules"
RULES_NAME = "#rules name"
FIRST_DEALER = "#first dealer"
DATE = "#date"
SET_ASIDE = "#set aside"
_KEYS = (FORMAT, RULES, RULES_NAME, FIRST_DEALER, DATE, SET_ASIDE)
_TOTALS = "Total"
_NAME_IN_FILE_NAME = 10


def write_sheet(game: WrittenGame, t: Translator) -> bytes:
    facts = {
        RULES: write_rules(game.rules),
        RULES_NAME: game.rules_name,
        FIRST_DEALER: game.players[game.first_dealer],
        DATE: game.started.isoformat() if game.started else "",
    }
    rounds = [[number, *entry.cells()] for number, entry in enumerate(game.entries, 1)]
    counted = len(game.sheet.rounds)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=t.within("what separates the cells of a CSV file", ","))
    writer.writerow([FORMAT, VERSION])
    writer.writerows([key, write_text(value)] for key, value in facts.items() if value)
    writer.writerow([t("Round"), *map(write_text, game.players)])
    writer.writerows(rounds[:counted])
    writer.writerow([_TOTALS, *game.sheet.totals])
    if game.set_aside:
        writer.writerows([[SET_ASIDE], *rounds[counted:]])
    # Without the byte-order mark, Excel misreads accents.
    return text.getvalue().encode("utf-8-sig")


def file_name(game: WrittenGame) -> str:
    """With each name and total, so that two games of one evening differ."""
    totals = zip(game.players, game.sheet.totals, strict=True)
    scores = (re.sub(r"\W", "", name)[:_NAME_IN_FILE_NAME] + str(total) for name, total in totals)
    return "-".join(["copas", *([str(game.started)] if game.started else []), *scores]) + ".csv"


def take_settings(rows: Sequence[SheetRow]) -> tuple[dict[str, SheetRow], list[SheetRow]]:
    """The settings by key, and the other rows."""
    found: dict[str, SheetRow] = {}
    others = []
    for row in map(_unpacked, rows):
        first = row.texts[0]
        key = first.casefold()
        if key in found:
            raise BadSheet(SheetFault.SETTING_AGAIN, row.number, key=key)
        if key in _KEYS:
            found[key] = row
        elif len(row.cells) == 1 and re.match(rf"{RULES}\b", key):
            # To pass over it as a comment would score the game by the wrong rules.
            raise BadSheet(SheetFault.SETTING, row.number, key=RULES, cell=first)
        else:
            others.append(row)
    if FORMAT in found:
        version = " ".join(found[FORMAT].texts[1:])
        if read_number(version) != CellNumber(VERSION):
            raise BadSheet(SheetFault.VERSION, found[FORMAT].number, cell=version)
    return found, others


def _unpacked(row: SheetRow) -> SheetRow:
    """A setting typed in by hand may not use the sheet's own separator."""
    key, *value = re.split("[,;]", row.texts[0], maxsplit=1)
    if len(row.cells) == 1 and value and key.casefold() in _KEYS:
        return replace(row, cells={0: key, 1: value[0].strip()})
    return row


def blank_game(players: tuple[str, ...], settings: Mapping[str, SheetRow]) -> WrittenGame:
    def read(key: str, parse: Callable[[str], Value]) -> Value | None:
        if key not in settings:
            return None
        row = settings[key]
        try:
            (value,) = row.texts[1:]
            return parse(read_text(value))
        except ValueError as error:
            raise BadSheet(
                SheetFault.SETTING, row.number, key=key, cell=" ".join(row.texts[1:])
            ) from error

    def seat(name: str) -> int:
        if name in players:
            return players.index(name)
        return [player.casefold() for player in players].index(name.casefold())

    return WrittenGame(
        players,
        read(RULES, lambda notation: read_rules(notation.lower())) or STANDARD,
        read(RULES_NAME, _short_name) or "",
        first_dealer=read(FIRST_DEALER, seat) or 0,
        started=read(DATE, date.fromisoformat),
    )


def _short_name(name: str) -> str:
    if len(name) > MAX_SET_NAME_LENGTH:
        raise ValueError(f"a name has at most {MAX_SET_NAME_LENGTH} characters")
    return name
