"""Who is at the table, who is away, and why something was refused."""

from typing import Final

import htpy as h

from copas.activities.together.seating import MAX_PEOPLE
from copas.activities.together.state import TogetherPage
from copas.activities.together.table import Person, SeatChange, SharedTable
from copas.activities.together.turns import MAX_PAST_GAMES
from copas.i18n import Translator, mark
from copas.records.seat_names import MAX_NAME_LENGTH
from copas.ui import controls
from copas.ui.name_fields import NAME_FAULTS
from copas.ui.words import capitalised, listed, the_player

_PROBLEMS: Final[dict[str, str]] = {
    **NAME_FAULTS,
    "no_name": mark("Write your name first, so your friends know who you are."),
    "same_name": mark(
        "Someone at this table already has that name. Choose another or, if that's you on a new"
        " phone, ask the host to free your old phone's seat."
    ),
    "crowded": mark("This table is full: it has room for {people} people, counting watchers."),
    "seat_taken": mark("Someone else has just taken that seat."),
    "too_many_games": mark(
        "This table holds {games} past games, which is all that it can. Open a new table to play"
        " on. These sheets stay here."
    ),
    "bad_setting": mark("That setting isn't possible, so nothing has changed."),
    "too_many_tables": mark("This server has no room for another table. Try again later."),
    "address_has_too_many": mark(
        "Your network already has its share of this server's tables. Go back to one of those, or"
        " use another network."
    ),
    "address_opened_too_many": mark(
        "Too many tables have been opened from your network today. Go back to one of those, or"
        " try again tomorrow."
    ),
    "not_read": mark("The server couldn't read this table just now. Try reloading."),
    "damaged_table": mark("The server's copy of this table is damaged, so it can't be opened."),
    "damaged_database": mark(
        "The server's file of tables is damaged, so that didn't work. Tell whoever runs the server."
    ),
    "moved_on": mark("The table had already changed, so that move didn't count."),
    "not_saved": mark(
        "The server couldn't save that move, so it didn't count. The disk may be full. Your game is"
        " safe, and will go on as soon as the server can save again."
    ),
}
_NEWS: Final[dict[SeatChange, str]] = {
    "bot_plays": mark("A bot is playing for {name}."),
    "is_back": mark("{name} is playing again."),
    "left": mark("{name} has left, and a bot is playing that seat."),
    "freed": mark("The host has freed the seat that {name} had."),
    "waits": mark("{name} will take over a bot at the next deal."),
    "sat_down": mark("{name} has taken over a bot."),
    "took_back": mark("{name} has taken back a card."),
}


def news_notice(state: TogetherPage, t: Translator, *, in_play: bool) -> h.Node:
    """Each change, until the reader next does something at the table, and who holds up play."""
    table = state.table
    if table is None or (me := table.person(state.key)) is None:
        return None
    if me.stood_in:
        return _banner([t("A bot is playing your cards.")], t("Play them myself"), "return")
    unread = [each for each in table.all_news if each not in state.phone.news_read]
    others = (each for each in unread if each.name != me.name)
    sentences = [
        capitalised(t(_NEWS[each.change], name=the_player(each.name, t))) for each in others
    ]
    if any((each.change, each.name) == ("is_back", me.name) for each in unread):
        sentences.insert(0, t("A bot stood in for you. You're playing again."))
    if state.phone.has_new_host and (host := table.host(state.attendance)):
        other = capitalised(t("{name} is now the host.", name=the_player(host.name, t)))
        sentences.append(t("You're now the host.") if host == me else other)
    if in_play and state.is_host and table.game and (missing := state.replaceable):
        turn, seats = table.game.round_.turn, table.settings.seats
        first = min(missing, key=lambda person: ((person.seat or 0) - turn) % seats)
        sentences.append(_absence(state, first, t))
        return _banner(sentences, t("Let a bot play"), "bot", first.name)
    return sentences and _banner(sentences, t("OK"), "read-news")


