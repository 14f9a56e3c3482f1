"""A reader at the daily page, who lets every timer run out."""

import re
from html import unescape

from bs4 import BeautifulSoup

from copas.hosts.prerender import offered_actions
from copas.records.daily.deals import SEAT
from tests.activities.reader import SITE, Reader, text_of

TODAY = "2026-03-14"


class Player(Reader):
    def __init__(self, link="", *, today=TODAY, **options):
        super().__init__("daily", link, today=today, **options)

    @property
    def hand(self):
        return self.state.game.round_.hands[SEAT]

    @property
    def link_to_send(self):
        address = unescape(re.search(r'data-copy-link="([^"]*)"', self.html)[1])
        assert address.startswith(f"{SITE}?page=daily#")
        return address.partition("#")[2]

    def reloaded(self, **options):
        return Player(self.link, stored=self.stored, seed=99, **options).wait()

    def wait(self):
        while timers := offered_actions(self.html, "data-auto"):
            self.send(timers[0].name, timers[0].value)
        return self

    def start(self, rounds=""):
        self.click("start", rounds)
        return self.wait()

    def play(self, count, choose=min):
        for _ in range(count):
            if self.wait().offers("deal"):
                self.click("deal")
            self.wait()
            self.click("play", choose(self.state.game.round_.legal_cards))
        return self.wait()

    def finish(self, choose=min):
        return self.play(self.state.deals.length - len(self.state.entry.plays), choose)


def results(player):
    """The rows under "Your results"."""
    if player.state.results_page is None:
        player.click("results")
    return [text_of(row) for row in BeautifulSoup(player.html, "html.parser").select(".results li")]


def challenger(rounds=1, name="Zé", **options):
    player = Player("challenge", **options).start(rounds).finish()
    player.send("name", name=name)
    return player
