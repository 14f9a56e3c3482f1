"""Measures one level against a table of another, on every core: `nox -s arena -- --help`."""

import argparse
import random
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Final

from copas import Card, Rules, Scoresheet, SeatView
from copas.bots.levels import LEVELS, Player
from copas.bots.matches import Contest, Estimate
from copas.engine.seats import PLAYER_COUNTS
from scripts.yardsticks import YARDSTICKS

HEADER: Final = (
    "| Challenger | Field | Players | Rounds | Its points a round | Theirs | Ratio | Games won |\n"
    "|---|---|---|---|---|---|---|---|"
)
MATCHES: Final = (
    *(("expert", "steady", players) for players in PLAYER_COUNTS),
    ("expert", "random", 4),
    *(("steady", "beginner", players) for players in PLAYER_COUNTS),
    ("steady", "random", 4),
    ("beginner", "random", 4),
)


def any_card(view: SeatView, sheet: Scoresheet, rng: random.Random) -> Card:
    return view.legal_cards[int(rng.random() * len(view.legal_cards))]


PLAYERS: Final[dict[str, Player]] = {
    **{level: level for level in LEVELS},
    "random": any_card,
    **YARDSTICKS,
}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play duplicate games between the bots.")
    parser.add_argument("--rounds", type=int, default=2000, help="the fewest rounds in a match")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes (default: one a core)")
    parser.add_argument("--challenger", choices=PLAYERS, help="play just one match")
    parser.add_argument("--field", choices=PLAYERS, default="steady")
    parser.add_argument("--players", type=int, choices=PLAYER_COUNTS, default=4)
    options = parser.parse_args(arguments)
    if options.rounds < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--rounds and --jobs must be 1 or more")
    chosen = [(options.challenger, options.field, options.players)]
    print(HEADER, flush=True)
    with ProcessPoolExecutor(options.jobs) as pool:
        for challenger, field, players in chosen if options.challenger else MATCHES:
            result = Contest(
                PLAYERS[challenger], PLAYERS[field], players, options.rounds, Rules(), options.seed
            ).result(pool.map)
            figures = (result.points, result.field_points, Estimate(result.ratio, result.margin))
            cells = (challenger, field, players, result.rounds, *figures, result.wins)
            print("| " + " | ".join(map(str, cells)) + " |", flush=True)


if __name__ == "__main__":
    main()
