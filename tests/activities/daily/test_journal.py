"""What is stored, and how a backup's copy joins it."""

import json
import random
from datetime import date, timedelta

import pytest

from copas.activities.daily.deals import DealSet
from copas.activities.daily.journal import JOURNAL, MAX_CHALLENGES, MAX_DAYS, Journal, JournalEntry
from tests.activities.backup.keeper import Keeper, file_of
from tests.activities.daily import frozen
from tests.activities.daily.player import Player

DAY = DealSet(date(2026, 3, 14))


def test_a_journal_of_version_1_opens_whole():
    assert JOURNAL.write(JOURNAL.read(frozen.STORED)) == frozen.STORED
    assert "You finish with 6 points." in Player(stored=dict(frozen.STORED)).text
    friend = Player(frozen.CHALLENGE, stored=dict(frozen.STORED)).finish(max)
    friend.click("compare")
    assert friend.link_to_send == frozen.COMPARISON


@pytest.mark.parametrize(
    "change",
    [
        {"plays": "0123456789"},
        {"plays": 3},
        {"bot": "steady2"},
        {"rounds": 3},
        {"day": "soon"},
        {"challenger": {"plays": "34", "name": ""}},
    ],
)
def test_a_journal_that_cannot_be_read_is_reported_and_left_alone(change):
    data = json.loads(frozen.STORED[JOURNAL.key])
    data["played"][0] |= change
    stored = {JOURNAL.key: json.dumps(data)}
    player = Player(stored=dict(stored)).start().play(1)
    assert "can't be read" in player.text and player.stored == stored


def test_only_the_latest_are_kept_and_challenges_never_push_out_a_day():
    days = [DealSet(DAY.origin + timedelta(n)) for n in range(MAX_DAYS + 2)]
    challenges = [DealSet(seed) for seed in range(50)]
    journal = Journal()
    for deals in days + challenges:
        journal = journal.including(JournalEntry(deals))
    kept = [entry.deals for entry in JOURNAL.read(JOURNAL.write(journal)).entries]
    assert kept == days[2:] + challenges[-MAX_CHALLENGES:]


def test_the_try_that_went_further_stays_or_else_the_one_here():
    def journal(plays):
        return Journal((JournalEntry(DAY, plays),))

    assert JOURNAL.merge(journal("3405"), journal("34")) == journal("3405")
    assert JOURNAL.merge(journal("34"), journal("3405")) == journal("3405")
    assert JOURNAL.merge(journal("5"), journal("3")) == journal("3")


def test_a_second_restore_adds_nothing_and_none_drops_what_is_here():
    chance = random.Random(1)

    def any_journal():
        seeds = chance.sample(range(20), chance.randint(0, MAX_CHALLENGES))
        return Journal(tuple(JournalEntry(DealSet(n)) for n in seeds), chance.choice(["", "Zé"]))

    for _ in range(100):
        brought, here = any_journal(), any_journal()
        merged = JOURNAL.merge(brought, here)
        assert JOURNAL.merge(brought, merged) == merged
        assert set(here.entries) <= set(merged.entries)


def test_a_backup_carries_the_journal_and_says_what_it_holds():
    keeper = Keeper().choose(file_of(frozen.STORED))
    assert keeper.stored == frozen.STORED
    assert "Deals of the day and challenges 1 deal of the day · 1 challenge" in keeper.text
