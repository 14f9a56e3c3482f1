"""The monkey at every activity that runs in a page. The shared table's is in `tests/server`."""

from dataclasses import replace
from html import unescape

import pytest

from copas import activities
from copas.i18n import LANGUAGES, translator
from copas.records.progress import PROGRESS
from copas.ui.bad_links import bad_link_message
from tests.activities.monkey import Monkey
from tests.activities.reader import Reader

STEPS = 150


class PageMonkey(Monkey):
    """Works two tabs that share one storage."""

    def __init__(self, name, seed):
        super().__init__(activities.load(name).slots, seed)
        self.name = name
        self.tabs = [self.open(""), self.open("")]

    def open(self, link):
        language, seed = self.chance.choice(LANGUAGES).code, self.chance.randrange(2**31)
        return Reader(self.name, link, language=language, stored=self.stored, seed=seed)

    def choose_tab(self):
        if self.chance.random() < 0.05:
            self.tabs.reverse()
        return self.tabs[0]

    def reload(self, tab, _):
        tab.ask()
        before = dict(self.stored)
        self.tabs[0] = again = self.open(tab.link)
        for slot in self.slots:
            if before.get(slot.key):
                now, then = slot.read(self.stored), slot.read(before)
                if then and slot is PROGRESS and then.helped not in ("", *again.link.split("/")):
                    then = replace(then, helped="", mistakes=0)  # it was the other tab's step
                assert now == then, "a reload changed the data"
        if not says_bad_link(tab.html):
            assert not says_bad_link(again.html), f"it cannot open its own link, {tab.link}"


def says_bad_link(html):
    messages = (
        bad_link_message(link, translator(each.code))
        for each in LANGUAGES
        for link in ("", "x" * 9999)
    )
    return any(message in unescape(html) for message in messages)


@pytest.mark.parametrize("name", activities.names())
def test_whatever_is_done_an_activity_answers_and_keeps_what_is_stored(name):
    monkey = PageMonkey(name, seed=1)
    for _ in range(STEPS):
        monkey.step()
