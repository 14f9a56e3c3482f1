"""A lesson's viewer or, while the reader plays on from one of its cards, that table."""

import htpy as h

from copas.game.lesson_player import LessonPlayer
from copas.i18n import Translator
from copas.ui.game import screens
from copas.ui.viewer.screen import Extras, viewer_screen


def player_screen(player: LessonPlayer, key: str, t: Translator, extras: Extras) -> h.Element:
    """`key` tells one lesson from another."""
    if not (controller := player.practice):
        return h.div(".lesson", data_key=key, data_screen=True)[
            viewer_screen(player.viewer, t, extras)
        ]
    note = t("You're playing on against the computer.")
    shown = screens.review_or_retry(controller, t, t("Back to the notes"), note)
    page = h.div(".play.stack", data_key=controller.screen, data_screen=True)
    return page[shown, screens.timer_element(controller.timer)]
