"""On a small phone, and with the browser's text enlarged, everything wraps.

`test_every_page.py` checks each page as it first appears.
"""

from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from copas import activities
from tests.browser.harness import measuring_page, open_page
from tests.browser.screens import PAGES, screens
from tests.browser.spills import (
    FIND_SPILLS,
    FIND_SPILLS_IN_EACH,
    at_each_size,
    spills_at_each_size,
)
from tests.each_language import EACH_LANGUAGE

FIND_COVERED = """(controls) => controls.filter((control) => {
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((control) => control.outerHTML)"""


@pytest.fixture
def page(new_page):
    return measuring_page(new_page)


@pytest.mark.parametrize("language", EACH_LANGUAGE)
@pytest.mark.parametrize("name", activities.names())
def test_an_activitys_screens_wrap(page, name, language):
    open_page(page, language, PAGES[name])
    page.locator(".loading").evaluate("(bar) => bar.remove()")
    spills = spills_at_each_size(page, FIND_SPILLS_IN_EACH, screens(name, language))
    assert not spills, "\n".join(spills)


@pytest.mark.parametrize("language", EACH_LANGUAGE)
@pytest.mark.parametrize("part", ["loading", "failure"])
def test_the_hosts_messages_wrap(page, language, part):
    open_page(page, language, "play")
    page.locator(f".{part}").evaluate("(part) => { part.hidden = false; }")
    assert not (spills := spills_at_each_size(page)), "\n".join(spills)


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_the_menu_is_on_screen_and_all_of_its_panel_can_be_tapped(page, language):
    open_page(page, language, "rules")
    menu = page.locator(".site-menu summary")
    for size in at_each_size(page):
        page.evaluate("scrollTo(0, 0)")
        expect(menu, size).to_be_in_viewport(ratio=1)
        menu.tap()
        assert page.evaluate(FIND_SPILLS) == [], size
        assert page.locator(".site-panel [type=search]").bounding_box()["width"] > 120, size
        covered = page.locator(".site-panel :is(a, button, input)").evaluate_all(FIND_COVERED)
        assert covered == [], size
        menu.tap()


@pytest.mark.parametrize("name", ["index", "404"])
def test_the_pages_at_the_root_wrap(page, site_url, name):
    page.route("**/pick-language.js", lambda route: route.fulfill(content_type="text/javascript"))
    # This build's 404 page looks for its style at the host's root.
    page.route(
        f"{urljoin(site_url, '/_')}*/**",
        lambda route: route.continue_(url=site_url + urlsplit(route.request.url).path[1:]),
    )
    page.goto(f"{name}.html")
    expect(page.locator("body")).to_have_css("display", "grid")
    assert not (spills := spills_at_each_size(page)), "\n".join(spills)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("main.style.minWidth = '11rem'", "320 px and 200%: scrolls sideways by 32 px"),
        ("main.style.cssText = 'overflow: hidden; white-space: nowrap'", "leaves body"),
    ],
)
def test_the_check_notices_a_fault(page, change, complaint):
    open_page(page, "en", "about")
    page.locator("main").evaluate(f"(main) => {{ {change} }}")
    assert complaint in "\n".join(spills_at_each_size(page))
