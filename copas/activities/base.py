"""What every activity is: an immutable state, a way to act on it and a way to draw it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Final, Generic, TypeVar

from htpy import Node

from copas.i18n import Translator
from copas.records.storage import Slot
from copas.ui.action import Action

# Stands for `Visit.day` in the build, whose pictures show no date.
UNDATED: Final = date(2026, 1, 1)

State = TypeVar("State")


@dataclass(frozen=True)
class Visit:
    """What a host knows when it opens an activity. The defaults draw the first picture."""

    link: str = ""  # the address's fragment, without its "#" and not percent-decoded
    stored: Mapping[str, str] = field(default_factory=dict)  # the browser's "copas.*" keys
    seed: int = 0  # fresh on each visit; the only source of chance
    site: str = ""  # the site's root address, ending in "/"; empty where there is no site
    today: str = ""  # the reader's date, as YYYY-MM-DD
    options: Mapping[str, str] = field(default_factory=dict)  # from the page or the notebook
    prerendering: bool = False  # the build's visit, whose link may be a route that starts with "_"

    @property
    def day(self) -> date | None:
        return date.fromisoformat(self.today) if self.today else None


class Activity(ABC, Generic[State]):
    """Something to click. It has no I/O, clock or chance of its own, so any host can run it."""

    slots: tuple[Slot[Any], ...] = ()
    """The storage that it reads or writes."""

    resumes: tuple[Slot[Any], ...] = ()
    """If any of these is stored, the first picture is not this reader's, so a page hides it."""

    saves_now_or_never = False
    """What storage refuses is not tried again later: `sync` is told what it still holds."""

    fallback_route: str | None = None
    """The prerendered route to show for an unknown link. Without one, Python opens such links."""

    @abstractmethod
    def start(self, visit: Visit) -> State:
        """The opening state. A bad link or bad stored data gives a state that says so."""

    @abstractmethod
    def act(self, state: State, action: Action) -> State:
        """The next state. An action that makes no sense here returns `state` itself."""

    @abstractmethod
    def view(self, state: State, t: Translator) -> Node:
        """The picture."""

    def link(self, state: State) -> str:
        """The fragment that the address bar should show."""
        return ""

    def follow(self, state: State, visit: Visit) -> State:
        """The reader followed a link within the page; `visit.link` is the new fragment."""
        return self.start(visit)

    def save(self, state: State) -> Mapping[str, str]:
        """What should be in storage, by key. A key that is left out is left alone."""
        return {}

    def sync(self, state: State, visit: Visit) -> State:
        """Another tab changed `visit.stored`, or it is another day. Called before any action."""
        return state

    def prerender_routes(self) -> Iterable[str]:
        """Links to draw at build time. Those that agree up to their first "/" share a file.

        A route that starts with "_" is not a link: it stands in for links that cannot be listed.
        """
        return ()

    def needs_python(self, state: State) -> bool:
        """If not, the build draws all that can be reached from here without leaving the link."""
        return True

    def loading_view(self, state: State, t: Translator) -> Node:
        """What to show while Python loads. Taps on it are kept; None is a neutral wait."""
        return self.view(state, t)

    def prefetch_routes(self, state: State) -> Iterable[str]:
        """Links to fetch before they are opened. If one needs Python, that is fetched last."""
        return ()

    def script_data(self, t: Translator) -> Mapping[str, object] | None:
        """JSON for the activity's own script, if `hosts/static/scripts.js` lists one."""
        return None

    def marks(self, state: State) -> Sequence[Mapping[str, str]]:
        """For that script: how the action that led to this state was judged."""
        return ()
