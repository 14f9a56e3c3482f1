"""A controller's screens: a round in play, a review and a retry. Activities add their extras."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

import htpy as h
from markupsafe import Markup

from copas.engine.cards import Cards
from copas.game.controller import Controller
from copas.game.review import Review
from copas.game.table import Timer
from copas.i18n import Translator
from copas.records.links import for_anyone
from copas.records.play.links import replay_link
from copas.ui import controls
from copas.ui.game.board import TableProps, board, last_trick_button, timer, tool
from copas.ui.game.result import round_result
from copas.ui.game.review import review_board


def table_screen(
    controller: Controller,
    t: Translator,
    tools: Iterable[h.Node] = (),
    *below: h.Node,
    open_hands: Sequence[Cards] = (),
    notes: Mapping[int, str] | None = None,
    undo_id: str | None = None,
) -> h.Node:
    """At a shared table, Undo sends `undo_id`, and is muted if that is empty."""
    table = controller.shown
    props = TableProps(
        controller.view,
        controller.may_play,
        table.lingering,
        controller.own.message,
        table.practice,
        may_hurry=not table.shared,
        open_hands=open_hands,
        notes=notes or {},
    )
    own = [] if props.view.is_watching else _seat_tools(controller, props, undo_id, t)
    return board(props, t, [*own, last_trick_button(props, t), *tools], *below)


def review_screen(controller: Controller, review: Review, t: Translator, *below: h.Node) -> h.Node:
    game = replace(review.game, seed=0) if controller.table.secret_seed else review.game
    link = for_anyone("play", replay_link(game, review.at))
    return review_board(review, t, controls.copy_link(link, t), below)


def retry_screen(
    controller: Controller,
    t: Translator,
    way_back: str = "",
    tools: Sequence[h.Node] = (),
    *below: h.Node,
    note: str = "",
) -> h.Node:
    """A practice round or its result. `way_back` labels the way out, if it began from no review."""
    table = controller.shown
    action = "leave"
    if controller.own.left:
        way_back, action = t("Back to the review"), "back-to-review"
    if table.is_counting and table.game.round_.is_scorable:
        back = controls.button(way_back, action, primary=True, data_focus=True)
        review = table.game.is_full_deal and tool(t("Review"), "review")
        tools = [back, review, tool(t("Undo"), "undo"), *tools]
        title = t("End of the practice round")
        return round_result(table.game, controller.shown_seat, t, tools, title=title)
    note = note or t("You're having another try at one round.")
    return [
        practice_note(note, controls.button(way_back, action)),
        table_screen(controller, t, tools, *below),
    ]


def review_or_retry(
    controller: Controller, t: Translator, way_back: str = "", note: str = ""
) -> h.Node:
    """The one that is open, or None if neither is. `way_back` and `note` are for a retry."""
    if review := controller.own.review:
        return review_screen(controller, review, t)
    return retry_screen(controller, t, way_back, note=note) if controller.own.retry else None


def practice_note(text: str, way_back: h.Node = None) -> h.Element:
    return h.div(".notice.borrowed")[h.p(data_say=True)[text], way_back]


def timer_element(due: Timer | None) -> h.Node:
    return due and timer(*due)


def _seat_tools(
    controller: Controller, props: TableProps, undo_id: str | None, t: Translator
) -> Iterator[Markup]:
    table, requests = controller.shown, props.view.requests
    if "play_out" in requests and (props.may_play or not table.shared):
        yield tool(t("Play out"), "play-out", primary=True)
    elif table.hints:
        yield tool(t("Hint"), "hint", muted=not props.may_play)
    if table.undo:
        yield tool(t("Undo"), "undo", undo_id, muted=undo_id == "" or "undo" not in requests)
