"""A round in play."""

import htpy as h

from copas.activities.parts import cards, controls, narration
from copas.activities.parts.reasons import hint_text
from copas.activities.parts.rule_set import rule_set_note
from copas.activities.parts.table import table
from copas.activities.play.actions import place_of
from copas.activities.play.game import READER, Game
from copas.activities.play.screens.scoreboard import scoreboard, short_game_note
from copas.activities.play.screens.tracker import tracker
from copas.activities.play.settings import PACES
from copas.activities.play.state import State
from copas.bots.coach import Hint
from copas.engine.cards import ALL_COPAS
from copas.engine.errors import IllegalPlay
from copas.i18n import Translator


def draw(state: State, game: Game, t: Translator) -> h.Node:
    may_play = game.is_readers_turn and not state.lingering
    felt = table(
        game.round_,
        t,
        seats=game.seats,
        action="play" if may_play else None,
        marked=[state.aside.card] if isinstance(state.aside, Hint) else [],
        gathered=not state.lingering,
        notes=bonus_note(game, t),
    )
    return [
        h.div(".board")[
            scoreboard(game, t, practice=state.practice is not None),
            h.div(".cloth")[felt, state.aside == "last_trick" and _last_trick(game, t)],
            h.div(".panel")[
                _controls(state, game, may_play, t),
                _message(state, game, t),
                state.settings.tracker and tracker(game.round_.view(READER), t),
                rule_set_note(game.rule_set, t),
            ],
        ],
        _timer(state, game),
    ]


def bonus_note(game: Game, t: Translator) -> dict[int, h.Node]:
    pending = game.sheet.pending
    return {} if pending is None else {pending: t("bonus round")}


def _controls(state: State, game: Game, may_play: bool, t: Translator) -> h.Element:
    return h.div(".controls.tools")[
        controls.button(t("Play out"), "play-out", primary=True)
        if game.is_settled
        else controls.button(t("Hint"), "hint", muted=not may_play),
        controls.button(t("Undo"), "undo", muted=not game.can_undo),
        controls.button(
            t("Last trick"),
            "last-trick",
            muted=not game.round_.tricks,
            pressed=state.aside == "last_trick",
        ),
        controls.button(t("More"), "options"),
    ]


def _message(state: State, game: Game, t: Translator) -> h.Element:
    aside, tone = state.aside, ""
    if isinstance(aside, Hint):
        text, tone = hint_text(aside, game.seats, t), "advice"
    elif isinstance(aside, IllegalPlay):
        text, tone = narration.refusal(aside, t), "refusal"
    elif aside == "thinking":
        text = t("The coach is thinking…")
    else:
        text = " ".join(filter(None, _news(state, game, t)))
    return h.p(class_=["message", tone], data_say=True)[text]


def _news(state: State, game: Game, t: Translator) -> list[str]:
    round_, seats = game.round_, game.seats
    if state.lingering:
        return [narration.latest_news(round_, seats, t)]
    if round_.trick.cards:
        news = [narration.last_play(round_, seats, t)]
        if game.is_readers_turn:
            news.append(t("Your turn."))
    elif game.is_readers_turn:
        news = [t("Your lead.")]
    else:
        news = [t("{name} is to lead.", name=seats.names[round_.turn])]
    # Said only where the reader has time to take it in.
    if game.is_readers_turn:
        news.append(_situation(game, t, practice=state.practice is not None))
    return news


def _situation(game: Game, t: Translator, *, practice: bool) -> str:
    round_, pending, names = game.round_, game.sheet.pending, game.seats.names
    if game.is_settled:
        return t("No card can change the score now.")
    if sum(round_.copas) == ALL_COPAS and round_.sweeping is not None:
        if round_.sweeping == READER:
            return t("The copas are gone, but you may still take every trick.")
        name = names[round_.sweeping]
        return t("The copas are gone, but {name} may still take every trick.", name=name)
    if round_.tricks:
        return ""
    if pending == READER:
        return t("This is your bonus round: take no copa, and your ten points are erased.")
    if pending is not None:
        return t("{name} is in a bonus round: one copa costs them 11 points.", name=names[pending])
    if game.number > 1:
        return ""
    if game.short and not practice:
        return " ".join([short_game_note(game, t), t("Take as few copas as you can.")])
    return t("Choose a card, and take as few copas as you can.")


def _last_trick(game: Game, t: Translator) -> h.Element:
    trick = game.round_.tricks[-1]
    return h.div(".last-trick", role="group", aria_label=t("Last trick"))[
        cards.trick_row(trick, game.seats, t),
        h.p(data_say=True)[narration.trick_result(trick, game.seats, t)],
    ]


def _timer(state: State, game: Game) -> h.Node:
    """Asks the host for whatever happens next without the reader."""
    before_card, before_gathering = PACES[state.settings.speed]
    if state.aside == "last_trick":
        return None
    if state.aside == "thinking":
        action, delay = "think", 0
    elif state.lingering:
        action, delay = "gather", before_gathering
    elif not game.is_readers_turn:
        action, delay = "bot", before_card
    else:
        return None
    return h.span(hidden=True, data_auto=action, data_value=place_of(game), data_delay=delay)
