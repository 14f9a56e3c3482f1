"""A review, with a retry, a link, and the timer that asks for each verdict."""

import htpy as h

from copas.activities.parts import controls
from copas.activities.parts.links import for_anyone
from copas.activities.play import sharing
from copas.activities.play.screens.borrowed import replay_note
from copas.activities.play.state import PlayPage
from copas.activities.seated.review import judging_timer, review_board
from copas.game.review import Review
from copas.i18n import Translator


def draw(state: PlayPage, review: Review, t: Translator) -> h.Node:
    retry = controls.button(t("Retry from here"), "retry-here", muted=review.shown.is_over)
    link = for_anyone("play", sharing.replay_link(review.game))
    share = controls.bar(controls.copy_link(link, t, t("Copy a link to this replay")))
    return [
        replay_note(state, review, t),
        review_board(review, t, retry, share),
        judging_timer(review),
    ]
