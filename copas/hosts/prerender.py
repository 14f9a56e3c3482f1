"""The frames host: pictures drawn at build time, by walking each action that an activity offers.

docs/manual/frames.md describes the files, which `static/frames.js` plays.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from html import unescape
from typing import Any, cast

import htpy as h

from copas import activities, formulas
from copas.activities.base import Activity, Visit
from copas.formulas import MARKER, Formula
from copas.hosts.session import unsaved_note
from copas.i18n import Translator
from copas.ui.action import Action

MAX_PICTURES = 250  # for one link
OTHER = "_other"  # the file with the empty link, and with what stands for links that no file has

_CONTROL = re.compile(r"<\w+ [^<>]*\bdata-(?:action|auto|on-input)=[^<>]*>")
_ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')
_FACE = re.compile(r'data-(?:card|suit|back|portrait)="(\w*)')
_DECK = re.compile(r'data-deck="(\w+)')
# Pictures of one step differ in a few places, so a file holds each piece between these once.
_PIECE_START = re.compile(r"(?=<(?:div|p|li|button)\b)")


def groups(activity: Activity[Any]) -> list[str]:
    """The names of its files."""
    found = {_group(link) for link in activity.prerender_routes()}
    return sorted(found | {OTHER}) if found else []


def files(name: str, t: Translator) -> dict[str, str]:
    activity = activities.load(name)
    return {f"{group}.json": group_file(activity, group, t) for group in groups(activity)}


def group_file(activity: Activity[Any], group: str, t: Translator) -> str:
    file = _File(activity, t)
    for link in activity.prerender_routes():
        if _group(link) == group:
            file.add(link)
    return file.text(routes=group == OTHER)


def offered_actions(html: str, kind: str = "data-action") -> list[Action]:
    """What a reader could click in a picture or, for "data-auto", what it does by itself."""
    controls = (dict(_ATTRIBUTE.findall(tag)) for tag in _CONTROL.findall(html))
    return [
        Action(unescape(found[kind]), unescape(found.get("data-value", "")))
        for found in controls
        if found.get(kind) and "disabled" not in found and found.get("aria-disabled") != "true"
    ]


def with_formulas(content: dict[str, object]) -> str:
    """As JSON, with those that it uses. They are numbered afresh, so it depends on no others."""
    body = json.dumps(content, ensure_ascii=False, separators=(",", ":"), default=_marker)
    used = _formulas_in(body)
    numbers = {number: at for at, number in enumerate(used)}
    whole = f'{body[:-1]},"formulas":[{",".join(map(formulas.definition, used))}]}}'
    return MARKER.sub(lambda marker: str(Formula(numbers[int(marker[1])])), whole)


class _File:
    def __init__(self, activity: Activity[Any], t: Translator) -> None:
        self._activity, self._t = activity, t
        self._note = _html(unsaved_note(activity, formulas.CAN_STORE, t))
        self._links: dict[str, object] = {}
        self._pieces: dict[str, int] = {}

    def add(self, link: str) -> None:
        activity, visit = self._activity, Visit(link=link, any_reader=True)
        opened = activity.start(visit)
        state = activity.sync(opened, visit)
        python = activity.needs_python(state)
        meanwhile = None if python is False else activity.loading_view(state, self._t)
        shown = [] if meanwhile is None else [_html(meanwhile)]
        pictures = [] if python is True else list(self._walk(state, visit))
        everything = "".join(map(_in_any_variant, [*shown, *(html for html, _ in pictures)]))
        decks = set(_DECK.findall(everything))
        self._links[link] = {
            "link": activity.link(state),
            "python": python,
            "meanwhile": self._in_pieces(shown[0]) if shown else None,
            "store": activity.save(opened),
            "pictures": [[self._in_pieces(html), moves] for html, moves in pictures],
            "ahead": list(activity.prefetch_routes(state)),
            "faces": sorted(set(_FACE.findall(everything))),
            **({"deck": decks.pop()} if len(decks) == 1 else {}),
        }

    def text(self, *, routes: bool) -> str:
        content: dict[str, object] = {"links": self._links, "pieces": list(self._pieces)}
        if routes:
            content["elsewhere"] = self._activity.fallback_route(formulas.LINK)
        return with_formulas(content)

    def _walk(self, opening: object, visit: Visit) -> Iterator[tuple[str, dict[str, object]]]:
        """Each picture, and where each action leads: to a link, or a picture and what to store."""
        activity = self._activity
        states = [opening]
        for state in states:
            html = self._note + _html(activity.view(state, self._t))
            variants = _in_any_variant(html)
            moves: dict[str, object] = {}
            for action in _every_action(variants):
                acted, name = activity.act(state, action), f"{action.name}:{action.value}"
                if activity.link(acted) != activity.link(state):
                    moves[name] = activity.link(acted)
                    continue
                after = activity.sync(acted, visit)
                if after not in states:
                    states.append(after)
                unchanged = acted == after
                moves[name] = [states.index(after), {} if unchanged else activity.save(acted)]
            if len(states) > MAX_PICTURES:
                raise ValueError(f"{visit.link} has over {MAX_PICTURES} pictures: reshape it")
            yield html, moves

    def _in_pieces(self, html: str) -> list[int]:
        pieces = self._pieces
        return [pieces.setdefault(piece, len(pieces)) for piece in _PIECE_START.split(html)]


def _every_action(html: str) -> list[Action]:
    """An edit's fields are a formula, which the activity can read with `formulas.lookup`."""
    typed = cast("Mapping[str, str]", formulas.TYPED)
    edits = (replace(edit, fields=typed) for edit in offered_actions(html, "data-on-input"))
    return [*offered_actions(html), *offered_actions(html, "data-auto"), *edits]


def _html(node: h.Node) -> str:
    """Not htpy's `Markup`, which would escape whatever is joined to it."""
    return "".join(h.fragment[node].iter_chunks())


def _marker(value: object) -> str:
    if not isinstance(value, Formula):
        raise TypeError(f"a frame cannot hold {value!r}")
    return str(value)


def _formulas_in(text: str) -> list[int]:
    """With those that they use in turn, in the order of their first mention."""
    found = list(dict.fromkeys(map(int, MARKER.findall(text))))
    seen = set(found)
    for number in found:
        for used in map(int, MARKER.findall(formulas.definition(number))):
            if used not in seen:
                seen.add(used)
                found.append(used)
    return found


def _in_any_variant(html: str) -> str:
    """The picture, then all that its formulas might put in it."""
    return html + "".join(map(_all_of_formula, dict.fromkeys(MARKER.findall(html))))


@lru_cache(maxsize=1024)
def _all_of_formula(number: str) -> str:
    definitions = map(formulas.definition, _formulas_in(str(Formula(int(number)))))
    return "".join(definitions).replace('\\"', '"')


def _group(link: str) -> str:
    group = link.partition("/")[0]
    if not re.fullmatch(r"[A-Za-z0-9_=.-]*", group):
        raise ValueError(f"a picture's link must start with a usable file name: {link!r}")
    return OTHER if group[:1] in ("", "_") else group