def _banner(sentences: list[str], label: str, action: str, value: str | None = None) -> h.Element:
    text = h.span(data_say=True)[" ".join(sentences)]
    return h.div(".seat-news")[h.div(".notice.away")[text, controls.button(label, action, value)]]


def problem_notice(state: TogetherPage, t: Translator) -> h.Node:
    fault = state.attendance.stalled or state.phone.problem
    if fault is None:
        return None
    text = t(_PROBLEMS[fault], limit=MAX_NAME_LENGTH, people=MAX_PEOPLE, games=MAX_PAST_GAMES)
    return h.div(".problem", data_reveal=True)[controls.notice(text, "wrong")]


def seat_list(state: TogetherPage, table: SharedTable, t: Translator) -> h.Node:
    """Each seat in playing order, and then those who watch."""
    game = table.game
    if game is None:
        by_seat: dict[int | None, Person] = dict(enumerate(table.players))
    else:
        by_seat = {person.seat: person for person in table.seated}

    def row(seat: int) -> h.Element:
        if person := by_seat.get(seat):
            return _person(state, table, person, t)
        if game is None:
            return h.li(".vacant")[t("Free: a bot plays")]
        return h.li[h.b[game.sheet.players[seat]], h.span(".muted")[t("bot")]]

    watching = [
        person.name
        for person in table.people
        if person not in table.seated and person.key in state.attendance.present
    ]
    return [
        h.ol(".seat-list", aria_label=t("Seats"))[map(row, range(table.settings.seats))],
        watching and h.p(".muted")[t("Watching: {names}", names=listed(watching, t))],
    ]


def deserted_notice(t: Translator) -> h.Element:
    text = t(
        "All the players are away. Their game will go on when one of them comes back, in the"
        " browser they played in."
    )
    return h.div(".notice.warning.away")[
        h.span(data_say=True)[text], controls.link_button(t("Open a new table"), "#")
    ]


def away_notices(state: TogetherPage, t: Translator) -> h.Node:
    return [
        h.div(".notice.warning.away", data_key=person.name)[
            h.span(data_say=True)[_absence(state, person, t)],
            state.is_host and controls.button(t("Let a bot play"), "bot", person.name),
        ]
        for person in state.replaceable
        if person.key not in state.attendance.present
    ]


def newcomer_box(is_new: bool, t: Translator) -> h.Element:
    box = h.input(type="checkbox", name="new", checked=is_new)
    return h.label(".choice")[box, t("I'm new: give me hints and explanations")]


def newcomer_switch(state: TogetherPage, t: Translator) -> h.Element:
    form = h.form(method="dialog", data_on_change="new", data_key="new", autocomplete="off")
    return form[newcomer_box(state.is_new, t)]


def _absence(state: TogetherPage, person: Person, t: Translator) -> str:
    if person.key in state.attendance.present:
        return t("Still waiting for a card: {name}", name=person.name)
    return t("Away: {name}", name=person.name)


def _person(state: TogetherPage, table: SharedTable, person: Person, t: Translator) -> h.Element:
    facts = [
        person.key == state.key and t("you"),
        person == table.host(state.attendance) and t("host"),
        person.is_new and t("new"),
        person.key not in state.attendance.present and t("away"),
        person.stood_in and t("a bot is playing"),
    ]
    return h.li(data_key=person.name, data_say=t("At the table: {name}", name=person.name))[
        h.b[person.name],
        h.span(".muted")[" · ".join(fact for fact in facts if fact)],
        state.is_host and _freeing(state, table, person, t),
    ]


def _freeing(state: TogetherPage, table: SharedTable, person: Person, t: Translator) -> h.Node:
    if table.game:
        is_offered, action = person in state.absent_behind_bots, "free"
    else:
        is_offered, action = person in state.replaceable, "bot"
    return is_offered and controls.button(t("Free the seat"), action, person.name)
