"""What is said of a round that is not the reader's game: a retry, a shared deal or a replay."""

import htpy as h

from copas.activities.play.state import PlayPage
from copas.game.review import Review
from copas.i18n import Translator
from copas.ui import controls


def practice_note(state: PlayPage, t: Translator) -> h.Node:
    game = state.practice
    if game is None:
        return None
    if state.is_own(game):
        what = t("You're having another try at one round.")
    else:
        what = t("This is a shared deal, with the totals of the game it came from.")
    return _note(state, what, leave_practice(state, t), t)


def replay_note(state: PlayPage, review: Review, t: Translator) -> h.Node:
    if state.practice or state.is_own(review.game):
        return None
    return _note(state, t("This is a shared replay: “you” means whoever played it."), None, t)


def leave_practice(state: PlayPage, t: Translator, *, primary: bool = False) -> h.Element:
    label = t("Back to my game") if state.saved else t("Play a whole game")
    return controls.button(label, "leave", primary=primary, data_focus=primary)


def _note(state: PlayPage, what: str, way_back: h.Node, t: Translator) -> h.Element:
    words = what + " " + t("Your own game is safe.") if state.saved else what
    return h.div(".notice.borrowed")[h.p(data_say=True)[words], way_back]
