"""The play page, with Python live."""

import re
from collections.abc import Callable

import pytest
from playwright.sync_api import Page, Position, expect

from copas import Rules
from copas.game.game import Game
from copas.records.play.links import deal_link
from copas.records.play.saved_game import SAVED_GAME
from copas.records.play.settings import SETTINGS, PlaySettings
from copas.records.rule_set import RULE_SET, RuleSet
from tests.activities.play.tab import (
    READER,
    finished,
    game_where,
    is_last_card,
    is_readers_turn,
    new_game,
)
from tests.browser.accessibility import assert_accessible
from tests.browser.harness import PHONE, open_page, wait_for_live

LEGAL_CARD = ".hand button.card:not(.dim)"
CORNER: Position = {"x": 10, "y": 12}  # all that shows of a card in a fan
NO_PAUSES = """{
  const wait = setTimeout;
  window.setTimeout = (run, delay, ...rest) => wait(run, delay < 3000 ? 0 : delay, ...rest);
}"""


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page(reduced_motion="reduce")


def store(page: Page, stored: dict[str, str]) -> None:
    open_page(page, "en", "about")
    page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)


def sit_down(page: Page, game: Game, fragment: str = "") -> None:
    store(page, SAVED_GAME.write(game) | SETTINGS.write(PlaySettings(speed="fast", tracker=True)))
    open_page(page, "en", "play", fragment)
    wait_for_live(page)


def saved_game(page: Page) -> Game:
    game = SAVED_GAME.read(page.evaluate("() => ({...localStorage})"))
    assert game
    return game


def press(page: Page, action: str) -> None:
    page.locator(f'button[data-action="{action}"]').first.click()


@pytest.mark.shared_python
def test_one_tap_starts_a_game_that_runs_to_the_burst(page: Page) -> None:
    page.add_init_script(NO_PAUSES)
    store(page, RULE_SET.write(RuleSet(Rules(burst_at=11))))
    open_page(page, "pt", "play")
    page.get_by_role("button", name="Começar uma partida").tap()
    wait_for_live(page)
    card, deal = page.locator(LEGAL_CARD).last, page.locator('[data-action="deal"]')
    shortcut = deal.or_(page.locator('[data-action="play-out"]'))
    while True:
        card.or_(page.locator(".scores")).wait_for()
        if page.get_by_role("button", name="Nova partida").count():
            break
        chosen = (shortcut if shortcut.count() else card).element_handle()
        chosen.click(position=CORNER)
        chosen.wait_for_element_state("hidden")
    sheet = saved_game(page).scored
    assert max(sheet.totals) >= 11
    expect(page.locator(".scores b")).to_have_text([str(total) for total in sheet.totals])
    assert_accessible(page)
    page.get_by_role("link", name="Ver o teu nível").tap()
    results = page.get_by_role("table", name="Os teus resultados")
    expect(results.locator("td").first).to_have_text("1")


@pytest.mark.shared_python
def test_a_round_is_played_and_reviewed_by_keyboard_with_each_play_announced(page: Page) -> None:
    game = game_where(lambda game: is_readers_turn(game) and len(game.round_.hands[READER]) == 3)
    sit_down(page, game)
    focused, announced = page.locator(":focus"), page.locator(".announcer")
    while not focused.and_(page.locator(LEGAL_CARD)).count():
        page.keyboard.press("Tab")
    for left in (3, 2, 1):
        expect(page.locator(".hand button.card")).to_have_count(left)
        expect(focused.and_(page.locator(LEGAL_CARD))).to_have_count(1)
        page.keyboard.press("Enter")
        expect(announced).to_contain_text(re.compile("takes? the trick"))
    expect(focused).to_have_text("Next round")
    expect(announced).to_contain_text(re.compile("End of round 1.*Your choices", re.DOTALL))
    assert_accessible(page)

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(focused).to_have_text("Next")
    page.keyboard.press("Enter")
    expect(page.locator(".trick .card")).to_have_count(1)
    expect(page.locator(".findings progress")).to_have_count(0)
    assert_accessible(page)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".trick .card")).to_have_count(0)
    page.get_by_role("button", name="Play on from here").press("Enter")
    expect(page.locator(".scoreboard")).to_contain_text("Practice")
    expect(focused.and_(page.locator(LEGAL_CARD))).to_have_count(1)
    page.locator('header a[hreflang="pt-PT"]').press("Enter")
    page.wait_for_url("**/pt/play.html#deal=*")
    wait_for_live(page)
    expect(page.locator(".scoreboard")).to_contain_text("Treino")


