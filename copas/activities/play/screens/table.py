"""A round in play, drawn from what the reader's seat may see."""

import htpy as h

from copas.activities.parts import cards, controls, narration
from copas.activities.parts.cards import suit_sign
from copas.activities.parts.reasons import hint_text
from copas.activities.parts.rule_set import RuleSet, rule_set_note
from copas.activities.parts.table import table
from copas.activities.parts.words import Seats, card_name, indices, listed, suit_name
from copas.activities.play.screens.scoreboard import scoreboard, short_game_note
from copas.activities.play.settings import PACES
from copas.activities.play.state import PlayPage
from copas.bots.coach import Hint
from copas.engine.cards import ALL_COPAS, SUITS, Suit
from copas.engine.errors import IllegalPlay
from copas.engine.position import deck_for
from copas.engine.scoresheet import Scoresheet
from copas.engine.view import SeatView
from copas.game.moves import GameView
from copas.i18n import Translator


def draw(state: PlayPage, view: GameView, rule_set: RuleSet, t: Translator) -> h.Node:
    may_play = view.is_turn and not state.lingering
    felt = table(
        view.round_,
        t,
        seats=_seats(view),
        action="play" if may_play else None,
        marked=[state.aside.card] if isinstance(state.aside, Hint) else [],
        gathered=not state.lingering,
        notes=bonus_note(view.sheet, t),
    )
    return [
        h.div(".board")[
            scoreboard(view, t, practice=state.practice is not None),
            h.div(".cloth")[felt, state.aside == "last_trick" and _last_trick(view, t)],
            h.div(".panel")[
                _controls(state, view, may_play, t),
                _message(state, view, t),
                state.settings.tracker and _tracker(view.round_, t),
                rule_set_note(rule_set, t),
            ],
        ],
        _timer(state, view),
    ]


def bonus_note(sheet: Scoresheet, t: Translator) -> dict[int, h.Node]:
    pending = sheet.pending
    return {} if pending is None else {pending: t("bonus round")}


def _seats(view: GameView) -> Seats:
    return Seats(view.sheet.players, view.seat)


def _controls(state: PlayPage, view: GameView, may_play: bool, t: Translator) -> h.Element:
    return h.div(".controls.tools")[
        controls.button(t("Play out"), "play-out", primary=True)
        if "play_out" in view.requests
        else controls.button(t("Hint"), "hint", muted=not may_play),
        controls.button(t("Undo"), "undo", muted="undo" not in view.requests),
        controls.button(
            t("Last trick"),
            "last-trick",
            muted=not view.round_.tricks,
            pressed=state.aside == "last_trick",
        ),
        controls.button(t("More"), "options"),
    ]


def _message(state: PlayPage, view: GameView, t: Translator) -> h.Element:
    aside, tone = state.aside, ""
    if isinstance(aside, Hint):
        text, tone = hint_text(aside, _seats(view), t), "advice"
    elif isinstance(aside, IllegalPlay):
        text, tone = narration.refusal(aside, t), "refusal"
    elif aside == "thinking":
        text = t("The coach is thinking…")
    else:
        text = " ".join(filter(None, _news(state, view, t)))
    return h.p(class_=["message", tone], data_say=True)[text]


def _news(state: PlayPage, view: GameView, t: Translator) -> list[str]:
    round_, seats = view.round_, _seats(view)
    if state.lingering:
        return [narration.latest_news(round_, seats, t)]
    if round_.trick.cards:
        news = [narration.last_play(round_, seats, t)]
        if view.is_turn:
            news.append(t("Your turn."))
    elif view.is_turn:
        news = [t("Your lead.")]
    else:
        news = [t("{name} is to lead.", name=seats.names[round_.turn])]
    # Said only where the reader has time to take it in.
    if view.is_turn:
        news.append(_situation(view, t, practice=state.practice is not None))
    return news


def _situation(view: GameView, t: Translator, *, practice: bool) -> str:
    round_, pending, names = view.round_, view.sheet.pending, view.sheet.players
    if "play_out" in view.requests:
        return t("No card can change the score now.")
    if sum(round_.copas) == ALL_COPAS and round_.sweeping is not None:
        if round_.sweeping == view.seat:
            return t("The copas are gone, but you may still take every trick.")
        name = names[round_.sweeping]
        return t("The copas are gone, but {name} may still take every trick.", name=name)
    if round_.tricks:
        return ""
    if pending == view.seat:
        return t("This is your bonus round: take no copa, and your ten points are erased.")
    if pending is not None:
        return t("{name} is in a bonus round: one copa costs them 11 points.", name=names[pending])
    if view.number > 1:
        return ""
    if view.short and not practice:
        return " ".join([short_game_note(view.sheet, t), t("Take as few copas as you can.")])
    return t("Choose a card, and take as few copas as you can.")


def _last_trick(view: GameView, t: Translator) -> h.Element:
    trick = view.round_.tricks[-1]
    return h.div(".last-trick", role="group", aria_label=t("Last trick"))[
        cards.trick_row(trick, _seats(view), t),
        h.p(data_say=True)[narration.trick_result(trick, _seats(view), t)],
    ]


def _timer(state: PlayPage, view: GameView) -> h.Node:
    """Asks the host for whatever happens next without the reader."""
    before_card, before_gathering = PACES[state.settings.speed]
    if state.aside == "last_trick":
        return None
    if state.aside == "thinking":
        action, delay = "think", 0
    elif state.lingering:
        action, delay = "gather", before_gathering
    elif not view.is_turn:
        action, delay = "bot", before_card
    else:
        return None
    return h.span(hidden=True, data_auto=action, data_value=view.moment, data_delay=delay)


def _tracker(view: SeatView, t: Translator) -> h.Element:
    """Which cards have gone, and which the others still hold."""
    return h.div(".tracker", role="group", aria_label=t("Cards gone"))[
        (_tracked_suit(suit, view, t) for suit in SUITS),
        h.p(".muted", aria_hidden="true")[t("Crossed out: gone. Underlined: yours.")],
    ]


def _tracked_suit(suit: Suit, view: SeatView, t: Translator) -> h.Element:
    cards = [card for card in deck_for(view.players) if card.suit == suit]
    gone = [card for card in cards if card not in view.hand and card not in view.unseen]
    if gone:
        label = t("Gone: {cards}.", cards=listed([card_name(card, t) for card in gone], t))
    else:
        label = t("No {suit} have gone.", suit=suit_name(suit, t))
    index = indices(t)
    return h.div(role="img", aria_label=label)[
        suit_sign(suit),
        (
            (h.s if card in gone else h.u if card in view.hand else h.b)[index[card.rank]]
            for card in cards
        ),
    ]
