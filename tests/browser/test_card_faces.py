"""What only a browser can tell about the cards: which face is fetched, and how text fits."""

from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase, digits

import pytest
from playwright.sync_api import Browser, Page

from copas.art import card_svg, site_files
from copas.engine.cards import Card


@pytest.fixture
def blank(browser: Browser) -> Iterator[Page]:
    with browser.new_page() as page:
        yield page


def test_the_nearest_deck_wins_and_only_what_shows_is_fetched(blank: Page, tmp_path: Path) -> None:
    for name, text in site_files({}).items():
        path = tmp_path / "cards" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    (tmp_path / "page.html").write_text(
        """<link rel="stylesheet" href="cards/cards.css">
        <style>i::after { content: ""; display: block; height: 30px }</style>
        <i data-card="2C"></i><i data-back></i>
        <div data-deck="spanish">
          <i data-card="3C"></i>
          <div data-deck="french"><i data-card="4C"></i><i data-suit="H"></i></div>
          <div data-deck="portuguese"><i data-card="5C"></i></div>
        </div>"""
    )
    fetched: set[str] = set()
    blank.on("request", lambda request: fetched.add(request.url.removeprefix(tmp_path.as_uri())))
    blank.goto((tmp_path / "page.html").as_uri(), wait_until="networkidle")
    faces = ["portuguese/2C", "back", "spanish/3C", "french/4C", "french/H", "portuguese/5C"]
    assert fetched == {"/page.html", "/cards/cards.css", *(f"/cards/{face}.svg" for face in faces)}


@pytest.mark.parametrize(
    "style", ["", "text { font-family: 'DejaVu Sans' }"], ids=["first choice", "wide fallback"]
)
def test_an_index_fits_in_the_part_of_a_card_that_shows_in_a_fan(blank: Page, style: str) -> None:
    indices = [*digits, *ascii_uppercase, *"Д王", "Kn", "WW", "WWW"]
    faces = "".join(card_svg(Card("KS"), index=index) for index in indices)
    blank.set_content(f"<style>{style}</style>{faces}")
    boxes = blank.locator("text").evaluate_all(
        "all => all.map(text => text.getBBox()).map(box => [box.x, box.x + box.width])"
    )
    for index, (left, right) in zip(indices, boxes, strict=True):
        assert 0 < left < right <= 60, index