@pytest.mark.shared_python
def test_thirteen_cards_fit_a_phone_and_a_double_click_plays_one(page: Page) -> None:
    sit_down(page, game_where(is_readers_turn, players=3))
    expect(page.locator(".hand button.card")).to_have_count(13)
    press(page, "hint")
    expect(page.locator(".hand .marked")).to_have_count(1)
    message = page.locator(".message").bounding_box()
    assert message
    assert page.evaluate("scrollY") == 0
    assert message["y"] + message["height"] <= PHONE["viewport"]["height"]  # type: ignore[index]
    assert_accessible(page)

    page.locator(LEGAL_CARD).first.dblclick(position=CORNER, delay=60)
    expect(page.locator(".hand button.card")).to_have_count(12)
    press(page, "last-trick")
    expect(page.locator(".last-trick .card")).to_have_count(3)
    assert len(saved_game(page).places_of(READER)) == 1
    assert_accessible(page)
    for action, sign in (("options", "Speed"), ("new-game", "Opponents"), ("start", "Give it up")):
        press(page, action)
        expect(page.locator(".play")).to_contain_text(sign)
        assert_accessible(page)


@pytest.mark.shared_python
def test_a_game_survives_a_bad_link_a_reload_a_language_switch_and_a_second_tab(page: Page) -> None:
    game = game_where(lambda game: game.number == 2 and is_last_card(game))
    last_card = f'.hand button[data-card="{game.round_.hands[READER][0]}"]'
    sit_down(page, game, "deal=1-7H7H&v=1")
    expect(page.locator(".play .notice")).to_contain_text("This link is damaged")
    assert saved_game(page) == game
    page.reload()
    wait_for_live(page)
    expect(page.locator(last_card)).to_be_visible()
    page.locator('header a[hreflang="ia"]').click()
    page.wait_for_url("**/ia/play.html")
    wait_for_live(page)
    expect(page.locator(".scoreboard")).to_contain_text("Rotata 2")

    second = page.context.new_page()
    open_page(second, "en", "play")
    wait_for_live(second)
    second.locator(last_card).click()
    expect(second.locator(".play h2")).to_have_text("End of round 2")
    expect(page.locator(".play h2")).to_have_text("Fin del rotata 2")
    press(page, "undo")
    expect(second.locator(last_card)).to_be_visible()
    assert saved_game(page) == game


@pytest.mark.shared_python
def test_a_phone_held_sideways_shows_the_trick_the_hand_and_the_controls(page: Page) -> None:
    page.set_viewport_size({"width": 640, "height": 360})
    open_page(page, "ia", "play")
    wait_for_live(page)
    page.click("button[data-action=start]")
    page.locator(LEGAL_CARD).first.wait_for()
    page.locator(".board").evaluate("(board) => board.scrollIntoView()")
    for part in (".trick", ".hand", ".tools", ".message"):
        expect(page.locator(f".board {part}")).to_be_in_viewport(ratio=1)
    spills = "(buttons) => buttons.filter((each) => each.scrollWidth > each.clientWidth).length"
    assert page.locator(".tools .button").evaluate_all(spills) == 0


def test_the_short_games_link_leaves_the_address_so_a_reload_resumes(page: Page) -> None:
    open_page(page, "en", "play", "short")
    wait_for_live(page)
    expect(page.locator(".message")).to_contain_text("This is a short game")
    expect(page).to_have_url(re.compile(r"play\.html$"))
    game = saved_game(page)
    page.reload()
    wait_for_live(page)
    expect(page.locator(".message")).to_contain_text("This is a short game")
    assert saved_game(page) == game


@pytest.mark.shared_python
def test_a_hint_is_in_sight_under_a_shared_deals_banner(page):
    sit_down(page, new_game(3), deal_link(game_where(is_readers_turn)))
    press(page, "hint")
    for part in (".message.advice", ".borrowed", ".hand"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.shared_python
def test_a_review_fits_a_phone_down_to_its_strip_of_tricks(page):
    store(page, SAVED_GAME.write(finished(new_game(4))))
    open_page(page, "pt", "play")
    wait_for_live(page)
    press(page, "review")
    costliest = page.locator(".findings [data-action=show]")
    expect(costliest).to_have_count(3)
    assert len({each.bounding_box()["y"] for each in costliest.all()}) == 1
    page.evaluate("scrollTo(0, 0)")
    for part in (".findings", ".strip-of-tricks"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
