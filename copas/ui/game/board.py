"""A round in play, drawn from what the reader's seat may see."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

import htpy as h
from markupsafe import Markup

from copas.bots.coach import Hint
from copas.engine.cards import ALL_COPAS, Cards
from copas.engine.errors import IllegalPlay
from copas.engine.scoresheet import Scoresheet
from copas.game.controller import TableMessage
from copas.game.moves import GameView
from copas.i18n import Translator
from copas.ui import cards, controls, narration
from copas.ui.card_table import table
from copas.ui.game.scoreboard import scoreboard, seats_of, short_game_note
from copas.ui.html_cache import cached_html, joined
from copas.ui.reasons import hint_text
from copas.ui.words import capitalised

_BOARD: Final = h.div(".board")
_OWN_TURN: Final = h.div(".board", data_turn=True)
_PATH: Final = h.Element("path")
_CLOTH: Final = h.div(".cloth")
_PANEL: Final = h.div(".panel")


@dataclass(frozen=True)
class TableProps:
    """What one seat has before it while a round is played."""

    view: GameView
    may_play: bool
    lingering: bool = False  # a finished trick is still on the table
    message: TableMessage = None
    practice: bool = False
    may_hurry: bool = False  # nobody else is looking at that trick, so a tap on it sends "gather"
    open_hands: Sequence[Cards] = ()
    notes: Mapping[int, str] = field(default_factory=dict)  # beside names, by seat


def board(props: TableProps, t: Translator, tools: Iterable[h.Node], *below: h.Node) -> h.Element:
    view, message = props.view, props.message
    felt = table(
        view.round_,
        t,
        seats=seats_of(view),
        open_hands=props.open_hands,
        action="play" if props.may_play else None,
        marked=[message.card] if isinstance(message, Hint) else [],
        gathered=not props.lingering,
        notes={**bonus_note(view.sheet, t), **props.notes},
    )
    hurry = props.lingering and props.may_hurry and _hurry(view.turn_id, t)
    cloth = _CLOTH[joined([felt, _last_trick(view, t) if message == "last_trick" else hurry])]
    bar = _tool_bar(joined([*tools, _sound_switch(t)]))
    panel = _PANEL[joined([bar, _message(props, t), *below])]
    totals = scoreboard(view, t, practice=props.practice)
    return (_OWN_TURN if props.may_play else _BOARD)[joined([totals, cloth, panel])]


@cached_html
def tool(
    label: str,
    action: str,
    value: str | None = None,
    *,
    primary: bool = False,
    muted: bool = False,
    pressed: bool | None = None,
) -> h.Node:
    return controls.button(label, action, value, primary=primary, muted=muted, pressed=pressed)


def last_trick_button(props: TableProps, t: Translator) -> Markup:
    muted, pressed = not props.view.round_.tricks, props.message == "last_trick"
    return tool(t("Last trick"), "last-trick", muted=muted, pressed=pressed)


def timer(action: str, turn_id: str, delay: int) -> h.Element:
    """Asks the host for whatever happens next without the reader."""
    return h.span(hidden=True, data_auto=action, data_value=turn_id, data_delay=delay)


def bonus_note(sheet: Scoresheet, t: Translator) -> dict[int, str]:
    pending = sheet.pending
    return {} if pending is None else {pending: t("bonus round")}


@cached_html
def _tool_bar(tools: Markup) -> h.Node:
    return h.div(".controls.tools")[tools]


@cached_html
def _sound_switch(t: Translator) -> h.Node:
    """The page keeps this choice, and says whether the button is pressed."""
    speaker = h.svg(viewBox="0 0 24 24", aria_hidden="true")[
        _PATH(d="M3 9h4l5-4v14l-5-4h-4z", fill="currentColor"),
        _PATH(".on", d="M15.5 9q2.5 3 0 6m3-9q5 6 0 12"),
        _PATH(".off", d="m16 9 6 6m0-6-6 6"),
    ]
    label = t("Sound")
    return h.button(
        ".button.sound", type="button", data_sound_switch=True, aria_label=label, title=label
    )[speaker]


def _hurry(turn_id: str, t: Translator) -> h.Element:
    return h.button(
        ".hurry", type="button", data_action="gather", data_value=turn_id, aria_label=t("Continue")
    )


def _message(props: TableProps, t: Translator) -> Markup:
    view, message, tone = props.view, props.message, ""
    if isinstance(message, Hint):
        text, tone = hint_text(message, seats_of(view), t), "advice"
    elif isinstance(message, IllegalPlay):
        text, tone = narration.refusal(message, t), "refusal"
    elif message == "thinking":
        text = t("The coach is thinking…")
    else:
        text = " ".join(filter(None, _news(props, t)))
    return _said(text, tone)


@cached_html
def _said(text: str, tone: str) -> h.Node:
    return h.p(class_=["message", tone], data_say=True)[text]


def _news(props: TableProps, t: Translator) -> list[str]:
    view = props.view
    round_, seats = view.round_, seats_of(view)
    if props.lingering:
        return [
            narration.latest_news(round_, seats, t),
            t("Your lead.") if props.may_play else "",
        ]
    if round_.is_over:
        return [t("The round is over.")]
    if round_.trick.cards:
        news = [narration.last_play(round_, seats, t)]
        if view.is_turn:
            news.append(t("Your turn."))
    elif view.is_turn:
        news = [t("Your lead.")]
    else:
        news = [capitalised(t("It's {name}'s lead.", name=seats.the(round_.turn, t)))]
    # Said only where the reader has time to take it in.
    if view.is_turn:
        news.append(_situation(view, t, practice=props.practice))
    return news


def _situation(view: GameView, t: Translator, *, practice: bool) -> str:
    round_, pending, seats = view.round_, view.sheet.pending, seats_of(view)
    if "play_out" in view.requests:
        return t("No card can change the score now.")
    if sum(round_.copas) == ALL_COPAS and round_.sweeping is not None:
        if round_.sweeping == view.seat:
            return t("The copas are gone, but you could still take every trick.")
        name = seats.the(round_.sweeping, t)
        return t("The copas are gone, but {name} could still take every trick.", name=name)
    if round_.tricks:
        return ""
    if pending == view.seat:
        return t("This is your bonus round: take no copas, and your ten pending points are erased.")
    if pending is not None:
        name = seats.the(pending, t)
        return capitalised(
            t("It's {name}'s bonus round: one copa would cost them 11 points.", name=name)
        )
    if view.number > 1:
        return ""
    if view.short and not practice:
        short = short_game_note(view.sheet.rules.burst_at, t)
        return " ".join([short, t("Take as few copas as you can.")])
    return t("Choose a card, and take as few copas as you can.")


def _last_trick(view: GameView, t: Translator) -> h.Element:
    trick = view.round_.tricks[-1]
    return h.div(".last-trick", role="group", aria_label=t("Last trick"))[
        cards.trick_row(trick, seats_of(view), t),
        h.p(data_say=True)[narration.trick_result(trick, seats_of(view), t)],
    ]
