"""What each control does, and who may use it. One that changes the table names what it answers."""

from dataclasses import replace

from copas.activities.together import seating, turns
from copas.activities.together.invitation import new_token
from copas.activities.together.settings import TableSettings
from copas.activities.together.state import TogetherPage
from copas.activities.together.table import Person, SharedTable, TableRefusal
from copas.bots.coach import Hint
from copas.engine.cards import BadCard, Card
from copas.engine.errors import IllegalPlay
from copas.game.game import Game
from copas.game.moves import Move, RefusedMove
from copas.game.review import Review
from copas.ui.action import Action
from copas.ui.game.result import finished_round
from copas.ui.game.review import stepped


def act(state: TogetherPage, action: Action) -> TogetherPage:
    if state.problem:
        state = replace(state, problem=None)
    table = state.table
    try:
        if table is None:
            return _opening(state, action) if action.name == "host" else state
        if not (me := table.person(state.key)):
            return _joining(state, table, action) if action.name == "join" else state
        if action.name == "leave":
            table = _dealt_if_ready(state, seating.left(table, me))
            return replace(state, table=table).at_the_table()
        after = _changed_table(state, table, me, action)
        if after is not table:
            shows_more = state.shows_more and action.name in ("set", "bot", "free")
            state = replace(state, news_read=table.news)
            return replace(state, table=after, aside=None, shows_more=shows_more)
        return _looking(state, table, action)
    except TableRefusal as refusal:
        return replace(state, problem=refusal.fault)
    except IllegalPlay as error:
        return state if error.fault == "not_held" else replace(state, aside=error)
    except (BadCard, RefusedMove):
        return state


def _opening(state: TogetherPage, action: Action) -> TogetherPage:
    table = SharedTable(TableSettings(rule_set=state.rule_set))
    table = seating.joined(table, state.key, action.fields.get("name", ""), ())
    return replace(state, token=new_token(state.chance), table=table, bad_link="")


def _joining(state: TogetherPage, table: SharedTable, action: Action) -> TogetherPage:
    table = seating.joined(
        table, state.key, action.fields.get("name", ""), state.attendance.present
    )
    me = table.people[-1]
    # A form from before the start names no seat.
    first_free = "".join(map(str, seating.free_seats(table, state.attendance)[:1]))
    if table.game and me.seat is None and (seat := action.fields.get("seat", first_free)):
        table = seating.claimed(table, me, seat, state.attendance)
    return replace(state, table=table)


def _changed_table(
    state: TogetherPage, table: SharedTable, me: Person, action: Action
) -> SharedTable:
    if state.is_host and (after := _hosted(state, table, action)) is not table:
        return after
    game, seat = table.game, state.seat
    if game is None:
        return table
    if seat is None:
        is_claim = action.name == "sit"
        return seating.claimed(table, me, action.value, state.attendance) if is_claim else table
    if me.stood_in:
        return seating.returned(table, me.key) if action.name == "return" else table
    match action.name:
        case "play" if action.fields.get("turn_id") == table.turn_id:
            return turns.played(table, game, Move(seat, game.turn_id, Card(action.value)))
        case "play-out" if action.value == table.turn_id and state.is_turn:
            return turns.played(table, game, Move(seat, game.turn_id, "play_out"))
        case "undo" if "" != action.value == turns.card_to_take_back(table, game, seat):
            return turns.taken_back(table, game, seat)
        case "deal" if action.value == table.turn_id and _awaits_a_deal(game):
            table = table if me.ready else seating.changed(table, replace(me, ready=True))
            return _dealt_if_ready(state, table)
    return table


def _dealt_if_ready(state: TogetherPage, table: SharedTable) -> SharedTable:
    is_asked_for = any(person.ready for person in table.players)
    if is_asked_for and not table.unready(state.attendance):
        return turns.dealt(table, state.attendance, state.chance)
    return table


def _hosted(state: TogetherPage, table: SharedTable, action: Action) -> SharedTable:
    """After one of the host's own controls."""
    game, due = table.game, action.value == table.turn_id
    match action.name:
        case "set":
            try:
                settings = table.settings.edited(action.fields, started=game is not None)
            except ValueError as error:
                raise TableRefusal("bad_setting") from error
            return table if settings == table.settings else replace(table, settings=settings)
        case "start" if due and (game is None or game.is_over):
            return turns.started(table, state.attendance, state.chance)
        case "clear" if due and game and game.is_over:
            return turns.cleared(table)
        case "deal" if game and action.value == f"{table.turn_id}.now":
            return turns.dealt(table, state.attendance, state.chance)
        case "bot" if person := _named(action.value, state.replaceable):
            return seating.handed_to_bot(table, person)
        case "free" if person := _named(action.value, state.absent_behind_bots):
            return seating.freed(table, person)
    return table


def _named(name: str, people: list[Person]) -> Person | None:
    return next((person for person in people if person.name == name), None)


def _awaits_a_deal(game: Game) -> bool:
    return game.round_.is_over and not game.is_over


def _looking(state: TogetherPage, table: SharedTable, action: Action) -> TogetherPage:
    """After a control that changes only this phone's picture."""
    game = table.game
    match action.name:
        case "resume":
            return state.at_the_table()
        case "read-news":
            return replace(state, news_read=table.news)
        case "past" if (index := action.index_below(len(table.past_games))) is not None:
            return replace(state.at_the_table(), past_game=index)
        case "options" if game:
            return replace(state, shows_more=True, aside=None)
        case "last-trick" if game and game.round_.tricks:
            return replace(state, aside=None if state.aside == "last_trick" else "last_trick")
        case "hint" if table.settings.hints and state.is_turn:
            return state if isinstance(state.aside, Hint) else replace(state, aside="thinking")
        case "review" if game and (finished := finished_round(game, action.value)):
            deal = table.deals[finished.number - 1]
            if (seat := deal.seat_of(state.key)) is not None:
                return replace(state, review=Review.of(finished, seat, deal.by_bots))
    return replace(state, review=stepped(state.review, action)) if state.review else state
