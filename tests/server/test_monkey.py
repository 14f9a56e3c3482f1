"""The monkey at a shared table, with five phones on real WebSockets."""

import pytest
from websockets.exceptions import ConnectionClosed

from copas.hosts.server import SLOTS
from copas.records.rule_set import RULE_SET
from tests.activities.monkey import MARKUP, Monkey
from tests.server.friends import NAMES

FEWEST_STEPS, MOST_STEPS = 300, 5000  # it goes on until it has been everywhere
SCREENS = {"host", "join", "lobby", "table", "options", "result", "review"}


class TableMonkey(Monkey):
    def __init__(self, club, seed):
        super().__init__(SLOTS, seed)
        self.club, self.screens = club, set()
        aids = {"length": "short", "undo": "on", "hints": "on"}
        self.tabs = club.gather(2, names=(MARKUP, "Rui"), seats="4", start=False, **aids)
        self.invitation = self.tabs[0].link
        self.tabs += [club.friend(code, link=self.invitation) for code in ("en", "pt", "ia")]
        self.old_actions += [("join", ""), ("bot", "Rui"), ("sit", "1"), ("free", "Rui")]

    def choose_tab(self):
        """Mostly one whose turn it is, or no round would end. One that strayed may come back."""
        for friend in self.tabs:
            strayed = friend.link != self.invitation and self.chance.random() < 0.3
            friend.ask(**({"follow": self.invitation} if strayed else {}))
            self.screens.add(friend.screen)
        movers = [friend for friend in self.tabs if friend.is_turn]
        return self.chance.choice(movers if movers and self.chance.random() < 0.7 else self.tabs)

    def step(self):
        try:
            super().step()
        except ConnectionClosed as closed:
            assert closed.rcvd.reason == "too-large" or closed.rcvd.code == 1009
            self.last_tab.hang_up()
            self.last_tab.connect()

    def click(self, tab, shown):
        if tab.is_turn and tab.legal and self.chance.random() < 0.9:
            return tab.play(self.chance.choice(tab.legal))
        if "level" in shown.fields:
            shown.fields["level"] = ["beginner", "steady"]  # an expert takes its time
        return super().click(tab, shown)

    def reload(self, tab, _):
        """Meanwhile, someone may give the empty seat to a bot."""
        tab.hang_up()
        other = self.chance.choice([each for each in self.tabs if each is not tab])
        other.send("bot", self.chance.choice([*other.ask().offers("bot"), *NAMES[:2]]))
        tab.stored = {RULE_SET.key: self.stored.get(RULE_SET.key, "")[:2000]}
        tab.connect()


def assert_each_player_has_their_own_seat(table):
    people = [seat for seat, level in enumerate(table.game.levels) if level is None]
    assert people == sorted(person.seat for person in table.players)
    assert all(table.game.sheet.players[one.seat] == one.name for one in table.players)


@pytest.mark.slow
def test_whatever_anyone_does_the_table_answers_and_stays_whole(club):
    monkey = TableMonkey(club, seed=1)
    for step in range(MOST_STEPS):
        monkey.step()
        table = club.table_at(monkey.invitation)
        if table.game:
            assert_each_player_has_their_own_seat(table)
        if step >= FEWEST_STEPS and monkey.screens >= SCREENS and table.epoch > 0:
            break
    assert monkey.screens >= SCREENS
    assert table.epoch > 0
