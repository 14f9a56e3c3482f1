"""What every host does about storage, shown with the smallest activity that stores anything."""

import json

import htpy as h
import pytest

from copas import activities
from copas.activities.base import Activity
from copas.hosts import page
from copas.records.storage import Slot, expect

COUNT = Slot("copas.count", 1, lambda n: {"n": n}, lambda data: expect(data["n"], int))
ADD = {"name": "add"}


class Counter(Activity):
    slots = (COUNT,)

    def start(self, visit):
        return COUNT.read(visit.stored) or 0

    def act(self, state, action):
        return state + 1

    def view(self, state, t):
        return h.output[state]

    def save(self, state):
        return COUNT.write(state) if state else {}

    def sync(self, state, visit):
        return self.start(visit)


def ask(**request):
    return json.loads(page.handle(json.dumps({"session": 0, **request})))


@pytest.fixture
def open_counter(monkeypatch):
    monkeypatch.setattr(activities, "load", lambda name: Counter())
    return lambda **request: ask(activity="counter", language="en", visit={}, **request)


def test_only_changes_are_written(open_counter):
    assert open_counter(stored=COUNT.write(4))["store"] == {}
    assert ask(action=ADD)["store"] == COUNT.write(5)
    assert ask()["store"] == {}


@pytest.mark.parametrize("text", ["{broken", '{"version":1,"n":"x"}', '{"version":2,"n":1}'])
def test_unreadable_data_gets_a_note_and_is_not_overwritten(open_counter, text):
    assert "can&#39;t be read" in open_counter(stored={"copas.count": text})["html"]
    frame = ask(action=ADD)
    assert "<output>1</output>" in frame["html"]
    assert frame["store"] == {}


def test_unreadable_data_can_be_set_aside_without_losing_it(open_counter):
    open_counter(stored={"copas.count": "{broken", "copas.count.aside1": "older"})
    ask(action=ADD)
    frame = ask(action={"name": "set-aside"})
    assert frame["store"] == {"copas.count.aside2": "{broken", **COUNT.write(1)}
    assert "can&#39;t be read" not in frame["html"]


def test_setting_data_aside_never_overwrites_an_earlier_copy(open_counter):
    open_counter(stored={"copas.count": "{broken", "copas.count.aside2": "older"})
    assert "copas.count.aside2" not in ask(action={"name": "set-aside"})["store"]


def test_blocked_storage_gets_a_note_and_the_activity_still_works(open_counter):
    open_counter(canStore=False)
    html = ask(action=ADD, canStore=False)["html"]
    assert "nothing here will be saved" in html
    assert "<output>1</output>" in html


def test_another_tabs_change_is_shown_and_outdates_a_click(open_counter):
    open_counter()
    frame = ask(stored=COUNT.write(7), action=ADD)
    assert (frame["html"], frame["store"]) == ("<output>7</output>", {})


def test_a_change_to_other_data_does_not_outdate_a_click(open_counter):
    open_counter()
    assert ask(stored={"copas.other": "1"}, action=ADD)["store"] == COUNT.write(1)


def test_an_unknown_activity_is_refused_by_name():
    with pytest.raises(ValueError, match="unknown activity 'poker'"):
        activities.load("poker")
