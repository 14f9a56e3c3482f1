"""Which row holds the names, and which columns are players. Sums overrule headings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from copas.engine.cards import ALL_COPAS
from copas.engine.errors import BadNames
from copas.engine.scoresheet import MAX_NAME_LENGTH, Scoresheet
from copas.engine.seats import PLAYER_COUNTS
from copas.sheets import vocabulary
from copas.sheets.cells import column_letter, is_date, read_number, read_text
from copas.sheets.report import BadSheet, Doubt, Omission, SheetFault, SheetNote
from copas.sheets.rows import SheetRow
from copas.sheets.vocabulary import TOTAL_WORDS, heads_rounds, is_label

Role = Literal["numbering", "sums", "dates", "dealers", "remarks"]

_HEADINGS: dict[Role, frozenset[str]] = {
    "sums": vocabulary.TOTAL_WORDS,
    "dates": vocabulary.DATE_WORDS,
    "dealers": vocabulary.DEALER_WORDS,
    "remarks": vocabulary.REMARK_WORDS,
}
# Under an unknown heading, this many rounds must count: one could be a slip in a player's column.
_PROOF_ROUNDS = 2
MOST_COLUMNS = 50


@dataclass(frozen=True)
class SheetColumns:
    names: tuple[str, ...]
    players: tuple[int, ...]  # by seat
    others: dict[int, Role]
    numbering: int | None
    notes: tuple[SheetNote, ...]


@dataclass(frozen=True)
class _Column:
    at: int
    heading: str
    cells: list[str]  # those of the rounds, without the empty ones

    @property
    def suggested(self) -> Role | None:
        if heads_rounds(self.heading):
            return "numbering"
        return next((role for role in _HEADINGS if is_label(self.heading, _HEADINGS[role])), None)

    @property
    def holds_copas(self) -> bool:
        return any(number.value for cell in self.cells if (number := read_number(cell)))

    def note(self, kind: Doubt | Omission) -> SheetNote:
        return SheetNote(kind, column=column_letter(self.at), cell=self.heading or self.cells[0])


def find_header(rows: Sequence[SheetRow]) -> int:
    """The index of the row that holds the players' names."""
    first = next((at for at, row in enumerate(rows) if _is_wide(row)), len(rows))
    if first == len(rows) or _could_be_a_round(rows[first]):
        return _short_header(rows, first)
    words = takewhile(lambda at: not _holds_scores(rows[at]), range(first + 1, len(rows)))
    candidates = [first, *(at for at in words if _is_wide(rows[at]))]
    if len(candidates) == 1 or heads_rounds(rows[candidates[-1]].texts[0]):
        return candidates[-1]
    # A title may be split over cells too. The names are the row that spans the scores.
    scores = [row for row in rows[candidates[-1] + 1 :] if row.numbers]
    used = max((max(row.cells) + 1 for row in scores), default=0)
    width = max((row.width for row in scores), default=0)
    fitting = [at for at in candidates if used <= max(rows[at].cells) + 1 <= width] or candidates
    # Or else the last of them, if a blank row sets it off from the title.
    if len(fitting) > 1 and rows[fitting[-1]].number == rows[fitting[-1] - 1].number + 1:
        raise BadSheet(
            SheetFault.TWO_HEADERS, rows[fitting[-1]].number, other=rows[fitting[-2]].number
        )
    return fitting[-1]


def _short_header(rows: Sequence[SheetRow], first_round: int) -> int:
    """A row with too few names, so that the refusal can say what it lacks."""
    for at, row in enumerate(rows[:first_round]):
        if len(row.cells) > 1 and not row.numbers:
            return at
    if first_round == len(rows):
        raise BadSheet(SheetFault.NO_HEADER, rows[0].number)
    raise BadSheet(SheetFault.ROUND_FOR_HEADER, rows[first_round].number)


def _is_wide(row: SheetRow) -> bool:
    return len(row.cells) >= PLAYER_COUNTS[0]


def _holds_scores(row: SheetRow) -> bool:
    return 2 * row.numbers >= len(row.cells) or row.makes_ten


