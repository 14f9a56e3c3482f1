"""A game as a CSV file that opens in a spreadsheet and reads back the same."""

import csv
import io

from copas.activities.score.game import Game
from copas.activities.score.sheets import settings
from copas.activities.score.sheets.cells import write_text
from copas.engine.notation import write_rules
from copas.i18n import Translator

# Like the settings' keys, this is part of the format.
_TOTALS = "Total"


def write_sheet(game: Game, t: Translator) -> bytes:
    facts = {
        settings.RULES: write_rules(game.rule_set.rules),
        settings.RULES_NAME: game.rule_set.name,
        settings.FIRST_DEALER: game.players[game.first_dealer],
        settings.DATE: game.started.isoformat() if game.started else "",
    }
    rounds = [[number, *entry.cells()] for number, entry in enumerate(game.entries, 1)]
    counted = len(game.sheet.rounds)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([settings.FORMAT, settings.VERSION])
    writer.writerows([key, write_text(value)] for key, value in facts.items() if value)
    writer.writerow([t("Round"), *map(write_text, game.players)])
    writer.writerows(rounds[:counted])
    writer.writerow([_TOTALS, *game.sheet.totals])
    if game.set_aside:
        writer.writerows([[settings.SET_ASIDE], *rounds[counted:]])
    # Without the byte-order mark, Excel misreads accents.
    return text.getvalue().encode("utf-8-sig")


def file_name(game: Game) -> str:
    return f"copas-{game.started}.csv" if game.started else "copas.csv"
