"""The choice of language at `/`, and the page for an address that does not exist."""

from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from tests.browser.harness import SUB_PATH, open_page
from tests.checkout import Checkout

NewPage = Callable[..., Page]
BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw Error('no'); } })"


@pytest.mark.parametrize(
    ("locale", "edition"), [("pt-BR", "pt"), ("ia", "ia"), ("en-GB", "en"), ("de-DE", "en")]
)
def test_the_root_picks_the_readers_language_even_without_storage(
    new_page: NewPage, site_url: str, locale: str, edition: str
) -> None:
    page = new_page(locale=locale)
    page.add_init_script(BLOCK_STORAGE)
    page.goto("./#deck", wait_until="commit")
    expect(page).to_have_url(f"{site_url}{edition}/index.html#deck")


def test_a_language_once_chosen_wins_over_the_browsers(new_page: NewPage, site_url: str) -> None:
    page = new_page(locale="pt-PT")
    open_page(page, "pt", "index")
    page.get_by_role("link", name="Interlingua").first.click()
    page.wait_for_url("**/ia/index.html")
    page.goto("./", wait_until="commit")
    expect(page).to_have_url(f"{site_url}ia/index.html")


@pytest.mark.parametrize(
    ("asked", "opened"), [("rules", "rules"), ("nowhere", "index"), ("../en/rules", "index")]
)
def test_one_link_opens_a_known_page_in_each_readers_language(
    new_page: NewPage, site_url: str, asked: str, opened: str
) -> None:
    page = new_page(locale="pt-PT")
    page.goto(f"./?page={asked}#a=1&b=%20", wait_until="commit")
    expect(page).to_have_url(f"{site_url}pt/{opened}.html#a=1&b=%20")


def test_without_scripts_the_root_lists_the_languages(new_page: NewPage, site_url: str) -> None:
    page = new_page(java_script_enabled=False)
    page.goto("./")
    page.get_by_role("link", name="Português").click()
    expect(page).to_have_url(f"{site_url}pt/index.html")


def test_a_wrong_address_at_any_depth_leads_home_in_each_language(
    serve, new_page: NewPage, tmp_path: Path
) -> None:
    base_url = f"https://example.org{SUB_PATH}"
    Checkout.small(tmp_path).run("copas", "build", "--out", "out", "--base-url", base_url)
    url = serve(tmp_path / "out")
    page = new_page(base_url=url)
    response = page.goto("pt/no/such/page.html")
    assert response and response.status == 404
    expect(page.locator("body")).to_have_css("display", "grid")
    expect(page.locator("strong")).to_have_text(
        ["Page not found", "Página não encontrada", "Pagina non trovate"]
    )
    page.get_by_role("link", name="Pagina non trovate").click()
    expect(page).to_have_url(f"{url}ia/index.html")
