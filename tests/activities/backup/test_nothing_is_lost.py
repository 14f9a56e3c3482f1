"""The promise of a restore, for every slot: it loses nothing of either side, or it asks."""

import random
import re

import pytest

from copas.activities.backup.holdings import all_slots
from tests.activities.backup.histories import HISTORIES
from tests.activities.backup.keeper import Keeper, file_of


def two_sides(history, chance):
    """Strangers, a browser and its own earlier or later backup, or two that have parted ways."""

    def after(value, uses):
        for _ in range(uses):
            value = history.used(value, chance)
        return value

    shared = chance.randrange(6)
    start = after(history.blank, shared)
    return [after(start, chance.randint(0 if shared else 1, 3)) for _ in range(2)]


def restore(stored, file, key, choice):
    """What is stored afterwards, and the words of each option if the page asked."""
    keeper = Keeper(stored).choose(file)
    options = dict(
        re.findall(r'<input type="radio".*?value="(\w+)".*?>(.*?)</label>', keeper.html, re.S)
    )
    if options:
        assert keeper.stored == stored
        keeper.click("restore", **{key: choice})
    assert 'class="notice right"' in keeper.wait().html
    return keeper.stored, options


@pytest.mark.parametrize("key", all_slots())
def test_whatever_was_on_either_side_is_there_afterwards_and_twice_adds_nothing(key):
    slot, history, chance = all_slots()[key], HISTORIES[key], random.Random(key)
    for _ in range(10 if "notebook" in key else 50):
        sides = dict(zip(("here", "file"), two_sides(history, chance), strict=True))
        stored, file = slot.write(sides["here"]), file_of(slot.write(sides["file"]))
        assert slot.read(restore({}, file, key, "")[0]) == sides["file"]
        _, options = restore(stored, file, key, "")
        shown = [each.partition("</b>")[2] for each in options.values()]
        assert len(set(shown)) == len(shown), "the options look the same"
        for choice in options or ["both"]:
            once, _ = restore(stored, file, key, choice)
            for name, side in sides.items():
                holds = history.holds if choice in (name, "both") else history.holds_undisputed
                assert holds(slot.read(once), side), (choice, name, sides)
            assert restore(once, file, key, choice)[0] == once, (choice, sides)
