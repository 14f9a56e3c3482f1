"""Measures one level against a table of another: `nox -s arena -- --help`.

Each seed is a run of deals, played as a whole game to the burst once with the challenger in each
seat, so that the luck of the cards cancels.
"""

import argparse
import math
import random
import statistics
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Final, NamedTuple

from copas.bots.levels import LEVELS, choose
from copas.engine.round import Round
from copas.engine.scoresheet import Scoresheet
from copas.engine.seats import PLAYER_COUNTS

RANDOM: Final = "random"
_SEEDS_A_BATCH: Final = 10  # also the fewest that give a usable interval


class Match(NamedTuple):
    challenger: str
    field: str
    players: int


class Tally(NamedTuple):
    """One seed's games."""

    rounds: int
    points: float  # the challenger's
    field_points: float  # the mean of its opponents'
    wins: int


class Estimate(NamedTuple):
    value: float
    margin: float  # half the width of the 95% interval

    def __str__(self) -> str:
        return f"{self.value:.2f} ± {self.margin:.2f}"


@dataclass(frozen=True)
class Result:
    match: Match
    rounds: int
    points: Estimate
    field_points: Estimate
    ratio: Estimate
    wins: Estimate

    def __str__(self) -> str:
        cells = (*self.match, self.rounds, self.points, self.field_points, self.ratio, self.wins)
        return "| " + " | ".join(map(str, cells)) + " |"


HEADER: Final = (
    "| Challenger | Field | Players | Rounds | Its points a round | Theirs | Ratio | Games won |\n"
    "|---|---|---|---|---|---|---|---|"
)
MATCHES: Final = (
    Match("expert", "steady", 4),
    Match("expert", RANDOM, 4),
    Match("expert", "steady", 3),
    Match("expert", "steady", 5),
    *(Match("steady", "beginner", players) for players in PLAYER_COUNTS),
    Match("steady", RANDOM, 4),
    Match("beginner", RANDOM, 4),
)


def play_game(levels: Sequence[str], seed: int) -> Scoresheet:
    players = len(levels)
    sheet = Scoresheet([f"seat {seat}" for seat in range(players)], first_dealer=seed % players)
    deals, rng = random.Random(f"deals {seed}"), random.Random(f"play {seed} {levels}")
    while not sheet.is_over:
        round_ = Round.deal(deals.getrandbits(48), players=players, dealer=sheet.duties.dealer)
        while not round_.is_over:
            level, legal = levels[round_.turn], round_.legal_cards
            if level == RANDOM or len(legal) == 1:
                card = legal[int(rng.random() * len(legal))]
            else:
                card = choose(level, round_.view(round_.turn), sheet, rng)
            round_ = round_.play(card)
        sheet = sheet.add(round_.copas, round_.sweeper)
    return sheet


def play_seed(match: Match, seed: int) -> Tally:
    rounds = points = field_points = wins = 0
    for seat in range(match.players):
        levels = [match.field] * match.players
        levels[seat] = match.challenger
        sheet = play_game(levels, seed)
        rounds += len(sheet.rounds)
        points += sheet.totals[seat]
        field_points += sum(sheet.totals) - sheet.totals[seat]
        wins += seat in sheet.winners
    return Tally(rounds, points, field_points / (match.players - 1), wins)


def summarise(match: Match, tallies: Sequence[Tally]) -> Result:
    rounds, points, field_points, wins = zip(*tallies, strict=True)
    return Result(
        match,
        sum(rounds),
        _ratio(points, rounds),
        _ratio(field_points, rounds),
        _ratio(points, field_points),
        _ratio(wins, [match.players] * len(tallies)),
    )


def _ratio(tops: Sequence[float], bottoms: Sequence[float]) -> Estimate:
    """Seeds are the independent units: the games of one seed share their deals."""
    ratio, seeds = sum(tops) / sum(bottoms), len(tops)
    residues = [top - ratio * bottom for top, bottom in zip(tops, bottoms, strict=True)]
    error = statistics.stdev(residues) / math.sqrt(seeds) / statistics.fmean(bottoms)
    student = 1.96 + 2.7 / (seeds - 1)  # within 2% of Student's t from ten seeds up
    return Estimate(ratio, student * error)


def _tallies(match: Match, rounds: int, seed: int, pool: ProcessPoolExecutor) -> Iterator[Tally]:
    while rounds > 0:
        for tally in pool.map(partial(play_seed, match), range(seed, seed + _SEEDS_A_BATCH)):
            rounds -= tally.rounds
            yield tally
        seed += _SEEDS_A_BATCH


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play duplicate games between the bots.")
    parser.add_argument("--rounds", type=int, default=2000, help="the fewest rounds in a match")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first seed")
    parser.add_argument("--jobs", type=int, help="processes (default: one a core)")
    parser.add_argument("--challenger", choices=(*LEVELS, RANDOM), help="play just one match")
    parser.add_argument("--field", choices=(*LEVELS, RANDOM), default="steady")
    parser.add_argument("--players", type=int, choices=PLAYER_COUNTS, default=4)
    options = parser.parse_args(arguments)
    if options.rounds < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--rounds and --jobs must be 1 or more")
    chosen = Match(options.challenger, options.field, options.players)
    print(HEADER, flush=True)
    with ProcessPoolExecutor(options.jobs) as pool:
        for match in [chosen] if options.challenger else MATCHES:
            tallies = list(_tallies(match, options.rounds, options.seed, pool))
            print(summarise(match, tallies), flush=True)


if __name__ == "__main__":
    main()
