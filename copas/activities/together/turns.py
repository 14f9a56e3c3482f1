"""A table's game going on: its start, each card and deal, and a card taken back.

`chance` is 512 fresh bits from the system. Each deal takes its own, and the game's seed serves
only the bots and the coach, so nothing that a seat sees tells of another deal.
"""

from dataclasses import replace
from typing import Final

from copas.activities.together.seating import names_by_seat
from copas.activities.together.table import Person, SharedTable
from copas.game.game import PERSON, Game
from copas.game.moves import Move

_SEEDS: Final = 2**62


def started(table: SharedTable, chance: int) -> SharedTable:
    """A new game. The earliest people sit down, and after a game those who played it."""
    settings = table.settings
    if table.game:
        people, names, levels = table.people, list(table.game.sheet.players), table.game.levels
    else:
        sitting = [replace(person, seat=seat) for seat, person in enumerate(table.players)]
        people = (*sitting, *table.people[len(sitting) :])
        named = {seat: person.name for seat, person in enumerate(sitting)}
        names = names_by_seat(named, [None] * settings.seats)
        levels = tuple(PERSON if seat in named else settings.level for seat in range(len(names)))
    shuffle, seed = divmod(chance, _SEEDS)
    rules, name = settings.rule_set.rules, settings.rule_set.name
    game = Game.begin(
        seed, names, levels, rules, rules_name=name, short=settings.short, shuffle=shuffle
    )
    if table.game:
        settings = replace(settings, open_hands=False)
    return _with_deal(replace(table, settings=settings, people=people, line=table.line + 1), game)


def cleared(table: SharedTable) -> SharedTable:
    """Back before a game, with those who played first in line for a seat."""
    in_line = sorted(table.people, key=lambda person: not person.plays)
    people = tuple(Person(person.key, person.name) for person in in_line)
    return SharedTable(replace(table.settings, open_hands=False), people, line=table.line + 1)


def dealt(table: SharedTable, game: Game, chance: int) -> SharedTable:
    return _with_deal(table, game.after(Move(0, game.moment, "deal"), shuffle=chance))


def played(table: SharedTable, game: Game, move: Move) -> SharedTable:
    return replace(table, game=game.after(move), took_back=None)


def card_to_take_back(table: SharedTable, game: Game, seat: int) -> str:
    """Names the seat's latest card, however many others follow it. Empty if it must stay."""
    if not table.settings.undo or game.round_.is_over or not (places := game.places_of(seat)):
        return ""
    return f"{table.line}.{game.number}.{places[-1]}"


def taken_back(table: SharedTable, game: Game, seat: int) -> SharedTable:
    game = game.after(Move(seat, game.moment, "undo"))
    return replace(table, game=game, line=table.line + 1, took_back=seat)


def _with_deal(table: SharedTable, game: Game) -> SharedTable:
    people = tuple(replace(person, ready=False) for person in table.people)
    return replace(table, people=people, game=game, took_back=None, vacated=())
