"""The examples, read from their data file and played through the engine."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any

from copas.bots.steady import steady_card
from copas.data_files import FaultyEntry, locating_faults, read_toml
from copas.engine.base import CopasError
from copas.engine.cards import Card, read_cards
from copas.engine.names import GUESTS
from copas.engine.round import Round
from copas.engine.scoresheet import Scoresheet
from copas.i18n import mark

BY_COMPUTER = mark("The computer chose this card, to show how things might go.")


@dataclass(frozen=True)
class Snapshot:
    """One step: a round's opening, a card played, or the round scored."""

    round_: Round
    text: str = ""  # in English; empty for a forced card and for a score
    sheet: Scoresheet | None = None


@dataclass(frozen=True)
class Example:
    id: str
    title: str
    snapshots: tuple[Snapshot, ...]
    key_step: int | None = None  # where the reader may try another card
    lines: Mapping[Card, tuple[Snapshot, ...]] = field(default_factory=dict)  # by that card

    def line(self, instead: Card | None) -> tuple[Snapshot, ...]:
        return self.lines[instead] if instead else self.snapshots


@cache
def examples() -> dict[str, Example]:
    path = Path(__file__).with_name("examples.toml")
    with locating_faults([path]):
        return read_examples(read_toml(path))


def read_examples(data: Mapping[str, Any]) -> dict[str, Example]:
    found: dict[str, Example] = {}
    for entry in data["example"]:
        name = entry["id"]
        if name in found:
            raise FaultyEntry(name, f"two examples have the id {name!r}")
        try:
            found[name] = _example(entry)
        except CopasError as error:
            raise FaultyEntry(name, f"example {name!r}: {error}") from error
        except KeyError as error:
            raise FaultyEntry(name, f"example {name!r}: {error} is missing") from error
    return found


def _example(entry: Mapping[str, Any]) -> Example:
    snapshots = tuple(_snapshots(entry["round"]))
    if "what_if" not in entry:
        return Example(entry["id"], entry["title"], snapshots)
    key_card = Card(entry["what_if"]["card"])
    steps = {each.round_.plays[-1]: step for step, each in enumerate(snapshots) if _is_play(each)}
    if key_card not in steps:
        raise CopasError(f"{key_card} is never played")
    key = steps[key_card]
    texts = {
        card: one["text"]
        for one in entry["what_if"]["instead"]
        for card in read_cards(one["cards"])
    }
    others = [card for card in snapshots[key - 1].round_.legal_cards if card != key_card]
    if set(texts) != set(others):
        raise CopasError(
            f"instead of {key_card}, explain exactly these: {' '.join(map(str, others))}"
        )
    lines = {card: _line(snapshots, key, card, texts[card]) for card in others}
    return Example(entry["id"], entry["title"], snapshots, key, lines)


def _is_play(snapshot: Snapshot) -> bool:
    return bool(snapshot.round_.plays) and not snapshot.sheet


def _line(snapshots: tuple[Snapshot, ...], key: int, card: Card, text: str) -> tuple[Snapshot, ...]:
    """The example with another card at the key step, then as many more by the steady bot."""
    line = [*snapshots[:key], Snapshot(snapshots[key - 1].round_.play(card), text)]
    for _ in takewhile(_is_play, snapshots[key + 1 :]):
        round_ = line[-1].round_
        why = BY_COMPUTER if len(round_.legal_cards) > 1 else ""
        line.append(Snapshot(round_.play(steady_card(round_.view(round_.turn))), why))
    if (last := line[-1].round_).is_over:
        sheets = [Scoresheet(GUESTS[: last.players]), *(one.sheet for one in line if one.sheet)]
        line.append(Snapshot(last, sheet=sheets[-1].add(last.copas, last.sweeper)))
    return tuple(line)


def _snapshots(rounds: list[Mapping[str, Any]]) -> Iterator[Snapshot]:
    sheet = Scoresheet(GUESTS[: len(rounds[0]["hands"])])
    for entry in rounds:
        round_ = Round.from_position(
            entry["hands"],
            leader=entry["leader"],
            copas=entry.get("copas"),
            sweeping=entry.get("sweeping"),
        )
        yield Snapshot(round_, entry["text"])
        for play in entry["plays"]:
            had_choice = len(round_.legal_cards) > 1
            round_ = round_.play(play["card"])
            if had_choice and "text" not in play:
                raise CopasError(f"{play['card']} was a choice, so it needs a text")
            yield Snapshot(round_, play.get("text", ""))
        if round_.is_over:
            sheet = sheet.add(round_.copas, round_.sweeper)
            yield Snapshot(round_, sheet=sheet)
