"""What the reader says of a file. Each kind of fact has its sentence as its value."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from copas.i18n import Translator, mark
from copas.sheets.game import WrittenGame

_QUOTED_LENGTH = 40


class SheetFault(Enum):
    """Why a file is refused."""

    TOO_LARGE = mark("The file is over 1 MB, which is too large for a score sheet.")
    WORKBOOK = mark(
        "This is a workbook or an archive, not a CSV file. In your spreadsheet, save it as CSV."
    )
    NOT_TEXT = mark("This file isn't readable text. In your spreadsheet, save it as CSV UTF-8.")
    EMPTY = mark("The file is empty: it has no names and no rounds.")
    OPEN_QUOTE = mark("A quotation mark is opened and never closed.")
    LONG_CELL = mark("A cell is far too long. Look for a quotation mark that's never closed.")
    ONE_COLUMN = mark(
        "Every row is one cell, so the whole sheet is in one column. In your spreadsheet, split"
        " it with “Text to Columns” and save it again."
    )
    NAMES_IN_ROWS = mark(
        "The players seem to be listed down the side. Names go across the top, with a row for"
        " each round."
    )
    NO_HEADER = mark(
        "There's no row of names. A sheet starts with 3 to 5 names, separated by commas, semicolons"
        " or tabs."
    )
    ROUND_FOR_HEADER = mark(
        "This looks like a round, but the players' names must come first. If these are names,"
        " put an apostrophe before each."
    )
    TWO_HEADERS = mark("Either this row or row {other} could be the names. Remove the wrong one.")
    HEADER_AGAIN = mark("The names appear again. A file holds one game, with one row of names.")
    PLAYERS = mark("Copas is for 3, 4 or 5 players, but this sheet names {found}.")
    UNNAMED = mark("Column {column} is in use but has no player's name.")
    STRAY = mark("Column {column} holds “{cell}”, but has no player's name above it.")
    LONG_NAME = mark("A name can have at most {limit} characters.")
    DUPLICATE_NAME = mark("Two players are called “{name}”. Give each a different name.")
    COUNT = mark("{name} has “{cell}”, which isn't a number of copas from 0 to 10.")
    STAR = mark("{name} has “{cell}”, but a star marks a sweep, which takes all 10 copas.")
    SUM = mark("The copas add up to {found}, but a round has 10.")
    RUNNING_TOTALS = mark(
        "The copas add up to 20, not 10, so these look like running totals. Each row must hold"
        " only the copas taken in that round."
    )
    NUMBERING = mark(
        "This round is numbered “{cell}” instead of {expected}. Look for a round that's missing,"
        " repeated or out of order."
    )
    NUMBERING_AGAIN = mark(
        "The rounds are numbered from 1 again. A file holds one game, so put each game in its own"
        " file."
    )
    NEWEST_FIRST = mark(
        "The dates run backwards. The order affects the score, so put the first round at the top."
    )
    AFTER_BURST = mark(
        "The game had already ended at row {other}, where {name} burst with {found}. Remove the"
        " later rounds or, for a higher limit such as 101, add a row with the cells {key} and"
        " b101."
    )
    NOT_OVER = mark(
        "The rounds below are set aside, but nobody has burst. Remove this row to count them."
    )
    TOTALS_CELL = mark("The total for {name} is “{cell}”, which isn't a whole number.")
    TOTALS = mark(
        "The total for {name} is {found}, but the rounds give {expected}. Correct the rounds, or"
        " remove this row."
    )
    TOO_MANY_ROUNDS = mark("The pad holds at most {limit} rounds in a game.")
    VERSION = mark("This sheet is in format “{cell}”, which this version of Copas can't read.")
    SETTING = mark("“{cell}” isn't a valid value for {key}.")
    SETTING_AGAIN = mark("{key} appears twice.")


class Doubt(Enum):
    """The file was scored, but its writer may have meant another score or another name."""

    WORDS = mark("“{cell}” was left out. Check that it doesn't change the score.")
    SWEEP = mark("“{cell}” was left out. To score a sweep, write 10* in place of 10.")
    RULES = mark(
        "“{cell}” was left out. For house rules, such as a limit of 31, add a row with the cells"
        " {key} and b31."
    )
    EMPTY_COLUMN = mark(
        "Column {column}, “{cell}”, is empty, so it doesn't count as a player. If it should, write"
        " 0 in it."
    )
    SPARE_COLUMN = mark(
        "Column {column}, “{cell}”, doesn't count as a player, because the rounds add up without"
        " it."
    )
    IDLE_PLAYER = mark(
        "Column {column}, “{cell}”, holds no copas but counts as a player. If it shouldn't, remove"
        " it."
    )
    SECOND_GAME = mark(
        "The rounds go on after the totals in row {other}, and are counted as the same game. If"
        " another game starts here, give it its own file."
    )
    DATE_ORDER = mark(
        "“{cell}” may be earlier than the date above it. Rounds are scored from top to bottom."
    )
    RUNNING_TOTAL = mark(
        "The total for {name} is “{cell}”, but the rounds so far give {expected}. The score comes"
        " from the copas, where a sweep is written 10*."
    )
    ACCENTS = mark(
        "A name was read as “{name}”. If its accents are wrong, save the file again as CSV UTF-8."
    )
    TOTALS_OR_ROUND = mark("This row was taken as the totals. If it's a round, give it a number.")
    COLUMN_SUMS = mark(
        "These totals only add up the copas. The real scores differ, because someone took all ten."
    )


class Omission(Enum):
    """Something was left out that has no bearing on the score."""

    WORDS = mark("“{cell}” was left out.")
    COLUMN = mark("Column {column}, “{cell}”, doesn't count as a player.")
    UNPLAYED = mark("The rounds from here on have no copas, so they were left out.")
    TOTALS = mark("This row was taken as the totals.")


@dataclass(frozen=True, init=False)
class SheetNote:
    """`row` is counted as a spreadsheet counts it. It is None for a column or the whole file."""

    kind: SheetFault | Doubt | Omission
    row: int | None
    facts: Mapping[str, str | int]

    def __init__(
        self, kind: SheetFault | Doubt | Omission, row: int | None = None, **facts: str | int
    ) -> None:
        vars(self).update(kind=kind, row=row, facts=facts)

    def text(self, t: Translator) -> str:
        sentence = t(self.kind.value, **{name: _quoted(fact) for name, fact in self.facts.items()})
        if self.row is None:
            return sentence
        return t("Row {row}: {sentence}", row=self.row, sentence=sentence)


class BadSheet(ValueError):
    def __init__(self, fault: SheetFault, row: int | None = None, **facts: str | int) -> None:
        self.note = SheetNote(fault, row, **facts)
        super().__init__(f"{fault.name} at row {row}")


@dataclass(frozen=True)
class SheetReport:
    """How a file was taken: whatever is not in the game, or checked against it, has a note."""

    game: WrittenGame
    states_rules: bool
    notes: tuple[SheetNote, ...]

    @property
    def doubts(self) -> list[SheetNote]:
        return [note for note in self.notes if isinstance(note.kind, Doubt)]

    @property
    def omissions(self) -> list[SheetNote]:
        return [note for note in self.notes if isinstance(note.kind, Omission)]


def _quoted(fact: str | int) -> str:
    text = str(fact)
    return text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…"
