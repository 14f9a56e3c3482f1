import random
from itertools import product

import pytest

from copas import Rules
from copas.records.rule_set import RULE_SET, RuleSet, stored_rule_set
from tests.activities.reader import SITE
from tests.activities.score.driving import Tab
from tests.bots.positions import CHOICES

VERSION_1 = "v=1&rules=b31.cw.pay&name=Os%20Silva%20%26%20C.%C2%AA"
LINKED = RuleSet(Rules(burst_at=31, direction="clockwise", all_ten="others_pay"), "Os Silva & C.ª")
MINE = RuleSet(Rules(sweep=False), "Café")


def form(mine: RuleSet | None = None, link: str = "") -> Tab:
    return Tab(RULE_SET.write(mine) if mine else {}, activity="house_rules", link=link)


def test_every_combination_of_switches_is_saved_and_travels_in_the_link() -> None:
    tab = form()
    for values in product(*CHOICES.values()):
        switches = dict(zip(CHOICES, values, strict=True))
        fields = {name: str(value) for name, value in switches.items()}
        tab.send("set", **fields, burst_at="101", name="<b>#1 & 100%")
        wanted = RuleSet(Rules(burst_at=101, **switches), "<b>#1 & 100%")
        assert stored_rule_set(tab.stored) == wanted
        address = tab.attributes("[data-copy-link]", "data-copy-link")[0]
        friend = form(link=address.removeprefix(f"{SITE}?page=rules#"))
        friend.tap("adopt")
        assert stored_rule_set(friend.stored) == wanted


def test_the_form_shows_the_saved_rules() -> None:
    tab = form(LINKED)
    assert tab.attributes("[type=text]", "value") == ["31", "Os Silva & C.ª"]
    checked = ["clockwise", "any_time", "True", "others_pay", "True"]
    assert tab.attributes("[checked]", "value") == checked


@pytest.mark.parametrize("typed", ["10", "250", "", "5.5", "abc", "9" * 5000])
def test_a_bad_limit_is_refused_once_it_is_finished_and_the_old_one_stands(typed: str) -> None:
    tab = form(LINKED)
    tab.send("type", burst_at="25")
    tab.send("type", burst_at=typed)
    assert "must be a whole number" not in tab.text
    tab.send("set", burst_at=typed)
    assert "must be a whole number from 11 to 201, so it stays at 31" in tab.text
    assert stored_rule_set(tab.stored) == LINKED


def test_a_link_shows_both_sets_and_replaces_nothing_until_it_is_accepted() -> None:
    tab = form(MINE, VERSION_1)
    assert tab.texts("[data-key=offer] b") == ["House rules: Os Silva & C.ª", "House rules: Café"]
    assert stored_rule_set(tab.stored) == MINE
    tab.tap("adopt")
    assert stored_rule_set(tab.stored) == LINKED
    tab.tap("undo")
    assert stored_rule_set(tab.stored) == MINE


def test_a_declined_link_leaves_the_address() -> None:
    tab = form(MINE, VERSION_1)
    tab.tap("decline")
    assert form(stored_rule_set(tab.stored), tab.link).html == form(MINE).html


def test_going_back_to_the_standard_rules_can_be_undone() -> None:
    tab = form(MINE)
    tab.tap("standard")
    assert stored_rule_set(tab.stored) == RuleSet()
    tab.tap("undo")
    assert stored_rule_set(tab.stored) == MINE


def test_a_second_tab_follows_the_first() -> None:
    first = form()
    second = Tab(first.stored, activity="house_rules")
    first.send("set", burst_at="31")
    second.ask()
    assert second.attributes("#burst-at", "value") == ["31"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("v=1&rules=b5", "damaged"),
        ("v=2&rules=b31", "damaged"),
        ("v=1&name=x", "damaged"),
        ("v=1&rules=std&name=" + "x" * 41, "damaged"),
        ("rules=" + "x" * 5000, "too long"),
    ],
)
def test_a_bad_link_is_explained_and_changes_nothing(link: str, cause: str) -> None:
    tab = form(MINE, link)
    tab.send("adopt")
    assert cause in tab.text
    assert stored_rule_set(tab.stored) == MINE


def test_any_link_gives_an_offer_or_a_message() -> None:
    rng = random.Random(6)
    for _ in range(200):
        at = rng.randrange(len(VERSION_1))
        piece = rng.choice([*"%&=.#b9 é", "%00", "%FF", "%ED%A0%80", "\ud800", ""])
        tab = form(MINE, VERSION_1[:at] + piece + VERSION_1[at + rng.randrange(4) :])
        assert ("Do you want to use" in tab.html) != ("This link is damaged" in tab.html)
        assert stored_rule_set(tab.stored) == MINE
