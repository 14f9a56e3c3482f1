"""A game at a shared table, as one seat or a watcher sees it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

import htpy as h
from markupsafe import Markup

from copas.activities.together.saving import written_game
from copas.activities.together.screens.door import bot_seat
from copas.activities.together.screens.past import kept_until_note
from copas.activities.together.screens.people import away_notices
from copas.activities.together.seating import free_seats
from copas.activities.together.state import TogetherPage
from copas.activities.together.table import SharedTable
from copas.activities.together.turns import card_to_take_back
from copas.game.game import PERSON, Game
from copas.game.review import Review
from copas.i18n import Translator
from copas.records.game_position import GamePosition
from copas.ui import controls
from copas.ui.export import export_button
from copas.ui.game.board import TableProps, board, last_trick_button, tool
from copas.ui.game.result import round_result
from copas.ui.game.review import review_board
from copas.ui.house_rules import rule_set_note
from copas.ui.html_cache import cached_html, joined
from copas.ui.mistake_links import adding_link
from copas.ui.words import listed

_FORM: Final = h.form(method="dialog")
_house_rules = cached_html(rule_set_note)
_notice = cached_html(controls.notice)


def round_in_play(state: TogetherPage, table: SharedTable, game: Game, t: Translator) -> h.Node:
    seat = state.seat
    is_open = table.settings.open_hands and game.number == 1 and seat is not None
    sitting = TableProps(
        game.watched() if seat is None else game.view(seat),
        may_play=state.is_turn,
        lingering=state.attendance.lingering,
        aside=state.aside,
        open_hands=game.round_.hands if is_open else (),
        notes=_notes(state, table, game, t),
    )
    own = [] if seat is None else _seat_tools(table, game, sitting, t)
    tools = [*own, last_trick_button(sitting, t), tool(t("More"), "options")]
    taker = table.took_back
    took_back = taker is not None and t("Card taken back: {name}", name=game.sheet.players[taker])
    below = [
        controls.notice(took_back),
        away_notices(state, t),
        _watching(state, table, game, t),
        _house_rules(table.settings.rules_in_force, t),
    ]
    # The form gives each card the turn_id at which it was tapped.
    return _FORM[joined([_turn_field(table.turn_id), board(sitting, t, tools, *below)])]


def result(state: TogetherPage, table: SharedTable, game: Game, t: Translator) -> h.Node:
    seat = state.seat
    if game.is_over:
        onward, waiting = _after_the_game(state, table, t)
    else:
        onward, waiting = _between_rounds(state, table, t)
    tools = [
        onward,
        table.deals[-1].seat_of(state.key) is not None and tool(t("Review"), "review"),
        game.is_over and export_button(written_game(game), t),
        tool(t("More"), "options"),
    ]
    below = [
        waiting,
        away_notices(state, t),
        _watching(state, table, game, t),
        game.is_over and kept_until_note(table, state.attendance, t),
    ]
    return round_result(game, seat, t, joined(tools), *below)


def review(state: TogetherPage, shown: Review, t: Translator) -> h.Node:
    # The coach's own seed would give away the deals to come.
    mistakes = [
        str(replace(GamePosition.at(shown.game, place), seed=0))
        for place, verdict in shown.by_place.items()
        if verdict.is_mistake and shown.is_judged
    ]
    stand_in = (
        shown.had_stand_in
        and h.p(".muted")[t("A bot played some of your cards. The coach leaves those out.")]
    )
    below = [stand_in, adding_link(mistakes, t)]
    return [turn_notice(state, t), review_board(shown, t, below=below)]


def turn_notice(state: TogetherPage, t: Translator) -> h.Node:
    """The game goes on behind any other screen."""
    return (
        state.is_turn
        and h.div(".notice.warning.away", data_turn=True)[
            h.span(data_say=True)[t("Your turn.")],
            controls.button(t("Back to the table"), "resume"),
        ]
    )


@cached_html
def _turn_field(turn_id: str) -> h.Node:
    return h.input(type="hidden", name="turn_id", value=turn_id)


def _seat_tools(
    table: SharedTable, game: Game, sitting: TableProps, t: Translator
) -> Iterator[Markup]:
    if sitting.may_play and "play_out" in sitting.view.requests:
        yield tool(t("Play out"), "play-out", table.turn_id, primary=True)
    elif table.settings.hints:
        yield tool(t("Hint"), "hint", muted=not sitting.may_play)
    if table.settings.undo:
        card = card_to_take_back(table, game, sitting.view.seat)
        yield tool(t("Undo"), "undo", card, muted=not card)


def _notes(state: TogetherPage, table: SharedTable, game: Game, t: Translator) -> dict[int, str]:
    notes: dict[int, str] = {
        seat: t("bot")
        for seat, level in enumerate(game.levels)
        if level is not PERSON and seat != game.sheet.pending  # its bonus round matters more
    }
    for person in table.players:
        if person.seat is not None and person.key not in state.attendance.present:
            notes[person.seat] = t("away")
    return notes


def _watching(state: TogetherPage, table: SharedTable, game: Game, t: Translator) -> h.Node:
    me = table.person(state.key)
    if me is None or me.seat is not None:
        return None
    if me.next_seat is not None:
        name = game.sheet.players[me.next_seat]
        return _notice(
            t("You'll get your own cards at the next deal, in this seat: {name}", name=name)
        )
    free = free_seats(table, state.attendance)
    return [
        me.unseated and _notice(t("The host freed your seat while you were away."), "warning"),
        h.p(".muted")[t("You're just watching, so you can't see anyone's hand.")],
        [controls.button(bot_seat(game, seat, t), "sit", seat) for seat in free],
    ]


def _between_rounds(
    state: TogetherPage, table: SharedTable, t: Translator
) -> tuple[h.Node, h.Node]:
    """The main button, and what the table is waiting for. It deals when all present are ready."""
    me = table.person(state.key)
    is_player = me is not None and me.plays
    late = [person.name for person in table.unready(state.attendance)]
    waits = bool(late) and me is not None and (me.ready or not is_player)
    waiting = t("Not ready yet: {names}", names=listed(late, t)) if waits else ""
    onward = is_player and _main(t("Next round"), "deal", table.turn_id, muted=waits)
    if not state.is_host or (is_player and not waits):
        return onward, _notice(waiting)
    # Away from the main button, where a second tap on that one would land.
    now = controls.button(t("Deal now"), "deal", f"{table.turn_id}.now")
    return onward, h.div(".notice.away")[h.span(data_say=True)[waiting], now]


def _after_the_game(
    state: TogetherPage, table: SharedTable, t: Translator
) -> tuple[h.Node, h.Node]:
    if not state.is_host:
        return None, _notice(t("The host can start a rematch."))
    change = controls.button(t("Change the table"), "clear", table.turn_id)
    return [_main(t("Rematch"), "start", table.turn_id), change], None


@cached_html
def _main(label: str, action: str, value: str, *, muted: bool = False) -> h.Node:
    return controls.button(label, action, value, primary=True, muted=muted, data_focus=True)
