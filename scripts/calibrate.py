"""Measures the figures in `bots/rating.py` and `bots/report.py`: `python -m scripts.calibrate`."""

import argparse
import math
import random
import statistics
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from copas import Round, Scoresheet, bots
from copas.bots import coach
from copas.bots.rating import Performance, rate
from copas.bots.report import turns_of
from copas.bots.stakes import Standings
from copas.engine.names import GUESTS
from copas.engine.seats import PLAYER_COUNTS
from scripts.arena import PLAYERS


def played(player: str, number: int, players: int = 0) -> Round:
    """With `player` in seat 0. By its number, it has 3 to 5 players, beginners or steady ones."""
    round_ = Round.deal(number, players=players or (3, 4, 4, 5)[number // 2 % 4])
    sheet, rng = Scoresheet(GUESTS[: round_.players]), random.Random(f"{player} {number}")
    while not round_.is_over:
        level = ("beginner", "steady")[number % 2] if round_.turn else PLAYERS[player]
        round_ = round_.play(bots.choose(level, round_.view(round_.turn), sheet, rng))
    return round_


def reviewed(player: str, number: int) -> bots.Report:
    return bots.review(played(player, number), seed=number)


def performance(player: str, number: int) -> Performance:
    return Performance.of(reviewed(player, number).decisions)


def hand_worth(players: int, number: int) -> float:
    round_ = played("steady", number, players)
    view = round_.rewind(turns_of(round_, 0)[0]).view(0)
    return coach.outlook(view, Standings.opening(players, round_.rules), random.Random(number))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Measure the bots' levels and the usual hands.")
    parser.add_argument("--rounds", type=int, default=300, help="for each player and table size")
    parser.add_argument("--jobs", type=int, help="processes (default: one a core)")
    options = parser.parse_args(arguments)
    if options.rounds < 2:
        parser.error("--rounds must be 2 or more")
    numbers = range(options.rounds)
    with ProcessPoolExecutor(options.jobs) as pool:
        for players in PLAYER_COUNTS:
            low, _, high = statistics.quantiles(pool.map(partial(hand_worth, players), numbers))
            print(f"{players} players: an ordinary hand costs {low:.1f} to {high:.1f}", flush=True)
        for player in ("random", *bots.LEVELS):
            reports = list(pool.map(partial(reviewed, player), numbers))
            rounds = [Performance.of(each.decisions) for each in reports]
            rating = rate(rounds)
            assert rating
            print(
                f"{player}: share {rating.share:.2f} ± {rating.margin:.2f},"
                f" points {statistics.fmean(each.given_away for each in reports):.2f},"
                f" weight {statistics.fmean(each.weight for each in rounds):.2f},"
                f" spread {rating.error * math.sqrt(rating.rounds):.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
