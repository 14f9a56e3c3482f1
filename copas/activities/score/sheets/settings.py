"""The rows of an export that are not scores: its version, house rules, first dealer and date."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import TypeVar

from copas.activities.parts.rule_set import RuleSet
from copas.activities.score.game import Game
from copas.activities.score.sheets.cells import Number, read_number, read_text
from copas.activities.score.sheets.errors import BadSheet
from copas.activities.score.sheets.rows import Row
from copas.engine.notation import read_rules
from copas.engine.rules import STANDARD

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


@dataclass(frozen=True)
class Settings:
    rows: dict[str, Row]  # by key

    def blank_game(self, players: tuple[str, ...]) -> Game:
        rules = self._read(RULES, read_rules) or STANDARD
        return Game(
            players,
            self._read(RULES_NAME, lambda name: RuleSet(rules, name)) or RuleSet(rules),
            first_dealer=self._read(FIRST_DEALER, players.index) or 0,
            started=self._read(DATE, date.fromisoformat),
        )

    def _read(self, key: str, parse: Callable[[str], Value]) -> Value | None:
        if key not in self.rows:
            return None
        row = self.rows[key]
        try:
            (value,) = row.texts[1:]
            return parse(read_text(value))
        except ValueError as error:
            raise BadSheet("setting", row.number, key=key, cell=" ".join(row.texts[1:])) from error


def take_settings(rows: Sequence[Row]) -> tuple[Settings, list[Row]]:
    """The settings, and the rows that are neither settings nor comments."""
    found: dict[str, Row] = {}
    others = []
    for row in map(_unpacked, rows):
        first = row.texts[0]
        key = first.casefold()
        if key in found:
            raise BadSheet("setting_again", row.number, key=key)
        if key in _KEYS:
            found[key] = row
        elif len(row.cells) == 1 and re.match(rf"{RULES}\b", key):
            # To pass over it as a comment would score the game by the wrong rules.
            raise BadSheet("setting", row.number, key=RULES, cell=first)
        elif not (first.startswith("# ") and len(row.cells) == 1):
            others.append(row)
    if FORMAT in found:
        version = " ".join(found[FORMAT].texts[1:])
        if read_number(version) != Number(VERSION):
            raise BadSheet("version", found[FORMAT].number, cell=version)
    return Settings(found), others


def _unpacked(row: Row) -> Row:
    """A setting typed in by hand may not use the sheet's own separator."""
    key, *value = re.split("[,;]", row.texts[0], maxsplit=1)
    if len(row.cells) == 1 and value and key.casefold() in _KEYS:
        return replace(row, cells={0: key, 1: value[0].strip()})
    return row
