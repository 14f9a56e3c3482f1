"""The shared table's element in a page: its first picture, and what to say with no server."""

import htpy as h

from copas.activities.together.state import PhoneState, TogetherPage
from copas.engine.cards import DECK, SUITS
from copas.hosts.embed import activity_element
from copas.hosts.server import PROTOCOL, SLOTS, frame
from copas.i18n import Translator
from copas.ui import controls


def embed_table(t: Translator, *, site_url: str, art_url: str) -> str:
    settings = {
        "language": t.language.code,
        "link": "",
        "resumes": [],
        "site": site_url,
        "art": art_url,
        "faces": [*SUITS, *map(str, DECK)],
        "protocol": PROTOCOL,
        "slots": [slot.key for slot in SLOTS],
    }
    picture = frame(TogetherPage(PhoneState()), t)["html"]
    return activity_element("together", settings, picture, t, _no_server(t), _troubles(t))


def _no_server(t: Translator) -> h.Element:
    needed = t(
        "A shared table needs a connection to a Copas server, and we can't reach one. Either you're"
        " offline, or this copy of the site has no server."
    )
    how = t("To run a server, install Copas on a computer on your Wi-Fi, and type:")
    instead = t(
        "You can also play without a server: send a friend the same deals, and compare scores."
    )
    return h.div(".stack", role="alert", data_trouble="absent", hidden=True)[
        h.div(".notice.warning")[
            h.p[needed], h.p[how], h.p[h.code(translate="no")["copas serve --host 0.0.0.0"]]
        ],
        h.p[instead],
        controls.bar(
            controls.link_button(
                t.within("button", "Challenge a friend"), "daily.html#challenge", primary=True
            )
        ),
    ]


def _troubles(t: Translator) -> h.Node:
    """By the reason that the server gives when it hangs up, or that the page finds."""
    messages = {
        "lost": t("The connection has dropped. We're trying again, and keeping your seat."),
        "server-full": t("The server has too many connections. We're trying again."),
        "address-full": t("Too many phones on your network are connected. We're trying again."),
        "table-full": t("Too many phones are connected to this table. We're trying again."),
        "no-tables": t(
            "This server can't use its file of tables, so it has none. Tell whoever runs it."
        ),
        "blocked": t(
            "The server is there, but a proxy or a filter on the way blocks the table's connection"
            " (a WebSocket). Try another network, or tell whoever runs the server."
        ),
        "too-fast": t("This page sent too many messages at once. We're trying again."),
        "too-large": t("That was too long for the server, so it wasn't sent."),
        "bad-request": t("The server didn't understand this page. Try reloading."),
    }
    return [
        h.p(".notice.wrong", role="alert", data_trouble=reason, hidden=True)[message]
        for reason, message in messages.items()
    ]