def _could_be_a_round(row: SheetRow) -> bool:
    """Players may be called 7, 11 and 23, or 1, 2 and 3. But 1, 2, 3 and 4 make ten."""
    if row.numbers < len(row.cells) or all(text.startswith("'") for text in row.texts):
        return False
    values = [number.value for text in row.texts if (number := read_number(text))]
    counting = values == list(range(1, len(values) + 1))
    return row.makes_ten or (max(values) <= ALL_COPAS and not counting)


def has_names_in_rows(rows: Sequence[SheetRow]) -> bool:
    """Whether a few rows each start with a name, and it is their columns that make ten."""
    named = [
        row for row in rows if row.numbers == len(row.cells) - 1 > 0 and _starts_with_a_name(row)
    ]
    # The first may be a heading over round numbers.
    for players in (named, named[1:]):
        if len(players) in PLAYER_COUNTS:
            columns = {column for row in players for column in list(row.cells)[1:]}
            tens = [sum(row.total([at]) for row in players) == ALL_COPAS for at in columns]
            if 2 * sum(tens) >= len(tens):
                return True
    return False


def _starts_with_a_name(row: SheetRow) -> bool:
    first = row.texts[0]
    return not (read_number(first) or is_date(first) or is_label(first, TOTAL_WORDS))


def find_columns(header: SheetRow, rounds: Sequence[SheetRow], *, exported: bool) -> SheetColumns:
    """`rounds` are the rows below the header, without totals and footnotes."""
    columns = _used_columns(header, rounds)
    others: dict[int, Role] = {}
    if exported and columns[0].suggested == "numbering":
        others[columns[0].at] = "numbering"
    if rounds or not exported:
        for find in (_by_content, _empty, _counting, _not_needed, _only_words):
            left = [column for column in columns if column.at not in others]
            others |= dict(find(left, rounds, others))
    players = [column for column in columns if column.at not in others]
    for column in players:
        if not column.heading:
            raise BadSheet(SheetFault.UNNAMED, header.number, column=column_letter(column.at))
    names = _read_names(header, players)
    numbered = [column for column in columns if others.get(column.at) == "numbering"]
    # Beside a column that numbers the games, that of the rounds changes more often.
    numbering = max(numbered, key=lambda column: len(set(column.cells)), default=None)
    notes = [
        column.note(kind)
        for column in columns
        if (kind := _finding(column, others.get(column.at), players, numbering, exported))
    ]
    seats = tuple(column.at for column in players)
    return SheetColumns(names, seats, others, numbering.at if numbering else None, tuple(notes))


def _used_columns(header: SheetRow, rounds: Sequence[SheetRow]) -> list[_Column]:
    """Those with a heading, and any before them. Words further right are only remarks."""
    first, last = min(header.cells), max(header.cells)
    cells: dict[int, list[str]] = {at: [] for at in header.cells}
    for row in rounds:
        for at, cell in row.cells.items():
            if at < first or at in cells:
                cells.setdefault(at, []).append(cell)
            elif at < last:
                raise BadSheet(SheetFault.UNNAMED, header.number, column=column_letter(at))
            elif read_number(cell):
                raise BadSheet(SheetFault.STRAY, row.number, column=column_letter(at), cell=cell)
    if len(cells) > MOST_COLUMNS:
        raise BadSheet(SheetFault.PLAYERS, header.number, found=len(header.cells))
    return [_Column(at, header[at], cells[at]) for at in sorted(cells)]


# Each of these gives the columns among those `left` that it can tell are not players.
Found = Iterator[tuple[int, Role]]


def _by_content(left: list[_Column], rounds: Sequence[SheetRow], _: object) -> Found:
    """Under a label: dates, words, or a ten beside the copas of the first round."""
    for column in left:
        role = column.suggested
        if role == "numbering" and column.cells and all(map(is_date, column.cells)):
            yield column.at, "dates"
        elif role and not all(map(read_number, column.cells)):
            yield column.at, role
        elif role == "sums" and rounds and rounds[0].total([column.at]) == ALL_COPAS:
            beside = (each.at for each in left if each.at < column.at or each.suggested != role)
            if rounds[0].total(beside) >= ALL_COPAS:
                yield column.at, role


