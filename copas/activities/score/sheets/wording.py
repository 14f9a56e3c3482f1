"""Sentences for what the reader found in a file."""

from copas.activities.score.sheets.errors import BadSheet, SheetFault
from copas.activities.score.sheets.reader import Reading
from copas.i18n import Translator, mark

_CAUSES: dict[SheetFault, str] = {
    "too_large": mark("The file is over 1 MB, which is too large for a score sheet."),
    "workbook": mark(
        "This is a workbook or an archive, not a CSV file. In your spreadsheet, save it as CSV."
    ),
    "not_text": mark("This file is not readable text. In your spreadsheet, save it as CSV UTF-8."),
    "empty": mark("The file is empty: it has no names and no rounds."),
    "open_quote": mark("A quotation mark is opened and never closed."),
    "long_cell": mark("A cell is far too long. Look for a quotation mark that is never closed."),
    "no_header": mark(
        "There is no row of names. A sheet starts with 3 to 5 names, separated by commas,"
        " semicolons or tabs."
    ),
    "round_for_header": mark(
        "This looks like a round, but the players' names must come first. If these are names,"
        " put an apostrophe before each."
    ),
    "two_headers": mark("Either this row or row {other} could be the names. Remove the other one."),
    "header_again": mark("The names appear again. A file holds one game, with one row of names."),
    "players": mark("Copas is for 3, 4 or 5 players, but the number of names here is {found}."),
    "unnamed": mark("Column {column} is in use but has no player's name."),
    "stray": mark("Column {column} holds “{cell}”, but has no player's name above it."),
    "long_name": mark("A name can have at most {limit} characters."),
    "duplicate_name": mark("Two players are called “{name}”. Give each a different name."),
    "count": mark("{name} has “{cell}”, which is not a number of copas from 0 to 10."),
    "star": mark("{name} has “{cell}”, but a star marks a sweep, which takes all 10 copas."),
    "sum": mark("The copas add up to {found}, but a round has 10."),
    "running_totals": mark(
        "The copas add up to 20, not 10, so these look like running totals. Each row must hold"
        " only the copas taken in that round."
    ),
    "numbering": mark(
        "This round is numbered “{cell}” where {expected} was expected. Look for a round that is"
        " missing, repeated or out of order."
    ),
    "after_burst": mark(
        "The game had already ended at row {other}, where {name} burst with {found}. Remove the"
        " later rounds or, for a higher limit such as 101, add a row with the cells {key} and"
        " b101."
    ),
    "not_over": mark(
        "The rounds below are set aside, but nobody has burst. Remove this row to count them."
    ),
    "totals_cell": mark("The total for {name} is “{cell}”, which is not a whole number."),
    "totals": mark(
        "The total for {name} is {found}, but the rounds give {expected}. Correct the rounds, or"
        " remove this row."
    ),
    "too_many_rounds": mark("The pad holds at most {limit} rounds in a game."),
    "version": mark("This sheet is in format “{cell}”, which this version of Copas cannot read."),
    "setting": mark("“{cell}” is not a valid value for {key}."),
    "setting_again": mark("{key} is given twice."),
}


def sheet_refusal(error: BadSheet, t: Translator) -> str:
    return _at_row(error.row, t(_CAUSES[error.fault], **error.facts), t)


def reading_notes(reading: Reading, t: Translator) -> list[str]:
    if reading.summed_row is None:
        return []
    note = t("These totals only add up the copas. The scores differ, as all ten were taken.")
    return [_at_row(reading.summed_row, note, t)]


def _at_row(row: int | None, sentence: str, t: Translator) -> str:
    return sentence if row is None else t("Row {row}: {sentence}", row=row, sentence=sentence)
