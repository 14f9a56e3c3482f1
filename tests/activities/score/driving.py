"""Work the pad as a reader would, through a session, and read what it shows."""

import base64

from bs4 import BeautifulSoup

from tests.activities.reader import Reader

NAMES = ("Ana", "Rui", "Eva", "Gil")
WORKED_ROUNDS = (
    *("3 0 5 2", "0 10 0 0", "4 0 6 0", "10 0 0 0", "2 3 5 0", "0 0 10 0", "0 0 0 10"),
    *("0 0 0 10", "0 10* 0 0", "0 0 1 9", "0 0 0 10", "4 2 3 1"),
)


def csv_of(*rounds: str, names: tuple[str, ...] = NAMES) -> str:
    return "".join(",".join(row) + "\n" for row in (names, *map(str.split, rounds)))


class Tab(Reader):
    """A reader who can also fill in names, choose a file and look at one part of the picture."""

    def __init__(self, stored=None, language="en", *, activity="score", link="", seed=0):
        super().__init__(activity, link, language=language, stored=stored, seed=seed)

    def tap(self, name: str, *values: object) -> None:
        for value in values or ("",):
            self.click(name, value)

    def go(self, link: str) -> "Tab":
        self.ask(follow=link)
        return self

    def name(self, *names: str, action: str = "start", **fields: str) -> "Tab":
        typed = {f"name{at}": name for at, name in enumerate(names or NAMES)}
        self.send(action, **{"dealer": "0", **typed, **fields})
        return self

    def choose(self, text: str) -> "Tab":
        data = text.encode()
        self.send("import", size=str(len(data)), content=base64.b64encode(data).decode())
        return self

    def upload(self, text: str) -> "Tab":
        self.choose(text).tap("confirm")
        return self

    def texts(self, selector: str) -> list[str]:
        found = BeautifulSoup(self.html, "html.parser").select(selector)
        return [each.get_text(" ", strip=True) for each in found]

    def attributes(self, selector: str, name: str) -> list[str]:
        found = BeautifulSoup(self.html, "html.parser").select(selector)
        return [str(each[name]) for each in found]

    @property
    def counts(self) -> str:
        return " ".join(self.texts(".this-round"))

    @property
    def totals(self) -> str:
        """As the sheet's last round shows them."""
        players = len(self.texts(".sheet:not(.aside) thead th")) - 1
        return " ".join(self.texts(".took + b")[-players:])
