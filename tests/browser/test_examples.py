import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.harness import NO_PYTHON, open_page

RECORD_MOTION = """
window.moved = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  moved.push(this.className + " " + this.dataset.card);
  return animate.apply(this, how);
};"""


@pytest.mark.parametrize(
    ("language", "forward", "outcome"),
    [
        ("en", "Next", "Gil takes the trick with the king of spades."),
        ("pt", "Seguinte", "Gil ganha a vaza com o rei de espadas."),
        ("ia", "Sequente", "Gil prende le vaza con le rege de spadas."),
    ],
)
def test_an_example_steps_forward_and_back_with_no_python(page, language, forward, outcome):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    open_page(page, language, "examples")
    for _ in range(4):
        page.get_by_role("button", name=forward).click()
    expect(page.locator(".announcer")).to_contain_text(outcome)
    page.click("[data-action=back]")
    expect(page.locator(".trick [data-card]")).to_have_count(3)
    assert not [url for url in fetched if "_runtime" in url or "/lite/" in url]
    assert [url.rpartition("/")[2] for url in fetched if "_frames" in url] == [
        "following-suit.json"
    ]


def test_the_keyboard_keeps_its_place_to_the_last_step_and_into_the_next_example(page):
    open_page(page, "en", "examples")
    page.focus("[data-action=next]")
    for _ in range(6):
        page.keyboard.press("Enter")
    expect(page.locator(".trick [data-card]")).to_have_count(4)
    expect(page.locator("[data-action=next]")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Discarding")).to_be_focused()
    page.go_back()
    expect(page.locator(".trick [data-card]")).to_have_count(4)


def test_a_step_survives_a_reload(page):
    open_page(page, "en", "examples", "ducking")
    page.click("[data-action=next]")
    expect(page).to_have_url(re.compile("#ducking/1$"))
    page.reload()
    expect(page.locator(".trick [data-card='KD']")).to_be_visible()


@pytest.mark.parametrize("link", ["whole-round/4", "three-players/3", "five-players/5"])
def test_the_table_and_its_controls_fit_one_phone_screen(page, link):
    open_page(page, "pt", "examples", link)
    expect(page.locator(".outcome")).to_be_visible()
    expect(page.locator("[data-action=next]")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_move_to_the_trick_and_the_pile_unless_the_reader_says_not(new_page, motion):
    page = new_page(reduced_motion=motion)
    page.add_init_script(RECORD_MOTION)
    open_page(page, "en", "examples", "making-a-void/4")
    page.click("[data-action=next]")
    expect(page.locator(".trick [data-card='3C']")).to_be_visible()
    expected = {"card at-right taking 3C", "card ghost 6C"} if motion != "reduce" else set()
    assert set(page.evaluate("moved")) & {"card at-right taking 3C", "card ghost 6C"} == expected


def test_frames_that_fail_to_load_say_so_and_a_retry_keeps_the_click(page):
    page.route("**/*.json", lambda route: route.abort())
    open_page(page, "en", "examples")
    expect(page.get_by_role("alert")).to_contain_text("couldn't load")
    page.locator("[data-action=next]").dispatch_event("click")
    page.unroute("**/*.json")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".trick [data-card='5S']")).to_be_visible()


def test_an_example_picked_from_the_list_shows_its_whole_table_and_can_be_shared(page):
    open_page(page, "en", "examples")
    page.get_by_role("link", name="A sweep").tap()
    expect(page.locator(".example h2")).to_have_text("A sweep")
    expect(page.locator(".felt")).to_be_in_viewport(ratio=0.99)  # scrolling is by whole pixels
    expect(page.get_by_role("button", name="Copy link")).to_have_attribute(
        "data-copy-link", "../?page=examples#sweep"
    )


def test_the_reader_tries_another_card_with_no_python(page):
    page.add_init_script(NO_PYTHON)
    open_page(page, "en", "examples", "ducking/3")
    page.locator(".what-if").get_by_role("button", name="seven of diamonds").tap()
    expect(page.locator(".story")).to_contain_text("isn't ducking at all")
    page.get_by_role("button", name="Next").tap()
    expect(page.locator(".outcome")).to_contain_text("Gil takes the trick")
    assert_accessible(page)
