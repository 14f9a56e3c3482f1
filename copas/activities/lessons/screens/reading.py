"""A reader's lesson in the viewer, as their friend sees it."""

import htpy as h

from copas.activities.lessons.screens.sharing import can_be_linked, sharing
from copas.activities.lessons.state import LessonsPage, Reading
from copas.i18n import Translator
from copas.records.lessons import links
from copas.records.links import for_anyone
from copas.ui import controls
from copas.ui.viewer.player import player_screen
from copas.ui.viewer.screen import Extras


def draw(state: LessonsPage, screen: Reading, t: Translator) -> h.Node:
    viewer = screen.player.viewer
    link = links.write_link(viewer.lesson, viewer.place)
    if state.embedded:
        address = f"{links.PAGE}.html#{link}"
        way_out = controls.link_button(t("Open in Copas"), address, target="_blank", rel="noopener")
        return player_screen(screen.player, "reading", t, Extras(tools=way_out))
    is_linked = bool(viewer.at or not screen.name) and can_be_linked(viewer.lesson)
    label = t("Link to this card") if viewer.at else None
    tools = [
        is_linked and controls.copy_link(for_anyone(links.PAGE, link), t, label),
        controls.button(t("Write notes"), "annotate")
        if screen.name
        else controls.button(t("Keep this lesson"), "keep"),
        controls.link_button(t("Your lessons"), "#"),
    ]
    below = screen.name and sharing(viewer.lesson, state.site, t)
    return player_screen(screen.player, "reading", t, Extras(tools=tools, below=below))