def _empty(left: list[_Column], rounds: Sequence[SheetRow], _: object) -> Found:
    """A label over nothing. It is a name only if it stands among the players, or they need it."""
    plain = [column.at for column in left if not column.suggested]
    spare = len(left) - PLAYER_COUNTS[0]
    for column in left:
        role = column.suggested
        dashes = role in ("dealers", "remarks") and set(column.cells) <= set("-–—")
        nickname = rounds and is_label(column.heading, vocabulary.NICKNAMES)
        if not role or nickname or (column.cells and not dashes):
            continue
        outside = not plain or not plain[0] < column.at < plain[-1]
        if role not in ("numbering", "sums") or (outside and (spare > 0 or column is left[0])):
            spare -= 1
            yield column.at, role


def _counting(left: list[_Column], rounds: Sequence[SheetRow], others: dict[int, Role]) -> Found:
    """Round numbers, first or last. Some programs count from 0."""
    if not left or any(role == "numbering" and at < left[0].at for at, role in others.items()):
        return
    for column in (left[0], left[-1]):
        rest = [other.at for other in left if other is not column]
        played = [row for row in rounds if any(row[at] for at in rest)] or list(rounds)
        if len(played) > 2 and not played[-1][column.at] and not played[-1].makes_ten:
            played.pop()  # totals with no label
        values = [row.total([column.at]) for row in played]
        if column is left[0] and column.suggested == "numbering" and column.cells:
            counts = values in (list(range(len(values))), list(range(1, len(values) + 1)))
        else:
            proof = [(row.total([column.at]), row.total(rest)) for row in played[:_PROOF_ROUNDS]]
            counts = proof == [(number + 1, ALL_COPAS) for number in range(_PROOF_ROUNDS)]
        if counts:
            yield column.at, "numbering"
            return


def _not_needed(left: list[_Column], rounds: Sequence[SheetRow], _: object) -> Found:
    """Numbers under a label are a player's copas, unless more rounds add up without them."""
    labelled = {each.at: each.suggested for each in left if each.suggested and each.holds_copas}
    rest = [column.at for column in left if column.at not in labelled]
    with_them = sum(row.total([*rest, *labelled]) == ALL_COPAS for row in rounds)
    without = sum(row.total(rest) == ALL_COPAS for row in rounds)
    if without > with_them or not with_them:
        yield from labelled.items()


def _only_words(left: list[_Column], rounds: Sequence[SheetRow], _: object) -> Found:
    """Words or dates under an unknown heading, beside whole rounds. An "x" may be a player's."""
    wordy = [
        column
        for column in left
        if any(len(cell) > 1 for cell in column.cells) and not any(map(read_number, column.cells))
    ]
    rest = [column.at for column in left if column not in wordy]
    if len(rest) in PLAYER_COUNTS and {row.total(rest) for row in rounds} - {0} == {ALL_COPAS}:
        for column in wordy:
            yield column.at, "dates" if all(map(is_date, column.cells)) else "remarks"


def _finding(
    column: _Column,
    role: Role | None,
    players: list[_Column],
    numbering: _Column | None,
    exported: bool,
) -> Doubt | Omission | None:
    played = any(player.holds_copas for player in players)
    if role is None:
        unfilled = played and not column.cells and len(players) > PLAYER_COUNTS[0]
        labelled = column.suggested and not column.holds_copas and not exported
        return Doubt.IDLE_PLAYER if unfilled or labelled else None
    if not column.cells:
        if column is numbering and not played:
            return None
        return Doubt.EMPTY_COLUMN if role in ("numbering", "sums") else Omission.COLUMN
    among_players = players[0].at < column.at < players[-1].at
    if column is numbering:
        only_zeros = not column.holds_copas and all(map(read_number, column.cells))
        if among_players or (column.heading and only_zeros):
            return Doubt.SPARE_COLUMN
        return None if column.suggested else Omission.COLUMN
    varies = role == "numbering" and len(set(column.cells)) > 1
    return Doubt.SPARE_COLUMN if varies or not column.suggested else Omission.COLUMN


def _read_names(header: SheetRow, players: list[_Column]) -> tuple[str, ...]:
    names = tuple(read_text(column.heading) for column in players)
    try:
        return Scoresheet(names).players
    except BadNames as error:
        if error.fault == "duplicate":
            raise BadSheet(SheetFault.DUPLICATE_NAME, header.number, name=error.name) from error
        if error.fault == "long":
            raise BadSheet(SheetFault.LONG_NAME, header.number, limit=MAX_NAME_LENGTH) from error
        raise BadSheet(SheetFault.PLAYERS, header.number, found=len(names)) from error
