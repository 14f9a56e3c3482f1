"""A review, with a retry, a link, and the timer that asks for each verdict."""

from typing import Final

import htpy as h

from copas.activities.parts import controls
from copas.activities.play import sharing
from copas.activities.seated.review import review_board
from copas.game.review import Review
from copas.i18n import Translator

# Judging holds up the next click, so it waits longer while the reader is stepping.
_PAUSE: Final = 30
_PAUSE_WHILE_STEPPING: Final = 900


def draw(review: Review, t: Translator) -> h.Node:
    retry = controls.button(t("Retry from here"), "retry-here", muted=review.shown.is_over)
    link = "#" + sharing.replay_link(review.game)
    share = controls.bar(controls.copy_link(link, t, t("Copy a link to this replay")))
    pause = _PAUSE_WHILE_STEPPING if review.stepping else _PAUSE
    return [
        review_board(review, t, retry, share),
        not review.is_judged and h.span(hidden=True, data_auto="judge", data_delay=pause),
    ]
