"""Which row holds the names, below any title."""

from collections.abc import Sequence
from itertools import takewhile

from copas.activities.score.sheets.cells import ROUND_WORDS, is_label, read_number
from copas.activities.score.sheets.errors import BadSheet
from copas.activities.score.sheets.rows import Row
from copas.engine.cards import ALL_COPAS
from copas.engine.seats import PLAYER_COUNTS


def find_header(rows: Sequence[Row]) -> int:
    """Its index in `rows`."""
    first = next((at for at, row in enumerate(rows) if _is_wide(row)), len(rows))
    if first == len(rows) or _could_be_a_round(rows[first]):
        return _short_header(rows, first)
    words = takewhile(lambda at: not _is_mostly_numbers(rows[at]), range(first + 1, len(rows)))
    candidates = [first, *(at for at in words if _is_wide(rows[at]))]
    if len(candidates) == 1 or _heads_round_numbers(rows[candidates[-1]]):
        return candidates[-1]
    # A title may be split over cells too. The names are the row that spans the scores.
    scores = [row for row in rows[candidates[-1] + 1 :] if row.numbers]
    used = max((max(row.cells) + 1 for row in scores), default=0)
    width = max((row.width for row in scores), default=0)
    fitting = [at for at in candidates if used <= max(rows[at].cells) + 1 <= width] or candidates
    # Or else the last of them, if a blank row sets it off from the title.
    if len(fitting) > 1 and rows[fitting[-1]].number == rows[fitting[-1] - 1].number + 1:
        raise BadSheet("two_headers", rows[fitting[-1]].number, other=rows[fitting[-2]].number)
    return fitting[-1]


def _short_header(rows: Sequence[Row], first_round: int) -> int:
    """A row with too few names, so that the refusal can say what it lacks."""
    for at, row in enumerate(rows[:first_round]):
        if len(row.cells) > 1 and not row.numbers:
            return at
    if first_round == len(rows):
        raise BadSheet("no_header", rows[0].number)
    raise BadSheet("round_for_header", rows[first_round].number)


def _is_wide(row: Row) -> bool:
    return len(row.cells) >= PLAYER_COUNTS[0]


def _heads_round_numbers(row: Row) -> bool:
    return is_label(row.texts[0], ROUND_WORDS)


def _is_mostly_numbers(row: Row) -> bool:
    return 2 * row.numbers >= len(row.cells)


def _could_be_a_round(row: Row) -> bool:
    """Players may be called 7, 11 and 23, or 1, 2 and 3. But 1, 2, 3 and 4 make ten."""
    if row.numbers < len(row.cells) or all(text.startswith("'") for text in row.texts):
        return False
    values = [number.value for text in row.texts if (number := read_number(text))]
    if ALL_COPAS in (sum(values), sum(values[1:])):
        return True
    return max(values) <= ALL_COPAS and values != list(range(1, len(values) + 1))
