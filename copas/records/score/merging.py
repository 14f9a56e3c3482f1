"""Two pads as one: every game of both, each of them once."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from copas.records.score.draft import Draft
from copas.records.score.pad import Lineup, Pad
from copas.records.storage import Clash
from copas.sheets.game import WrittenGame


def merge_pads(brought: Pad, here: Pad) -> Pad | Clash[Pad]:
    """No game is ever at stake. Only one side's half-done typing fits, so that may be."""
    ours, theirs = _united(brought, here), _united(here, brought)
    if not any(_typing_lost(brought, ours)):
        return ours
    if theirs.game == ours.game and not any(_typing_lost(here, theirs)):
        return replace(theirs, past=ours.past)
    return Clash(ours, theirs)


def _typing_lost(pad: Pad, joined: Pad) -> Iterator[bool]:
    """For each thing that `pad` had begun, whether `joined` neither has it nor has finished it."""
    known = {game.players for game in joined.games} | {_names(joined.lineup), ()}
    yield _names(pad.lineup) not in known
    if (game := pad.game) is None:
        return
    yield game.players not in known
    if pad.correction:
        is_open = joined.game and (joined.game == game or _goes_on(game, joined.game))
        yield not (is_open and joined.correction == pad.correction)
    if pad.draft and not pad.draft.is_blank:
        still_open = joined.game == game and _has_numbers(joined.draft, pad.draft)
        yield not (still_open or any(_goes_on(game, other) for other in joined.games))


def _names(lineup: Lineup | None) -> tuple[str, ...]:
    return tuple(lineup.filled.values()) if lineup else ()


def _goes_on(game: WrittenGame, other: WrittenGame) -> bool:
    rounds = len(game.entries)
    is_longer = len(other.entries) > rounds and other.entries[:rounds] == game.entries
    return is_longer and _heading(game) == _heading(other)


def _has_numbers(draft: Draft | None, of: Draft) -> bool:
    return draft is not None and all(
        count in (None, kept) for count, kept in zip(of.typed, draft.typed, strict=True)
    )


def _united(brought: Pad, here: Pad) -> Pad:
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
