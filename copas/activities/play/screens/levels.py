"""The opponents' levels in words, and the reader's results against each."""

from typing import Final

import htpy as h

from copas.activities.play.advice import decimal
from copas.activities.play.record import Record
from copas.bots import LEVELS
from copas.i18n import Translator, mark

# Each level's name, and how it plays.
LEVEL_WORDS: Final = {
    "beginner": (mark("Beginners"), mark("They make a newcomer's mistakes.")),
    "steady": (mark("Steady players"), mark("They play sensibly, by rules of thumb.")),
    "expert": (mark("Experts"), mark("They count cards and play to the score.")),
}


def level_name(level: str, t: Translator) -> str:
    return t(LEVEL_WORDS[level][0])


def statistics(record: Record, t: Translator) -> h.Node:
    played = [(level, record.tallies[level]) for level in LEVELS if level in record.tallies]
    if not played:
        return None
    headings = (t("Opponents"), t("Games"), t("Won"), t("Lost"), t("Points a round"))
    return h.table(".record")[
        h.caption[t("Your results")],
        h.thead[h.tr[(h.th(scope="col")[heading] for heading in headings)]],
        h.tbody[
            (
                h.tr[
                    h.th(scope="row")[level_name(level, t)],
                    (h.td[count] for count in (tally.games, tally.won, tally.lost)),
                    h.td[decimal(tally.points / max(tally.rounds, 1), t)],
                ]
                for level, tally in played
            )
        ],
    ]
