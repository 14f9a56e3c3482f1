"""Who sits where: people arrive, leave and come back, and bots take the other seats."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Final

from copas.activities.parts.words import GUESTS
from copas.activities.together.table import Person, SharedTable, TableRefusal
from copas.engine.names import tidy_name
from copas.game.game import PERSON, Game

MAX_NAME_LENGTH: Final = 20
MAX_PEOPLE: Final = 12


def joined(table: SharedTable, key: str, typed: str, present: Collection[str]) -> SharedTable:
    """With one more person. During a game they watch, until they take a seat."""
    name = tidy_name(typed)
    if not name:
        raise TableRefusal("no_name")
    if len(name) > MAX_NAME_LENGTH:
        raise TableRefusal("long_name")
    # Someone who is away and holds no cards gives way, as they do to their own new phone.
    gone = [each for each in table.people if each not in table.players and each.key not in present]
    namesake = next((each for each in table.people if _alike(each.name, name)), None)
    if namesake and namesake not in gone:
        raise TableRefusal("name_taken")
    if namesake:
        table = left(table, namesake.key)
    elif len(table.people) >= MAX_PEOPLE:
        if not gone:
            raise TableRefusal("crowded")
        table = left(table, min(gone, key=lambda person: person.stood_in).key)
    return replace(table, people=(*table.people, Person(key, name)))


def free_seats(table: SharedTable, key: str) -> list[int]:
    """The bots' seats that this person may take: nobody sees two hands of one round."""
    if table.game is None:
        return []
    seen = {seat for who, seat in table.vacated if who == key}
    bots = [seat for seat, level in enumerate(table.game.levels) if level is not PERSON]
    return [seat for seat in bots if seen <= {seat}]


def seated(table: SharedTable, person: Person, seat: str) -> SharedTable:
    """With this person in a bot's seat."""
    if seat not in map(str, free_seats(table, person.key)):
        is_bots = seat in map(str, free_seats(table, ""))
        raise TableRefusal("saw_a_hand" if is_bots else "seat_taken")
    others = (
        replace(each, seat=None, stood_in=False) if each.seat == int(seat) else each
        for each in table.people
        if each.key != person.key
    )
    return _with_people(table, (*others, Person(person.key, person.name, int(seat))))


def left(table: SharedTable, key: str) -> SharedTable:
    people = tuple(person for person in table.people if person.key != key)
    return _with_people(_vacating(table, key), people)


def handed_to_bot(table: SharedTable, person: Person) -> SharedTable:
    if table.game is None:
        return left(table, person.key)
    return changed(_vacating(table, person.key), replace(person, stood_in=True))


def returned(table: SharedTable, key: str) -> SharedTable:
    person = table.person(key)
    return changed(table, replace(person, stood_in=False)) if person and person.stood_in else table


def changed(table: SharedTable, person: Person) -> SharedTable:
    people = (person if each.key == person.key else each for each in table.people)
    return _with_people(table, tuple(people))


def names_by_seat(named: Mapping[int, str], old: Collection[str | None]) -> list[str]:
    """People's names, and the others' `old` ones unless they have none or a person has it."""
    names = dict(named)
    for seat, name in enumerate(old):
        if seat not in names:
            spare = (guest for guest in GUESTS if guest not in old or guest == name)
            wanted = filter(None, (name, *spare, *GUESTS))
            taken = list(names.values())
            names[seat] = next(one for one in wanted if not any(_alike(one, n) for n in taken))
    return [names[seat] for seat in range(len(old))]


def _vacating(table: SharedTable, key: str) -> SharedTable:
    seat = table.seat_of(key)
    if seat is None:
        return table
    return replace(table, vacated=(*table.vacated[-2 * MAX_PEOPLE :], (key, seat)))


def _with_people(table: SharedTable, people: tuple[Person, ...]) -> SharedTable:
    game = table.game and _reseated(table.game, people, table.settings.level)
    return replace(table, people=people, game=game)


def _reseated(game: Game, people: tuple[Person, ...], level: str) -> Game:
    named = {person.seat: person.name for person in people if person.seat is not None}
    playing = {person.seat for person in people if person.plays}
    levels = [PERSON if seat in playing else level for seat in range(len(game.levels))]
    return game.reseated(names_by_seat(named, game.sheet.players), levels)


def _alike(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()
