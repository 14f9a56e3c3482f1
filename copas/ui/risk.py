"""Who is near bursting."""

from functools import lru_cache

from copas.engine.cards import ALL_COPAS
from copas.engine.scoresheet import Scoresheet
from copas.ui.html_cache import KEPT


@lru_cache(KEPT)
def near_bursting(sheet: Scoresheet) -> tuple[int, ...]:
    """The seats that the next round could burst, found by scoring the costliest rounds."""
    if sheet.is_over:
        return ()
    seats = range(len(sheet.players))
    burst: set[int] = set()
    for seat in seats:
        all_ten = [ALL_COPAS * (other == seat) for other in seats]
        nine = [(ALL_COPAS - 1) * (other == seat) + (other == seats[seat - 1]) for other in seats]
        for copas, sweeper in ((all_ten, None), (all_ten, seat), (nine, None)):
            burst.update(sheet.add(copas, sweeper).burst)
    return tuple(sorted(burst))
