"""The list of examples, and each in the viewer. A link is an id and a place: `ducking/3/7D`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import htpy as h

from copas.activities.base import Activity, Visit
from copas.activities.examples.catalogue import example, example_files, link_to
from copas.activities.examples.contents import contents
from copas.game.lesson_player import PRACTICE, LessonPlayer
from copas.game.viewer import Viewer
from copas.i18n import Translator
from copas.records.examples import FINISHED
from copas.records.links import for_anyone
from copas.ui import controls
from copas.ui.action import Action
from copas.ui.html_cache import cached_html
from copas.ui.viewer.player import player_screen
from copas.ui.viewer.screen import Extras

_UNKNOWN = "_unknown"


@dataclass(frozen=True)
class ExamplesPage:
    name: str = ""  # of the example that is open
    player: LessonPlayer | None = None
    bad_link: bool = False


class Examples(Activity[ExamplesPage]):
    slots = (FINISHED,)
    fallback_route = _UNKNOWN

    def start(self, visit: Visit) -> ExamplesPage:
        name, _, place = visit.link.partition("/")
        if name not in example_files():
            return ExamplesPage(bad_link=bool(visit.link))
        lesson = example(name)
        try:
            return ExamplesPage(name, LessonPlayer.opened(lesson, place))
        except ValueError:
            return ExamplesPage(bad_link=True)

    def act(self, state: ExamplesPage, action: Action) -> ExamplesPage:
        if not state.player:
            return self.start(Visit(link=_following(""))) if action.name == "next" else state
        player = state.player.act(action.name, action.value)
        return state if player is state.player else ExamplesPage(state.name, player)

    def link(self, state: ExamplesPage) -> str:
        return link_to(state.name, state.player.place) if state.player else ""

    def prerender_routes(self) -> Iterator[str]:
        for name in example_files():
            yield from _routes(name)
        yield from ("", _UNKNOWN)

    def needs_python(self, state: ExamplesPage) -> bool:
        return bool(state.player and state.player.practice)

    def prefetch_routes(self, state: ExamplesPage) -> Sequence[str]:
        return _with_every_picture(state.name) if state.player else [_following("")]

    def script_data(self, t: Translator) -> Mapping[str, object]:
        last_steps = {name: len(example(name).steps) - 1 for name in example_files()}
        return {"lastSteps": last_steps, "practice": PRACTICE}

    def view(self, state: ExamplesPage, t: Translator) -> h.Node:
        if not state.player:
            missing = state.bad_link and t("That example doesn't exist. Choose one of these.")
            return [controls.notice(missing, "warning"), contents(t)]
        following = _following(state.name)
        extras = Extras(
            wording=t.catalog.gettext,  # not `t`: a brace in a note is no placeholder
            onward=following
            and controls.link_button(t("Next example"), f"#{following}", primary=True),
            tools=[
                controls.copy_link(for_anyone("examples", self.link(state)), t),
                _way_back(t),
            ],
        )
        return player_screen(state.player, state.name, t, extras)


@cached_html
def _way_back(t: Translator) -> h.Node:
    return controls.link_button(t("All the examples"), "#")


@cache
def _routes(name: str) -> list[str]:
    return [link_to(name, each.place) for each in Viewer(example(name)).every_place()]


@cache
def _with_every_picture(name: str) -> list[str]:
    """The open deal and a lead of each suit: so no later step has to fetch a card or a sign."""
    viewer = Viewer(example(name))
    leads = {step.round_.trick.led: at for at, step in enumerate(viewer.steps)}
    places = [viewer.act("open-hands"), *(viewer.moved_to(leads[led]) for led in leads if led)]
    return [link_to(name, each.place) for each in places]


def _following(name: str) -> str:
    """Empty after the last."""
    names = ["", *example_files(), ""]
    return names[names.index(name) + 1]


ACTIVITY = Examples()
