"""A link and a QR code that open the short course, with the table's house rules."""

from urllib.parse import urlsplit

import htpy as h

from copas.activities.formulas import quoted, when
from copas.activities.parts import controls
from copas.activities.teach.state import TeachingPage
from copas.i18n import Translator

_THIS_DEVICE = ("localhost", "127.0.0.1", "::1")


def invitation(state: TeachingPage) -> str:
    """It goes through the site's root, which picks each friend's own language."""
    notation, name = state.rule_set.notation, state.rule_set.name
    return f"{state.site}?page=learn#rules={notation}{when(name, f'&name={quoted(name)}', '')}"


def draw_link_alone(state: TeachingPage, t: Translator) -> h.Node:
    """Only Python draws the QR code, but the link can be sent before that has loaded."""
    return [
        h.p[t("You can send your friends this link now. The QR code needs a larger download.")],
        _link(invitation(state), t),
    ]


def _link(address: str, t: Translator) -> h.Node:
    return [
        h.a(".address", href=address, translate="no")[address],
        controls.bar(controls.copy_link(address, t)),
    ]


def draw_invitation(state: TeachingPage, t: Translator) -> h.Node:
    if not state.site:
        return controls.notice(t("Open this page on the site to get a link for your friends."))
    address = invitation(state)
    only_here = t(
        "This address works only on this device. To reach phones on your home network, start"
        " the site with the option {option}.",
        option="--host 0.0.0.0",
    )
    return [
        h.p[t("Friends scan this to get the ten-minute course, each in their own language.")],
        _qr_code(address, t),
        _link(address, t),
        urlsplit(address).hostname in _THIS_DEVICE and controls.notice(only_here, "warning"),
    ]


def _qr_code(address: str, t: Translator) -> h.Element:
    import segno  # slow to import, and no other screen needs it

    rows = list(segno.make_qr(address, error="m").matrix_iter())
    squares = "".join(
        f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark
    )
    return h.svg(
        ".qr",
        viewBox=f"0 0 {len(rows)} {len(rows)}",
        role="img",
        aria_label=t("QR code of the link below"),
        shape_rendering="crispEdges",
    )[h.Element("path")(d=squares)]
