"""A table server in this process, whose deals are seeded and whose bots do not pause."""

import os
import random
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from types import SimpleNamespace

from copas.activities.together.saving import read_table
from copas.game.table import PACES, Pace
from copas.hosts.server import digest
from copas.server.app import application
from copas.server.limits import Limits
from copas.server.tables import open_tables
from tests.browser.harness import running
from tests.server.friends import NAMES, Friend

# Tests tap faster than people do, and none may depend on how long it takes.
LIMITS = Limits(
    messages_per_second=1e9,
    message_burst=10**9,
    turns_per_second=1e9,
    seconds_as_host=1e6,
    seconds_to_play=1e6,
)


class Club:
    def __init__(self, folder, stack):
        self.data, self._folder, self._stack = folder / "data", folder, stack

    def open(self, home_host="", wrap=lambda app: app, **limits):
        limits = replace(LIMITS, **limits)
        self.tables = self._stack.enter_context(open_tables(self.data, limits, home_host))
        app = wrap(application(self._folder, self.tables))
        self.site = self._stack.enter_context(running(app, limits=limits)) + "/"
        return self

    def friend(self, *language, **options):
        return self._stack.enter_context(Friend(self.site, *language, **options))

    def gather(
        self, people=3, *, start=True, names=NAMES, languages=("en",) * 5, address=None, **settings
    ):
        """The host first. Unless `seats` says otherwise, there is no bot."""
        host = self.friend(languages[0], address=address).click("host", name=names[0])
        friends = [host]
        for name, language in zip(names[1:people], languages[1:], strict=False):
            friend = self.friend(language, link=host.link, address=address)
            friends.append(friend.click("join", name=name))
        host.send("set", **{"seats": str(people), **settings})
        if start:
            host.click("start")
        return [friend.ask() for friend in friends]

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.data / "tables.sqlite3", isolation_level=None)) as file:
            return file.execute(statement, values).fetchall()

    def stored(self, friend):
        return self.table_at(friend.link)

    def table_at(self, link):
        token = link.removeprefix("table=")[:32]
        return read_table(self.sql("SELECT state FROM tables WHERE id = ?", digest(token))[0][0])


@contextmanager
def new_club(folder, monkeypatch):
    no_pauses = dict.fromkeys(PACES, Pace(0, 0))
    monkeypatch.setattr("copas.activities.together.table.PACES", no_pauses)
    chance = SimpleNamespace(randbits=random.Random(os.environ.get("SEED", "1")).getrandbits)
    monkeypatch.setattr("copas.server.phone.secrets", chance)
    with ExitStack() as stack:
        yield Club(folder, stack)
