"""What there is to cheer or to groan at when a round ends."""

from typing import Final, Literal, NamedTuple

from copas.engine.cards import ALL_COPAS
from copas.engine.scoresheet import Scoresheet
from copas.i18n import Translator, mark
from copas.ui.words import Seats, capitalised, points_count

HighlightKind = Literal["win", "burst", "sweep", "all-ten", "survived"]

# For the reader, and for anyone else.
_SENTENCES: Final[dict[HighlightKind, tuple[str, str]]] = {
    "win": (mark("You win with {points}!"), mark("{name} wins with {points}.")),
    "burst": (mark("You burst with {points}."), mark("{name} bursts with {points}.")),
    "sweep": (mark("You take every trick!"), mark("{name} takes every trick!")),
    "all-ten": (mark("You take all ten copas!"), mark("{name} takes all ten copas!")),
    "survived": (mark("You survive the bonus round!"), mark("{name} survives the bonus round!")),
}


class Highlight(NamedTuple):
    kind: HighlightKind
    seat: int
    sentence: str


def highlights_of(sheet: Scoresheet, seats: Seats, t: Translator) -> list[Highlight]:
    """Of the sheet's last round. The one that matters most to the reader comes first."""
    line = sheet.rounds[-1]
    found: list[tuple[HighlightKind, int]] = [("win", seat) for seat in sheet.winners]
    found += [("burst", seat) for seat in sheet.losers or sheet.burst]
    found.sort(key=lambda each: each[1] != seats.reader)
    if ALL_COPAS in line.copas:
        is_sweep = line.sweeper is not None and sheet.rules.sweep
        found.append(("sweep" if is_sweep else "all-ten", line.copas.index(ALL_COPAS)))
    if "bonus_erased" in line.reasons:
        found.append(("survived", line.reasons.index("bonus_erased")))

    def sentence(kind: HighlightKind, seat: int) -> str:
        facts = {"name": seats.the(seat, t), "points": points_count(line.totals[seat], t)}
        return capitalised(t(_SENTENCES[kind][seat != seats.reader], **facts))

    return [Highlight(kind, seat, sentence(kind, seat)) for kind, seat in found]
