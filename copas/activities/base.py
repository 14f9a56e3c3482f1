"""What every activity is: an immutable state, a way to act on it and a way to draw it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from htpy import Node

from copas.activities.storage import Slot
from copas.i18n import Translator

State = TypeVar("State")


@dataclass(frozen=True)
class Action:
    """A control's `data-action` and `data-value`, and the fields of the form around it.

    Treat all three as untrusted: they may be stale or forged.
    """

    name: str
    value: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Visit:
    """What a host knows when it opens an activity. The defaults draw the first picture."""

    link: str = ""  # the address's fragment, without its "#" and not percent-decoded
    stored: Mapping[str, str] = field(default_factory=dict)  # the browser's "copas.*" keys
    seed: int = 0  # fresh on each visit; the only source of chance
    site: str = ""  # the site's root address, ending in "/"; empty where there is no site
    today: str = ""  # the reader's date, as YYYY-MM-DD
    options: Mapping[str, str] = field(default_factory=dict)  # from the page or the notebook


class Activity(ABC, Generic[State]):
    """Something to click. It has no I/O, clock or chance of its own, so any host can run it."""

    fixed = False
    """True if the link alone decides the state. Such an activity needs no Python in a page."""

    slots: tuple[Slot[Any], ...] = ()
    """The storage that it reads or writes."""

    resumes: tuple[Slot[Any], ...] = ()
    """If any of these is stored, the first picture is not this reader's, so a page hides it."""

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
        """What should be in storage, by key. Keys left out are left alone."""
        return {}

    def sync(self, state: State, visit: Visit) -> State:
        """Another tab changed `visit.stored`. Hosts call this before any further action."""
        return state

    def pictures(self) -> Iterable[str]:
        """Links to draw at build time, so that they show before Python has loaded.

        Links that agree up to their first "/" are fetched together.
        """
        return ()

    def prepare(self) -> Mapping[str, str]:
        """Files to work out at build time and put in the browser's copy of this package."""
        return {}
