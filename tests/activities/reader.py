"""Someone using an activity through a host's session."""

import html
import re

from copas.activities.base import Visit
from copas.hosts.prerender import offered_actions
from copas.hosts.session import Session
from copas.i18n import translator
from copas.ui.action import Action

SITE = "https://example.org/copas/"


def text_of(markup: object) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", str(markup))).split())


class Reader:
    """Readers who are given one `stored` share it, as tabs do."""

    def __init__(self, name, link="", *, language="en", stored=None, seed=7, today="", **options):
        self.stored = {} if stored is None else stored
        visit = Visit(
            link=link, stored=dict(self.stored), seed=seed, site=SITE, today=today, options=options
        )
        self.session = Session(name, translator(language), visit)
        self.ask()

    @property
    def state(self):
        return self.session.state

    @property
    def text(self):
        return text_of(self.html)

    @property
    def offered(self):
        return offered_actions(self.html)

    def ask(self, **request):
        frame = self.session.answer({"stored": dict(self.stored), **request})
        self.stored.update(frame["store"])
        self.html, self.link = frame["html"], frame["link"]

    def send(self, name, value="", /, **fields):
        self.ask(action={"name": name, "value": value, "fields": fields})

    def offers(self, name, value=""):
        return Action(name, str(value)) in self.offered

    def click(self, name, value="", /, **fields):
        assert self.offers(name, value), f"no {name} {value} in: {self.text}"
        self.send(name, str(value), **fields)
