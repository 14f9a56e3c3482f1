"""The browser's Back closes what the reader last opened, and only then leaves the page."""

import re

import pytest
from playwright.sync_api import expect

from copas import Rules
from copas.records.mistakes import MISTAKES, MistakeQueue
from copas.records.play.links import replay_link
from copas.records.rule_set import RULE_SET, RuleSet
from tests.activities.backup.frozen import VERSION_1
from tests.activities.play.tab import finished, new_game
from tests.activities.score import driving
from tests.browser.harness import PYTHON_PATIENCE_MS, open_page, wait_for_live
from tests.browser.test_backup import arrive, choose, kept
from tests.browser.test_play import press, sit_down, store

pytestmark = pytest.mark.shared_python
BEFORE = re.compile(r"/about\.html$")  # where `sit_down` comes from


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def expect_screen(page, name, *, rules=False):
    expect(page.locator("[data-screen]")).to_have_attribute("data-key", name)
    expect(page.locator(".table-rules")).to_have_count(int(rules))


def open_three_deep(page):
    for action, screen in (("review", "review"), ("retry-here", "retry")):
        press(page, action)
        expect_screen(page, screen)
    press(page, "rules")
    expect_screen(page, "retry", rules=True)


def test_back_closes_the_rules_then_the_retry_then_the_review(page):
    sit_down(page, finished(new_game()))
    open_three_deep(page)
    for screen in ("retry", "review", "result"):
        page.go_back()
        expect_screen(page, screen)
    expect(page).to_have_url(re.compile(r"/play\.html$"))
    page.go_back()
    expect(page).to_have_url(BEFORE)


def test_what_a_button_has_closed_leaves_nothing_to_go_back_through(page):
    sit_down(page, finished(new_game()))
    open_three_deep(page)
    press(page, "back-to-review")
    expect(page).to_have_url(re.compile("#replay="))
    page.reload()
    wait_for_live(page)
    press(page, "resume")
    expect_screen(page, "result")
    page.wait_for_function("() => !history.state.layers.length && !location.hash")
    page.go_back()
    expect(page).to_have_url(BEFORE)


def test_a_review_that_a_link_opened_does_not_hold_the_reader(page):
    sit_down(page, new_game(), replay_link(finished(new_game(3))))
    press(page, "retry-here")
    expect_screen(page, "retry")
    page.go_back()
    expect_screen(page, "review")
    page.go_back()
    expect(page).to_have_url(BEFORE)


MANY_MISTAKES = MistakeQueue({f"drill/trick/{number}": "" for number in range(101)})
A_SHEET = driving.Tab().upload(driving.csv_of(*driving.WORKED_ROUNDS[:2])).stored


@pytest.mark.parametrize(
    ("name", "stored", "forms"),
    [
        ("score", A_SHEET, ("new", "amend", "edit")),
        ("mistakes", MISTAKES.write(MANY_MISTAKES), ("clear-out",)),
    ],
)
def test_back_cancels_a_form(page, name, stored, forms):
    store(page, stored)
    open_page(page, "en", name)
    wait_for_live(page)
    cancel = page.get_by_role("button", name="Cancel")
    for action in forms:
        press(page, action)
        expect(cancel).to_be_visible()
        page.go_back()
        expect(cancel).to_have_count(0)
        expect(page.locator(f'[data-action="{action}"]').first).to_be_visible()
    page.go_back()
    expect(page).to_have_url(BEFORE)


def test_back_cancels_the_question_of_a_restore_and_keeps_what_was_here(page):
    here = RULE_SET.write(RuleSet(Rules(burst_at=21)))
    arrive(page, "en", here)
    choose(page, VERSION_1)
    expect(page.get_by_label("Keep what's here")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Keep what's here")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"/settings\.html#backup$"))
    assert kept(page) == here
    page.go_back()
    expect(page).to_have_url(BEFORE)


def test_each_figure_on_a_page_closes_apart_from_the_others_and_leaves_the_address(page):
    open_page(page, "en", "about")
    open_page(page, "en", "strategy-guide")
    address, figures = page.url, page.locator("[data-activity]").all()[:3]
    closers = [figure.locator("[data-closes]") for figure in figures]
    for figure, closer in zip(figures, closers, strict=True):
        figure.scroll_into_view_if_needed()
        figure.locator("[data-action=retry-here]").click()
        expect(closer).to_have_count(1, timeout=PYTHON_PATIENCE_MS)
    closers[1].click()
    expect(closers[1]).to_have_count(0)
    expect(closers[2]).to_have_count(1)
    page.go_back()
    expect(closers[2]).to_have_count(0)
    # The second's button could not take its entry from under the third's: it is passed over now.
    page.wait_for_function("() => history.state.by === 'figure0'")
    expect(closers[0]).to_have_count(1)
    page.go_back()
    expect(closers[0]).to_have_count(0)
    expect(page).to_have_url(address)
    page.go_back()
    expect(page).to_have_url(BEFORE)
