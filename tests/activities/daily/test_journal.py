"""What is stored, and how a backup's copy joins it."""

import json
import random
from datetime import date, timedelta
from html import unescape

import pytest

from copas.records.daily.deals import DealSet, Showing
from copas.records.daily.journal import JOURNAL, Journal, JournalEntry
from tests.activities.backup.keeper import Keeper, file_of
from tests.activities.daily import frozen
from tests.activities.daily.player import Player, results

DAY = DealSet(date(2026, 3, 14))


def test_a_journal_of_version_1_opens_whole():
    journal = JOURNAL.read(frozen.STORED)
    assert JOURNAL.read(JOURNAL.write(journal)) == journal
    assert "A challenge from Zé" in Player(stored=dict(frozen.STORED)).text
    assert "You finish with 6 points." in Player(stored=dict(frozen.STORED)).text
    friend = Player(frozen.CHALLENGE, stored=dict(frozen.STORED)).finish(max)
    friend.click("compare")
    assert friend.link_to_send == frozen.COMPARISON


def test_a_journal_of_version_2_opens_whole():
    assert JOURNAL.write(JOURNAL.read(frozen.STORED_2)) == frozen.STORED_2
    player = Player(stored=dict(frozen.STORED_2))
    player.click("results")
    assert (
        "A reply from Inês 12 points A challenge from Rui · The deal of 14 March 2026 6 points"
        " Another try at the same cards Not finished"
    ) in player.text


@pytest.mark.parametrize(
    "change",
    [
        {"plays": "34051268970"},
        {"friends": [[]]},
        {"other_tries": ["x"]},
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
    assert "can't be read" in player.text and stored.items() <= player.stored.items()


def test_plays_that_break_the_rules_are_reported_and_kept_and_cost_no_other_entry():
    stored = JOURNAL.write(Journal((JournalEntry(DAY, "0123456789"),)))
    assert results(Player(stored=stored, today="2026-03-15")) == [
        "The deal of 14 March 2026 Can't be read"
    ]
    player = Player(stored=stored)
    assert "damaged, and can't be read" in player.text
    assert "You finish with 6 points." in player.start().finish().text
    assert JOURNAL.read(stored).find(DAY).other_tries == ("0123456789",)


def test_an_unfinished_challenge_outlasts_any_number_of_others():
    begun = Player("challenge").start(3).play(4)
    journal = JOURNAL.read(begun.stored)
    for seed in range(100, 200):
        journal = journal.including(JournalEntry(DealSet(seed)))
    later = Player(stored=JOURNAL.write(journal))
    later.click("results")
    later.send("page", page="9")
    assert f'href="#{begun.link}"' in unescape(later.html)
    later.ask(follow=begun.link)
    assert later.wait().html == begun.html


def test_every_entry_is_on_one_page_of_the_results():
    days = [DealSet(date(2026, 1, 1) + timedelta(n)) for n in range(27)]
    player = Player(stored=JOURNAL.write(Journal(tuple(map(JournalEntry, days)))))
    listed = results(player)
    for page in (1, 2):
        player.click("page", page)
        listed += results(player)
    assert not player.offers("page", 3)
    assert listed == [f"The deal of {n} January 2026 Not finished" for n in range(22, 0, -1)]
    assert "Still to finish The deal of 27 January 2026" in player.text


def test_the_try_that_went_further_goes_on_and_a_different_one_is_kept_beside_it():
    def journal(plays, *others):
        return Journal((JournalEntry(DAY, plays, other_tries=others),))

    assert JOURNAL.merge(journal("3405"), journal("34")) == journal("3405")
    assert JOURNAL.merge(journal("34"), journal("3405")) == journal("3405")
    assert JOURNAL.merge(journal("5"), journal("3")) == journal("3", "5")
    high, low = Player().start().finish(max), Player().start().finish()
    keeper = Keeper(high.stored).choose(file_of(low.stored))
    assert results(Player(stored=keeper.stored))[1] == "Another try at the same cards 6 points"


def test_a_restore_keeps_every_try_and_friend_and_a_second_adds_nothing():
    chance = random.Random(1)
    friends = [(Showing("0123456789", name),) for name in ("", "Ana", "Rui")]

    def any_entry(seed):
        plays = "".join(chance.choices("01", k=chance.randrange(4)))
        return JournalEntry(DealSet(seed), plays, tuple(chance.sample(friends, 1)))

    def any_journal():
        seeds = chance.sample(range(60), chance.randint(0, 50))
        return Journal(tuple(map(any_entry, seeds)), chance.choice(["", "Zé"]))

    for _ in range(30):
        brought, here = (JOURNAL.merge(any_journal(), any_journal()) for _ in range(2))
        merged = JOURNAL.merge(brought, here)
        assert JOURNAL.merge(brought, merged) == merged == JOURNAL.read(JOURNAL.write(merged))
        for entry in brought.entries + here.entries:
            kept = merged.find(entry.deals)
            assert set(entry.friends) <= set(kept.friends)
            for plays in entry.tries:
                assert any(each.startswith(plays) for each in kept.tries)


def test_a_backup_carries_the_journal_and_says_what_it_holds():
    keeper = Keeper().choose(file_of(frozen.STORED))
    assert keeper.stored == frozen.STORED
    assert "Deals of the day and challenges 1 deal of the day · 1 challenge" in keeper.text
