"""What holds for every page, as it first appears."""

import pytest
from playwright.sync_api import Page

from tests.browser.accessibility import assert_accessible
from tests.browser.harness import measuring_page, open_page
from tests.browser.spills import spills_at_each_size
from tests.each_language import EACH_LANGUAGE
from tests.site.pages import SITE_PAGES

DESKTOP = {"width": 1280, "height": 800}


@pytest.mark.parametrize("language", EACH_LANGUAGE)
@pytest.mark.parametrize("name", SITE_PAGES)
def test_a_page_is_accessible_and_wraps(new_page, name: str, language: str) -> None:
    page = measuring_page(new_page)  # each activity's own tests look at it live
    open_page(page, language, name)
    assert_accessible(page)
    if name == "search":
        page.locator("main").get_by_role("searchbox").fill("copas")
        page.locator("#search-results a").first.wait_for()
    assert not (spills := spills_at_each_size(page)), "\n".join(spills)


def test_the_open_menu_is_accessible_on_a_phone_and_on_a_desktop(page: Page) -> None:
    open_page(page, "pt", "index")
    page.get_by_text("Menu", exact=True).click()
    assert_accessible(page)
    page.set_viewport_size(DESKTOP)
    assert_accessible(page)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("main.append(document.createElement('button'))", "button-name"),
        ("main.style.color = '#222'", "dark: color-contrast"),
        ("main.style.minWidth = '400px'", "scrolls sideways by 40 px"),
    ],
)
def test_the_check_notices_a_fault(page: Page, change: str, complaint: str) -> None:
    open_page(page, "en", "about")
    page.locator("main").evaluate(f"(main) => {{ {change} }}")
    with pytest.raises(AssertionError, match=complaint):
        assert_accessible(page)
