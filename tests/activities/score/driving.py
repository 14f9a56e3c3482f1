"""Work the pad as a reader would, through a session, and read what it shows."""

import base64
from collections.abc import Mapping

from bs4 import BeautifulSoup

from copas.activities.base import Action, Visit
from copas.hosts.frames import offered_actions
from copas.hosts.session import Session
from copas.i18n import translator

NAMES = ("Ana", "Rui", "Eva", "Gil")
WORKED_ROUNDS = (
    *("3 0 5 2", "0 10 0 0", "4 0 6 0", "10 0 0 0", "2 3 5 0", "0 0 10 0", "0 0 0 10"),
    *("0 0 0 10", "0 10* 0 0", "0 0 1 9", "0 0 0 10", "4 2 3 1"),
)


def csv_of(*rounds: str, names: tuple[str, ...] = NAMES) -> str:
    return "".join(",".join(row) + "\n" for row in (names, *map(str.split, rounds)))


class Tab:
    """One tab. Tabs given the same `stored` share a browser."""

    def __init__(
        self,
        stored: dict[str, str] | None = None,
        language: str = "en",
        *,
        activity: str = "score",
        link: str = "",
        seed: int = 0,
    ) -> None:
        self.stored = {} if stored is None else stored
        visit = Visit(link, dict(self.stored), seed, "https://example.org/", "2026-03-14")
        self.session = Session(activity, translator(language), visit)
        self.refresh()

    def refresh(self, **request: object) -> None:
        frame = self.session.answer({"stored": dict(self.stored), **request})
        self.stored.update(frame["store"])
        self.html, self.link = frame["html"], frame["link"]

    def send(self, name: str, value: object = "", fields: Mapping[str, str] | None = None) -> None:
        self.refresh(action={"name": name, "value": str(value), "fields": fields or {}})

    def tap(self, name: str, *values: object) -> None:
        for value in values or ("",):
            assert Action(name, str(value)) in offered_actions(self.html), (name, value)
            self.send(name, value)

    def name(self, *names: str, action: str = "start", **fields: str) -> "Tab":
        typed = {f"name{at}": name for at, name in enumerate(names or NAMES)}
        self.send(action, fields={"dealer": "0", **typed, **fields})
        return self

    def upload(self, content: str | bytes) -> "Tab":
        data = content.encode() if isinstance(content, str) else content
        file = {"name": "a.csv", "size": str(len(data)), "content": base64.b64encode(data).decode()}
        self.send("import", fields=file)
        return self

    def download(self) -> bytes:
        return base64.b64decode(self.attributes("[data-download]", "data-download")[0])

    def texts(self, selector: str) -> list[str]:
        found = BeautifulSoup(self.html, "html.parser").select(selector)
        return [each.get_text(" ", strip=True) for each in found]

    def attributes(self, selector: str, name: str) -> list[str]:
        found = BeautifulSoup(self.html, "html.parser").select(selector)
        return [str(each[name]) for each in found]

    @property
    def text(self) -> str:
        return BeautifulSoup(self.html, "html.parser").get_text(" ", strip=True)

    @property
    def counts(self) -> str:
        return " ".join(self.texts(".this-round"))

    @property
    def totals(self) -> str:
        """As the sheet's last round shows them."""
        players = len(self.texts(".sheet:not(.aside) thead th")) - 1
        return " ".join(self.texts(".took + b")[-players:])
