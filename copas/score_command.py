"""`copas score`: a CSV sheet in, its result out. It loads none of the site's toolchain."""

import json
import os
import re
import sys
from pathlib import Path
from typing import TextIO

from copas.activities.score.standing import bonus_owed, set_aside_text
from copas.engine.scoresheet import Scoresheet
from copas.i18n import SOURCE_LANGUAGE, translator
from copas.sheets.reader import read_sheet
from copas.sheets.report import BadSheet
from copas.sheets.rows import MAX_BYTES
from copas.ui import narration
from copas.ui.house_rules import differences
from copas.ui.words import Seats

# Controls would drive the terminal, and direction marks would reorder the line.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def score(file: str, *, as_json: bool) -> int:
    """Print the result and give the exit status."""
    t = translator(SOURCE_LANGUAGE.code)
    try:
        report = read_sheet(_first_bytes(file))
    except (OSError, BadSheet) as error:
        cause = error.strerror if isinstance(error, OSError) else error.note.text(t)
        _print([f"copas: {file}: {cause}"], sys.stderr)
        return 1
    game, sheet = report.game, report.game.sheet
    notes = [*(doubt.text(t) for doubt in report.doubts), set_aside_text(game, t)]
    _print([f"copas: {file}: {note}" for note in notes if note], sys.stderr)
    if as_json:
        lines = [json.dumps(_result(sheet))]
    else:
        played = t.plural("After {n} round:", "After {n} rounds:", len(sheet.rounds))
        ending = narration.game_result(sheet, Seats(sheet.players), t)
        standing = ending or [bonus_owed(sheet, t), t("Nobody has burst yet.")]
        lines = [*differences(sheet.rules, t), played, *_totals(sheet), *filter(None, standing)]
    try:
        _print(lines, sys.stdout)
    except BrokenPipeError:
        # Python would otherwise complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _first_bytes(file: str) -> bytes:
    """Just enough to tell that a file is too large, however large it is."""
    if file == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with Path(file).open("rb") as opened:
        return opened.read(MAX_BYTES + 1)


def _result(sheet: Scoresheet) -> dict[str, object]:
    names = sheet.players
    return {
        "players": names,
        "totals": sheet.totals,
        "pending": None if sheet.pending is None else names[sheet.pending],
        "winners": [names[seat] for seat in sheet.winners],
        "losers": [names[seat] for seat in sheet.losers],
    }


def _totals(sheet: Scoresheet) -> list[str]:
    # The number comes first because a name's width on a terminal cannot be known.
    return [f"{total:5}  {name}" for name, total in zip(sheet.players, sheet.totals, strict=True)]


def _print(lines: list[str], stream: TextIO) -> None:
    encoding = stream.encoding or "utf-8"
    for line in lines:
        safe = _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], line)
        print(safe.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
