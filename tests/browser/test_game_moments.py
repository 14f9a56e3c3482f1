"""The size of a game's table, and what moves and sounds on it."""

import pytest
from playwright.sync_api import expect

from tests.activities.play.tab import game_where, is_last_card, is_readers_turn
from tests.browser.harness import open_page, serving, wait_for_live
from tests.browser.test_play import CORNER, LEGAL_CARD, sit_down
from tests.server.club import new_club

# A screen, the least share of it that the table takes, and the least width of a card in hand.
SCREENS = ((390, 844, 0.6, 75), (1366, 768, 0.5, 100), (844, 390, 0.5, 50))
PLAYING = """() => document.getAnimations()
  .filter((each) => each instanceof CSSAnimation && each.playState === "running")
  .map((each) => each.effect.getComputedTiming().endTime)"""
# A slow machine could otherwise reach a moment's end before the test looks at it.
SLOW_MOTION = {"playbackRate": 0.01}
COUNT_TONES = """window.tones = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); }"""


def assert_large_table(page):
    for width, height, share, card in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        felt, hand = page.locator(".board .felt"), page.locator(".hand .card")
        expect(felt).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".tools")).to_be_in_viewport(ratio=0.99)
        box, first = felt.bounding_box(), hand.first.bounding_box()
        assert box["width"] * box["height"] >= share * width * height
        assert first["width"] >= card
        assert first["y"] > height / 2


def at_the_last_card(page, **rules):
    sit_down(page, game_where(is_last_card, **rules))
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", SLOW_MOTION)


def end_the_round(page):
    page.locator(LEGAL_CARD).dispatch_event("click")
    expect(page.locator(".counting")).to_be_attached()


@pytest.mark.parametrize("players", [3, 5])
@pytest.mark.shared_python
def test_the_table_fills_the_screen(new_page, players):
    page = new_page(reduced_motion="reduce")
    sit_down(page, game_where(is_readers_turn, players=players))
    expect(page.locator(".seat .portrait")).to_have_count(players)
    assert_large_table(page)


def test_a_shared_table_fills_the_screen(new_page, site, tmp_path, monkeypatch):
    with (
        new_club(tmp_path, monkeypatch) as club,
        serving(site, tables=club.open().tables) as address,
    ):
        page = new_page(base_url=address, reduced_motion="reduce")
        open_page(page, "en", "together")
        page.locator("[data-live] input[name=name]").fill("Ana")
        page.click("button[data-action=host]")
        page.click("button[data-action=start]")
        page.locator(LEGAL_CARD).first.wait_for()
        assert_large_table(page)


@pytest.mark.shared_python
def test_the_count_is_short_and_a_tap_skips_it(new_page):
    page = new_page()
    at_the_last_card(page)
    end_the_round(page)
    assert 1000 < max(page.evaluate(PLAYING)) < 3500
    page.locator(".counting .felt").dispatch_event("pointerdown")
    assert page.evaluate(PLAYING) == []


@pytest.mark.shared_python
def test_nothing_plays_for_a_reader_who_asks_for_less_motion(new_page):
    page = new_page(reduced_motion="reduce")
    at_the_last_card(page)
    end_the_round(page)
    assert page.evaluate(PLAYING) == []


@pytest.mark.shared_python
def test_the_result_comes_into_view_when_a_timer_brings_it(new_page):
    page = new_page(reduced_motion="reduce")
    sit_down(page, game_where(is_last_card))
    page.evaluate("scrollTo(0, 80)")
    end_the_round(page)
    expect(page.locator(".counting h2")).to_be_in_viewport(ratio=1)


@pytest.mark.shared_python
def test_sound_is_off_until_asked_for_and_then_remembered(new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(COUNT_TONES)
    sit_down(page, game_where(is_readers_turn))
    switch = page.get_by_role("button", name="Sound")

    def tones_for_a_card():
        before, held = page.evaluate("tones"), page.locator(".hand .card")
        count = held.count()
        page.locator(LEGAL_CARD).first.click(position=CORNER)
        expect(held).to_have_count(count - 1)
        return page.evaluate("tones") - before

    expect(switch).to_have_attribute("aria-pressed", "false")
    assert tones_for_a_card() == 0
    switch.click()
    page.reload()
    wait_for_live(page)
    expect(switch).to_have_attribute("aria-pressed", "true")
    assert tones_for_a_card() > 0
