"""A review, with a retry, a link, and the timer that asks for each verdict."""

import htpy as h

from copas.activities.play.screens.borrowed import replay_note
from copas.activities.play.state import PlayPage
from copas.game.review import Review
from copas.i18n import Translator
from copas.records.links import for_anyone
from copas.records.play import links
from copas.ui import controls
from copas.ui.game.review import judging_timer, review_board


def draw(state: PlayPage, review: Review, t: Translator) -> h.Node:
    retry = controls.button(t("Retry from here"), "retry-here", muted=review.shown.is_over)
    link = for_anyone("play", links.replay_link(review.game))
    share = controls.bar(controls.copy_link(link, t, t("Copy a link to this replay")))
    return [
        replay_note(state, review, t),
        review_board(review, t, retry, share),
        judging_timer(review),
    ]
