"""The frames host: pictures drawn at build time, so that a page shows something at once."""

import json
import re
from collections.abc import Mapping
from html.parser import HTMLParser
from typing import Any

import htpy as h
from markupsafe import Markup

from copas import activities
from copas.activities.base import Action, Visit
from copas.hosts.session import Session
from copas.i18n import Translator

# The picture that a fixed activity shows for a link that it does not know.
_UNKNOWN = "_unknown"


def embed(
    name: str,
    t: Translator,
    *,
    frames_url: str,
    worker_url: str,
    runtime_url: str,
    site_url: str,
    options: Mapping[str, str] | None = None,
) -> str:
    """An activity's root element for a page, with its first picture."""
    session = Session(name, t, Visit(options=options or {}))
    first = session.frame()
    settings = {
        "language": t.language.code,
        "link": first["link"],
        "fixed": session.activity.fixed,
        "groups": sorted({_group(link) for link in session.activity.pictures()}),
        "frames": frames_url,
        "worker": worker_url,
        "runtime": runtime_url,
        "site": site_url,
        "options": options or {},
    }
    root = h.div(".copas", data_activity=name, data_settings=json.dumps(settings))[
        h.noscript[h.p(".notice.warning")[t("This activity needs JavaScript. The rules do not.")]],
        h.div(".stage")[Markup(first["html"])],
        h.div(".loading", hidden=True)[
            h.label[t("Getting the cards ready…"), h.progress(max=1, value=0)]
        ],
        h.div(".failure.notice.wrong", role="alert", hidden=True)[
            h.p[t("This activity could not load. Check your connection; nothing saved is lost.")],
            h.button(".button.primary", type="button", data_action="retry")[t("Try again")],
        ],
    ]
    return str(root)


def files(name: str, t: Translator) -> dict[str, str]:
    """JSON files that map a link to its picture and, if fixed, to where each control leads."""
    activity = activities.load(name)
    groups: dict[str, dict[str, Any]] = {}
    for link in (*activity.pictures(), *([_UNKNOWN] if activity.fixed else [])):
        session = Session(name, t, Visit(link=link))
        frame = session.frame()
        offered = offered_actions(frame["html"]) if activity.fixed else []
        moves = {
            f"{action.name}:{action.value}": activity.link(activity.act(session.state, action))
            for action in offered
        }
        picture = {"html": frame["html"], "link": frame["link"], "moves": moves}
        groups.setdefault(_group(link), {})[link] = picture
    return {
        f"{group}.json": json.dumps(pictures, ensure_ascii=False, separators=(",", ":"))
        for group, pictures in groups.items()
    }


def offered_actions(html: str) -> list[Action]:
    """What a reader could click in a picture."""
    finder = _ActionFinder()
    finder.feed(html)
    return finder.actions


class _ActionFinder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.actions: list[Action] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = dict(attrs)
        name = found.get("data-action")
        if name and "disabled" not in found and found.get("aria-disabled") != "true":
            self.actions.append(Action(name, found.get("data-value") or ""))


def _group(link: str) -> str:
    group = link.partition("/")[0]
    if not re.fullmatch(r"[A-Za-z0-9_=.-]+", group):
        raise ValueError(f"a picture's link must start with a usable file name: {link!r}")
    return group
