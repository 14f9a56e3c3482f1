"""Two pads as one: every game of both, each of them once."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace

from copas.activities.score.pad import Pad
from copas.sheets.game import WrittenGame


def merge_pads(brought: Pad, here: Pad) -> Pad:
    """The game that is open here stays open. With none, the one that was brought opens."""
    ours, theirs = [*here.games], brought.games
    twins = _twins(theirs, ours)
    for their, our in twins.items():
        ours[our] = max(ours[our], theirs[their], key=lambda game: len(game.entries))
    new = [game for at, game in enumerate(theirs) if at not in twins]
    if here.game:
        pad = replace(here, game=ours.pop(0))
        if pad.game != here.game:
            # The round that was half entered here is already written in the longer copy.
            pad = replace(pad, draft=brought.draft if pad.game == brought.game else None)
    elif brought.game and 0 not in twins:
        pad = replace(brought, game=new.pop(0), lineup=here.lineup or brought.lineup)
    else:
        pad = here if brought.game else replace(here, lineup=here.lineup or brought.lineup)
    return replace(pad, past=(*ours, *(game for game in new if game.entries)))


def twin_of(game: WrittenGame, games: Sequence[WrittenGame]) -> int | None:
    """Where `games` has a copy of it, perhaps with more rounds or fewer."""
    return _twins([game], games).get(0)


def _twins(theirs: Sequence[WrittenGame], ours: Sequence[WrittenGame]) -> dict[int, int]:
    """Pairs copies of one game, by index. Each has one twin, as two games may go alike."""
    unpaired: dict[Hashable, list[int]] = defaultdict(list)
    for our, game in enumerate(ours):
        unpaired[_heading(game)].append(our)
    twins: dict[int, int] = {}
    # Exact copies first, so that a game just begun is not taken for the one before it.
    for are_twins in (WrittenGame.__eq__, _one_continues_the_other):
        for their, game in enumerate(theirs):
            free = [] if their in twins else unpaired[_heading(game)]
            twin = next((our for our in free if are_twins(game, ours[our])), None)
            if twin is not None:
                twins[their] = twin
                free.remove(twin)
    return twins


def _heading(game: WrittenGame) -> Hashable:
    return game.players, game.rules, game.rules_name, game.first_dealer, game.started


def _one_continues_the_other(one: WrittenGame, other: WrittenGame) -> bool:
    shared = min(len(one.entries), len(other.entries))
    return shared > 0 and one.entries[:shared] == other.entries[:shared]
