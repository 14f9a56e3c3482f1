"""Keeping the site for offline use. The network goes off for real: the server is stopped."""

import json
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Page, Route, expect

from copas.site.files import files_under
from copas.site.publish import publish
from tests.browser.accessibility import assert_accessible
from tests.browser.harness import PYTHON_PATIENCE_MS, open_page, serving, wait_for_live
from tests.checkout import Checkout, edit

NewPage = Callable[..., Page]
STORED = "() => ({ ...localStorage })"
NEW_TITLE = "Usar sem rede nenhuma"
UNTIL_UPGRADE_ENDS = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((done) => worker.addEventListener("statechange", done));
  }
}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A real build, after a change to a page and to a file that is named by its contents."""
    checkout = Checkout.whole(tmp_path_factory.mktemp("next"))
    edit(checkout.catalog("pt_PT", "offline"), "Usar sem rede", NEW_TITLE)
    edit(checkout.root / "copas/site/static/offline.css", "36rem", "35rem")
    checkout.run("copas", "build", "--out", "out")
    return checkout.root / "out"


@pytest.fixture
def host(site: Path, tmp_path: Path) -> Path:
    """A copy of the site that a test may replace or damage."""
    return Path(shutil.copytree(site, tmp_path / "host"))


def keep(page: Page, outcome: str = "kept", button: str = "keep") -> None:
    page.locator(f"[data-action={button}]").click()
    panel = page.locator("[data-offline]")
    expect(panel).to_have_attribute("data-offline", outcome, timeout=PYTHON_PATIENCE_MS)


def remove(page: Page) -> None:
    page.get_by_role("button", name="Remove the copy").click()
    page.get_by_role("button", name="Yes, remove the copy").click()
    expect(page.get_by_role("button", name="Keep for offline")).to_be_visible()
    assert page.evaluate("caches.keys()") == []


def damage(path: Path) -> bytes:
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    return whole


@pytest.mark.release
def test_after_an_upgrade_the_new_release_works_offline_with_the_old_data(
    new_page: NewPage, host: Path, next_release: Path
) -> None:
    with serving(host) as url:
        page = new_page(base_url=url, locale="pt-PT")
        open_page(page, "pt", "offline")
        page.locator(".site-menu summary").click()
        page.locator("[data-preference=deck][value=french]").check()
        page.keyboard.press("Escape")
        keep(page)
        stored, [old_copy] = page.evaluate(STORED), page.evaluate("caches.keys()")
        assert stored == {"copas.deck": "french"}

        publish(files_under(next_release), host)
        whole = damage(host / "pt/offline.html")
        page.evaluate(UNTIL_UPGRADE_ENDS)
        page.reload()
        expect(page.locator("h1")).to_have_text("Usar sem rede")  # half a release is no release
        (host / "pt/offline.html").write_bytes(whole)
        page.evaluate(UNTIL_UPGRADE_ENDS)  # any attempt that the reload began
        page.evaluate(UNTIL_UPGRADE_ENDS)

    page.context.set_offline(True)
    page.reload()
    expect(page.locator("h1")).to_have_text(NEW_TITLE)
    expect(page.locator("[data-offline=kept]")).to_have_css("max-width", "560px")
    assert page.evaluate(STORED) == stored

    failed: list[str] = []
    page.on("requestfailed", lambda request: failed.append(f"{request.url} {request.failure}"))
    page.goto("./?page=rules", wait_until="commit")
    expect(page).to_have_url(f"{url}pt/rules.html")
    page.locator("[data-card]").last.scroll_into_view_if_needed()
    open_page(page, "pt", "learn", "mighty-seven")
    page.click("button[data-card='7S']")
    expect(page.locator(".earned")).to_be_visible()
    for language, name in (("ia", "play"), ("en", "score")):
        open_page(page, language, name)
        wait_for_live(page)
    assert not [line for line in failed if "ABORTED" not in line]
    [new_copy] = page.evaluate("caches.keys()")
    assert new_copy != old_copy


def test_the_size_and_progress_are_shown_and_a_failed_copy_resumes(
    new_page: NewPage, host: Path
) -> None:
    release = json.loads((host / "offline.json").read_bytes())
    size = f"{sum((host / file['path']).stat().st_size for file in release['files']) / 1e6:.1f}"
    whole = damage(host / "pt/rules.html")
    with serving(host) as url:
        page = new_page(base_url=url)
        open_page(page, "en", "offline")
        status = page.locator("[data-offline] [role=status]")
        expect(status).to_have_text(
            f"The copy takes {size} MB on this device.", use_inner_text=True
        )
        keep(page, outcome="failed")
        assert 0 < page.locator("progress").evaluate("bar => bar.value") < 1

        (host / "pt/rules.html").write_bytes(whole)
        fetched: list[str] = []
        page.on("request", lambda request: fetched.append(urlsplit(request.url).path))
        keep(page, button="retry")
        expect(status).to_be_focused()
        assert any(path.endswith("pt/rules.html") for path in fetched)
        assert not any(path.endswith(".wasm") for path in fetched)

        page.evaluate("localStorage.setItem('copas.theme', 'dark')")
        remove(page)
        assert page.evaluate(STORED) == {"copas.theme": "dark"}


@pytest.mark.parametrize("stalled", ["offline.json", "pt/rules.html"])
def test_a_stalled_download_fails_and_can_be_tried_again(page: Page, stalled: str) -> None:
    page.clock.install()
    open_page(page, "en", "offline")
    expect(page.locator("[data-offline=ready]")).to_be_visible()
    held: list[Route] = []
    page.route(f"**/{stalled}", lambda route: held.append(route), times=1)
    with page.expect_request(f"**/{stalled}"):
        keep(page, outcome="keeping")
    for _ in range(100):  # each file that arrives starts the wait afresh
        page.clock.fast_forward(45_000)
        if page.locator("[data-offline=failed]").count():
            break
    expect(page.get_by_text("The download failed.")).to_be_visible()
    expect(page.locator("[data-action=ask]")).to_be_visible(visible=stalled != "offline.json")
    keep(page, button="retry")


@pytest.mark.parametrize("missing", ["pt/rules.html", "service-worker.js"])
def test_what_a_failed_download_left_can_be_removed_also_on_a_later_visit(
    new_page: NewPage, host: Path, missing: str
) -> None:
    (host / missing).unlink()
    with serving(host) as url:
        page = new_page(base_url=url)
        open_page(page, "en", "offline")
        keep(page, outcome="failed")
        buttons = page.locator("[data-offline] button:visible")
        expect(buttons).to_have_text(["Try again", "Remove the copy"])
        page.reload()
        expect(page.get_by_text("Only part of the copy")).to_be_visible()
        expect(buttons).to_have_text(["Try again", "Remove the copy"])
        remove(page)


def test_offline_any_form_of_an_address_opens_and_removing_asks_first(
    new_page: NewPage, site: Path
) -> None:
    with serving(site) as url:
        page = new_page(base_url=url)
        open_page(page, "en", "offline")
        keep(page)
    page.context.set_offline(True)
    for address, own in {
        "en": "en/index.html",
        "en/score": "en/score.html",
        "pt/rules/?a=1#dealing": "pt/rules.html?a=1#dealing",
        "en/offline": "en/offline.html",
    }.items():
        page.goto(address)
        expect(page).to_have_url(url + own)
        expect(page.locator("h1")).to_be_attached()

    button = page.get_by_role("button", name="Remove the copy")
    button.scroll_into_view_if_needed()
    finger = button.bounding_box()
    button.dblclick()
    expect(page.get_by_text("Remove the copy? Without it")).to_be_visible()
    yes = page.locator("[data-action=remove]").bounding_box()
    assert finger and yes and yes["y"] > finger["y"] + finger["height"]
    assert_accessible(page)
    keep(page, button="cancel")
    page.reload()
    expect(page.locator("[data-offline=kept]")).to_be_visible()


@pytest.mark.parametrize(
    ("language", "note"), [("en", "can't keep"), ("pt", "não consegue"), ("ia", "non pote")]
)
def test_without_service_workers_a_note_says_so(page: Page, language: str, note: str) -> None:
    page.add_init_script("delete Navigator.prototype.serviceWorker")  # as over plain HTTP
    open_page(page, language, "offline")
    expect(page.get_by_text(re.compile(note))).to_be_visible()
    expect(page.locator("[data-action=keep]")).to_be_hidden()


def test_a_browser_that_blocks_service_workers_is_not_told_that_it_has_a_copy(
    new_page: NewPage,
) -> None:
    page = new_page(service_workers="block")
    open_page(page, "en", "offline")
    keep(page, outcome="unavailable")
    assert page.evaluate("caches.keys()") == []


def test_the_site_can_be_installed_as_an_app(page: Page, site_url: str) -> None:
    open_page(page, "ia", "rules")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == site_url
    icons = json.loads(found["data"])["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(page.request.get(icon["src"]).ok for icon in icons)
