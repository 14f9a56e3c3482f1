"""A link and a QR code that open the short course, with the table's house rules."""

import htpy as h

from copas.activities.teach.state import TeachingPage
from copas.i18n import Translator
from copas.records.links import for_anyone
from copas.ui import controls
from copas.ui.personal import filled
from copas.ui.qr import scannable_link


def draw_link_alone(t: Translator) -> h.Node:
    """Only Python draws the QR code, but the link can be sent before that has loaded."""
    return [
        h.p[t("You can send your friends this link now. The QR code is still on its way.")],
        h.a(".address.qr-link", href="#", translate="no", data_fill="invitation")[
            filled("invitation")
        ],
        controls.bar(controls.copy_link("#", t, data_fill="invitation")),
    ]


def draw_invitation(state: TeachingPage, t: Translator) -> h.Node:
    if not state.site:
        return controls.notice(t("Open this page on the site to get a link for your friends."))
    return [
        h.p[t("Friends scan this to get the ten-minute course, each in their own language.")],
        scannable_link(for_anyone("learn", state.rule_set.link, state.site), t),
    ]
