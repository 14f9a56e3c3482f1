"""Who is at the table, who is away, and why something was refused."""

from typing import Final

import htpy as h

from copas.activities.parts import controls
from copas.activities.parts.words import listed
from copas.activities.together.seating import MAX_NAME_LENGTH, MAX_PEOPLE
from copas.activities.together.state import TogetherPage
from copas.activities.together.table import Person, SharedTable, TableFault
from copas.i18n import Translator, mark

_PROBLEMS: Final[dict[TableFault, str]] = {
    "no_name": mark("Write your name first, so your friends know who you are."),
    "long_name": mark("That name is too long: the limit is {letters} characters."),
    "name_taken": mark(
        "Someone at this table already has that name. Choose another or, if that's you on a new"
        " phone, ask the host to take your old phone out of its seat."
    ),
    "crowded": mark("This table is full: it has room for {people} people, counting watchers."),
    "seat_taken": mark("Someone else has just taken that seat."),
    "saw_a_hand": mark("You've already seen another hand this round. Wait for the next deal."),
    "bad_setting": mark("That setting isn't possible, so nothing has changed."),
    "too_many_tables": mark("This server has no room for another table. Try again later."),
    "moved_on": mark("The table had already changed, so that move didn't count."),
    "not_saved": mark(
        "The server couldn't save that move, so it didn't count. The disk may be full. Your game is"
        " safe, and will go on as soon as the server can save again."
    ),
}


def problem_notice(state: TogetherPage, t: Translator) -> h.Node:
    fault: TableFault | None = "not_saved" if state.attendance.stalled else state.problem
    if fault is None:
        return None
    text = t(_PROBLEMS[fault], letters=MAX_NAME_LENGTH, people=MAX_PEOPLE)
    return h.div(".problem", data_reveal=True)[controls.notice(text, "wrong")]


def seat_list(state: TogetherPage, table: SharedTable, t: Translator) -> h.Node:
    """Each seat in playing order, and then those who watch."""
    game = table.game
    if game is None:
        by_seat: dict[int | None, Person] = dict(enumerate(table.players))
    else:
        by_seat = {person.seat: person for person in table.players}

    def row(seat: int) -> h.Element:
        if person := by_seat.get(seat):
            return _person(state, table, person, t)
        if game is None:
            return h.li(".vacant")[t("Free: a bot plays unless a friend joins")]
        return h.li[h.b[game.sheet.players[seat]], h.span(".muted")[t("bot")]]

    watching = [
        person.name
        for person in table.people
        if person not in table.players and person.key in state.attendance.present
    ]
    return [
        h.ol(".seat-list", aria_label=t("Seats"))[map(row, range(table.settings.seats))],
        watching and h.p(".muted")[t("Watching: {names}", names=listed(watching, t))],
    ]


def away_notices(state: TogetherPage, table: SharedTable, t: Translator) -> h.Node:
    return [
        h.div(".notice.warning.away", data_key=person.name)[
            h.span(data_say=True)[t("Away: {name}", name=person.name)],
            _hand_over(state, table, person, t),
        ]
        for person in table.players
        if person.key not in state.attendance.present
    ]


def _person(state: TogetherPage, table: SharedTable, person: Person, t: Translator) -> h.Element:
    is_away = person.key not in state.attendance.present
    facts = [
        person.key == state.key and t("you"),
        person == table.host(state.attendance) and t("host"),
        is_away and t("away"),
    ]
    return h.li(data_key=person.name, data_say=t("At the table: {name}", name=person.name))[
        h.b[person.name],
        h.span(".muted")[" · ".join(fact for fact in facts if fact)],
        is_away and _hand_over(state, table, person, t),
    ]


def _hand_over(state: TogetherPage, table: SharedTable, person: Person, t: Translator) -> h.Node:
    label = t("Let a bot play") if table.game else t("Free the seat")
    return state.is_host and controls.button(label, "bot", person.name)
