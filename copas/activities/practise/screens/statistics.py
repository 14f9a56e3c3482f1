"""The reader's results against each level."""

import htpy as h

from copas.bots import LEVELS
from copas.i18n import Translator
from copas.records.play.statistics import PlayRecord
from copas.ui.setting_words import level_name
from copas.ui.words import decimal


def statistics(record: PlayRecord, t: Translator) -> h.Node:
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
