"""The examples, read from their data file and played through the engine."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from copas.activities.parts.words import GUESTS
from copas.engine.base import CopasError
from copas.engine.round import Round
from copas.engine.scoresheet import Scoresheet


@dataclass(frozen=True)
class Moment:
    """One step: a round's opening, a card played, or the round scored."""

    round_: Round
    text: str = ""  # in English; empty for a forced card and for a score
    sheet: Scoresheet | None = None


@dataclass(frozen=True)
class Example:
    id: str
    title: str
    moments: tuple[Moment, ...]


@cache
def examples() -> dict[str, Example]:
    return read_examples(Path(__file__).with_name("examples.toml").read_text("utf-8"))


def read_examples(text: str) -> dict[str, Example]:
    found: dict[str, Example] = {}
    for entry in tomllib.loads(text)["example"]:
        name = entry["id"]
        if name in found:
            raise ValueError(f"two examples have the id {name!r}")
        try:
            found[name] = Example(name, entry["title"], tuple(_moments(entry["round"])))
        except CopasError as error:
            raise ValueError(f"example {name!r}: {error}") from error
    return found


def _moments(rounds: list[Mapping[str, Any]]) -> Iterator[Moment]:
    sheet = Scoresheet(GUESTS[: len(rounds[0]["hands"])])
    for entry in rounds:
        round_ = Round.from_position(
            entry["hands"],
            leader=entry["leader"],
            copas=entry.get("copas"),
            sweeping=entry.get("sweeping"),
        )
        yield Moment(round_, entry["text"])
        for play in entry["plays"]:
            had_choice = len(round_.legal_cards) > 1
            round_ = round_.play(play["card"])
            if had_choice and "text" not in play:
                raise CopasError(f"{play['card']} was a choice, so it needs a text")
            yield Moment(round_, play.get("text", ""))
        if round_.is_over:
            sheet = sheet.add(round_.copas, round_.sweeper)
            yield Moment(round_, sheet=sheet)
