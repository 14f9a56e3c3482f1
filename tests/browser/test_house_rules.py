"""The house-rules form, with Python live."""

from collections.abc import Callable

import pytest
from playwright.sync_api import Page, expect

from tests.browser.accessibility import assert_accessible
from tests.browser.harness import open_page, wait_for_live


@pytest.mark.shared_python
def test_rules_set_in_the_form_reach_a_friends_score_pad(new_page: Callable[..., Page]) -> None:
    host = new_page()
    open_page(host, "pt", "house-rules")
    wait_for_live(host)
    host.locator("#burst-at").fill("500")
    host.locator("[value=clockwise]").check()
    expect(host.locator("#burst-at-note")).to_contain_text("por isso fica em 51")
    assert_accessible(host)
    host.locator("#burst-at").fill("31")
    host.locator("#set-name").press_sequentially("Os Silva & <i>")
    expect(host.locator(".outcome b")).to_have_text("Regras da casa: Os Silva & <i>")
    host.reload()
    wait_for_live(host)
    expect(host.locator("[value=clockwise]")).to_be_checked()

    friend = new_page(locale="en-GB")
    friend.goto(host.locator(".address").inner_text())
    expect(friend.locator(".cover")).to_contain_text("House rules: Os Silva & <i>")
    assert friend.evaluate("localStorage.getItem('copas.rules')") is None
    assert_accessible(friend)
    friend.get_by_role("button", name="Use these rules").tap()
    open_page(friend, "en", "score")
    wait_for_live(friend)
    expect(friend.locator(".rule-set summary")).to_have_text("House rules: Os Silva & <i>")
    expect(friend.locator(".rule-set li")).to_have_text(
        ["A player bursts at 31 points.", "You deal and play clockwise."]
    )


def test_the_blank_form_is_not_offered_while_saved_rules_load(page: Page) -> None:
    saved = '{"version":1,"rules":"b31","name":"Os Silva"}'
    open_page(page, "en", "about")
    page.evaluate("(saved) => localStorage.setItem('copas.rules', saved)", saved)
    held = []
    page.route("**/worker*.js*", lambda route: held.append(route))
    open_page(page, "en", "house-rules")
    expect(page.locator("[data-activity] > .waiting")).to_be_visible()
    expect(page.locator("[value=clockwise]")).to_be_hidden()
    expect(page.locator("[data-live]")).to_have_count(0)
    (worker,) = held
    worker.continue_()
    wait_for_live(page)
    expect(page.locator("#set-name")).to_have_value("Os Silva")
    expect(page.locator("[value=anticlockwise]")).to_be_checked()
    assert page.evaluate("localStorage.getItem('copas.rules')") == saved
