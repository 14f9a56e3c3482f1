"""Score sheets from plain data, for questions and figures about scoring."""

from collections.abc import Iterable, Sequence

from copas.engine.cards import ALL_COPAS
from copas.engine.names import GUESTS
from copas.engine.rules import STANDARD, Rules
from copas.engine.scoresheet import Scoresheet
from copas.engine.scoring import copas_and_sweeper


def history(
    rounds: Iterable[str] = (), before: Sequence[int] = (), *, rules: Rules = STANDARD
) -> Scoresheet:
    """A sheet from lines such as "3 0 5 2", or "0 10* 0 0" for a sweep.

    `before` gives the totals to start from, which ordinary rounds must be able to reach.

    >>> history(["4 2 3 1"], before=[29, 3, 27, 41]).totals
    (33, 5, 30, 42)
    """
    lines = list(map(copas_and_sweeper, rounds))
    sheet = _reaching(before or [0] * len(lines[0][0]), rules)
    for copas, sweeper in lines:
        sheet = sheet.add(copas, sweeper)
    return sheet


def _reaching(totals: Sequence[int], rules: Rules) -> Scoresheet:
    """A sheet of ordinary rounds that add up to these totals."""
    sheet = Scoresheet(GUESTS[: len(totals)], rules)
    takers = [seat for seat, total in enumerate(totals) for _ in range(total)]
    rounds = len(takers) // ALL_COPAS
    for first in range(rounds):
        share = takers[first::rounds][:ALL_COPAS]
        sheet = sheet.add([share.count(seat) for seat in range(len(totals))])
    if sheet.totals != tuple(totals):
        raise ValueError(f"ordinary rounds of ten copas do not reach the totals {totals}")
    return sheet
