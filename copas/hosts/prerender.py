"""The prerendering host: at build time, it draws each picture that a reader's taps can reach.

docs/manual/prerendering.md describes the files, which `static/frames.js` plays.
"""

import gzip
import json
import re
from collections.abc import Iterator
from functools import lru_cache
from html import unescape
from typing import Any

import htpy as h

from copas import activities
from copas.activities.base import Activity, Visit
from copas.hosts.session import unsaved_note
from copas.i18n import Translator
from copas.ui.action import Action

MAX_PICTURES = 250  # for one route
OTHER = "_other"  # the file with the empty link, and with the routes that stand in for others

_ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')
_FACE = re.compile(r'data-(?:card|suit|back|portrait)="(\w*)')
_DECK = re.compile(r'data-deck="(\w+)')
# Pictures of one step differ in a few places, so a file holds each chunk between these once.
_CHUNK_START = re.compile(r"(?=<(?:div|p|li|button)\b)")


def groups(activity: Activity[Any]) -> list[str]:
    """The names of its files."""
    found = {_group(route) for route in activity.prerender_routes()}
    return sorted(found | {OTHER}) if found else []


def files(name: str, t: Translator) -> dict[str, bytes]:
    activity = activities.load(name)
    return {f"{group}.bin": group_file(activity, group, t) for group in groups(activity)}


def group_file(activity: Activity[Any], group: str, t: Translator) -> bytes:
    """JSON, gzipped here so that an offline copy takes a fifteenth of the room."""
    chunks: dict[str, int] = {}

    def in_chunks(html: str) -> list[int]:
        return [chunks.setdefault(chunk, len(chunks)) for chunk in _CHUNK_START.split(html)]

    def drawn(route: str) -> dict[str, object]:
        state = activity.start(Visit(link=route, prerendering=True))
        needs_python = activity.needs_python(state)
        loading = _html(activity.loading_view(state, t)) if needs_python else ""
        pictures = [] if needs_python else list(_walk(activity, state, t))
        everything = "".join([loading, *(html for html, _ in pictures)])
        decks = set(_DECK.findall(everything))
        return {
            "link": activity.link(state),
            "loading": in_chunks(loading) if loading else None,
            "pictures": [[in_chunks(html), moves] for html, moves in pictures],
            "prefetch": list(activity.prefetch_routes(state)),
            "faces": sorted(set(_FACE.findall(everything))),
            **({"deck": decks.pop()} if len(decks) == 1 else {}),
        }

    routes = {each: drawn(each) for each in activity.prerender_routes() if _group(each) == group}
    content = {
        "routes": routes,
        "chunks": list(chunks),
        "unsaved": _html(unsaved_note(activity, t)),
        "fallback": activity.fallback_route,
    }
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    return gzip.compress(text.encode(), 6, mtime=0)


def offered_actions(html: str, kind: str = "data-action") -> list[Action]:
    """What a reader could click in a picture or, for "data-auto", what it does by itself."""
    tags = (piece.partition(">")[0] for piece in html.split("<") if kind in piece)
    offered = (_action_of(tag, kind) for tag in tags)
    return [action for action in offered if action]


@lru_cache(maxsize=1024)  # most of a picture's controls were in the one before
def _action_of(tag: str, kind: str) -> Action | None:
    found = dict(_ATTRIBUTE.findall(tag))
    if not found.get(kind) or "disabled" in found or found.get("aria-disabled") == "true":
        return None
    return Action(unescape(found[kind]), unescape(found.get("data-value", "")))


def _walk(
    activity: Activity[Any], opening: object, t: Translator
) -> Iterator[tuple[str, dict[str, object]]]:
    """Each picture, and where each action leads: to a link, or to a picture with its marks."""
    states, link = [opening], activity.link(opening)
    for state in states:
        html = _html(activity.view(state, t))
        moves: dict[str, object] = {}
        for action in (*offered_actions(html), *offered_actions(html, "data-auto")):
            after, name = activity.act(state, action), f"{action.name}:{action.value}"
            if (target := activity.link(after)) != link:
                moves[name] = target
            elif after is not state:
                if after not in states:
                    states.append(after)
                moves[name] = [states.index(after), activity.marks(after)]
        if len(states) > MAX_PICTURES:
            raise ValueError(f"{link} has over {MAX_PICTURES} pictures: reshape it")
        yield html, moves


def _html(node: h.Node) -> str:
    """Not htpy's `Markup`, which would escape whatever is joined to it."""
    return "".join(h.fragment[node].iter_chunks())


@lru_cache(maxsize=8192)  # each file looks through every route
def _group(route: str) -> str:
    group = route.partition("/")[0]
    if not re.fullmatch(r"[A-Za-z0-9_=.-]*", group):
        raise ValueError(f"a route must start with a usable file name: {route!r}")
    return OTHER if group[:1] in ("", "_") else group
