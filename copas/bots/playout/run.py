"""Plays every lane to the end of the round."""

from collections.abc import Sequence
from dataclasses import dataclass

from copas.bots.playout.dice import Dice
from copas.bots.playout.lanes import (
    Lanes,
    Row,
    blend,
    both,
    either,
    first,
    last,
    only,
    select,
    union,
    without,
)
from copas.bots.playout.rounds import ParallelRounds
from copas.bots.playout.styles import Style


@dataclass(frozen=True)
class PlayoutSeat:
    style: Style
    slips: int = 0  # how many plays in `FACES` are random instead


def play_out(tables: ParallelRounds, players: Sequence[PlayoutSeat], dice: Dice, seat: int) -> None:
    """`seat` has the costliest style, so the turns are ordered to ask it only once a trick."""
    size = tables.players
    replies = [(seat + step) % size for step in range(2, 2 * size)]
    while tables.tricks_left:
        if not tables.started:
            for leader, lanes in enumerate(list(tables.taking)):
                if lanes:
                    tables.play(leader, *choose(tables, leader, lanes, players[leader], dice))
        for replier in replies:
            if lanes := tables.turn(replier):
                tables.play(replier, *choose(tables, replier, lanes, players[replier], dice))
        tables.collect()


def choose(
    tables: ParallelRounds, seat: int, lanes: Lanes, player: PlayoutSeat, dice: Dice
) -> tuple[Row, Row]:
    """The suit and rank of the seat's card in each of these lanes."""
    playable, hand = tables.playable_suits(seat, lanes), tables.hands[seat]
    if tables.tricks_left == 1:
        return playable, select(playable, hand)
    suits = both(playable, tables.led)
    following, high = union(suits), 0
    if free := lanes ^ following:
        pick = player.style.discard if lanes & tables.started else player.style.lead
        chosen, high = pick(tables, seat, only(free, playable))
        suits, high = either(suits, chosen), high & free
    if slipping := dice.chance(player.slips, lanes):
        suits = blend(slipping, dice.pick(playable), suits)
    ranks = select(suits, hand)
    if following:
        high |= following & player.style.follow_high(tables, seat, ranks)
    ducks = only(without(following, high), both(ranks, tables.under))
    from_top = either(ducks, only(high, ranks))
    card = blend(union(from_top), last(from_top), first(ranks))
    return suits, blend(slipping, dice.pick(ranks), card) if slipping else card
