"""Links: to a short game, or to one round as a deal to play or a replay to review."""

import re
from typing import Final

from copas.activities.parts.links import BadLink, read_fields, write_fields
from copas.activities.play.game import Game, blank_sheet, checked_level, checked_seed
from copas.activities.play.review import Review
from copas.engine.round import Round
from copas.engine.scoresheet import Scoresheet

VERSION: Final = "1"
SHORT_GAME_LINK: Final = "short"


def deal_link(game: Game) -> str:
    return _write("deal", game)


def replay_link(game: Game, at: int = 0) -> str:
    return _write("replay", game, at)


def read_link(link: str) -> Game | Review:
    """Raises ValueError, naming the cause, for anything but a whole link of ours."""
    fields = read_fields(link)
    if fields.get("v") != VERSION or ("deal" in fields) == ("replay" in fields):
        raise BadLink(f"a link has one deal or one replay, and v={VERSION}")
    round_ = Round.from_text(fields.get("deal") or fields.get("replay", ""))
    game = Game(
        seed=checked_seed(_number(fields.get("seed", ""))),
        level=checked_level(fields.get("level")),
        sheet=_read_sheet(fields.get("before", ""), round_),
        round_=round_,
        short=fields.get("short") == "1",
    )
    if "deal" in fields:
        return game
    at = _number(fields.get("at", "0"))
    if not round_.is_over or at > len(round_.plays):
        raise BadLink("a replay is a finished round, and a place in it")
    return Review.of(game).moved_to(at)


def _write(kind: str, game: Game, at: int = 0) -> str:
    before = (
        ".".join(f"{n}s" if seat == line.sweeper else str(n) for seat, n in enumerate(line.copas))
        for line in game.sheet.rounds
    )
    # The version comes last, so that a link cut short is refused rather than misread.
    return write_fields(
        {
            kind: str(game.round_),
            "before": "-".join(before),
            "level": game.level,
            "seed": str(game.seed),
            "short": "1" if game.short else "",
            "at": str(at or ""),
            "v": VERSION,
        }
    )


def _read_sheet(text: str, round_: Round) -> Scoresheet:
    lines = [line.split(".") for line in text.split("-")] if text else []
    sheet = blank_sheet(round_, rounds_before=len(lines))
    for cells in lines:
        sweeper = cells.index("10s") if "10s" in cells else None
        sheet = sheet.add([10 if cell == "10s" else _number(cell) for cell in cells], sweeper)
    if sheet.is_over:
        raise BadLink("the game ended before this round")
    return sheet


def _number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,10}", text):
        raise BadLink(f"{text!r:.40} is not a whole number")
    return int(text)
