"""The embedded JupyterLite notebooks. Any request to another origin fails these tests."""

import re
from collections.abc import Callable
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import FrameLocator, Page, expect

from copas import Trick
from tests.browser.accessibility import assert_accessible
from tests.browser.harness import PYTHON_PATIENCE_MS, open_page, serving
from tests.browser.notebooks import FRAME, open_notebook, wait_for_notebook
from tests.checkout import Checkout, edit

NewPage = Callable[..., Page]
JUPYTERS_WORDS = re.compile(r"Kernel|Trusted|File|Cell Content|Markdown|Skip to|Checkpoint")
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def run_code(frame: FrameLocator, page: Page, code: str) -> None:
    frame.locator("[name=add-cell]").click()
    expect(frame.locator(".jp-mod-active .cm-content")).to_be_focused()
    page.keyboard.insert_text(code)
    frame.locator(".jp-mod-active [name=run]").click()


@pytest.mark.parametrize(
    ("language", "forward", "title"),
    [
        ("en", "Next", "Example tricks"),
        ("pt", "Seguinte", "Exemplos de vazas"),
        ("ia", "Sequente", "Exemplos de vazas"),
    ],
)
def test_the_examples_notebook_starts_by_itself_and_steps_through_a_trick(
    new_page: NewPage, language: str, forward: str, title: str
) -> None:
    page = new_page(service_workers="block")
    fetched: list[str] = []
    page.context.on("request", lambda request: fetched.append(request.url))
    open_page(page, language, "examples")
    page.wait_for_load_state("networkidle")
    assert [url for url in fetched if "/lite/" in url or "/_runtime/" in url] == []

    frame = open_notebook(page)
    expect(frame.get_by_role("heading", name=title)).to_be_visible()
    expect(frame.locator(".cm-content:visible")).to_have_count(0)
    played = frame.locator(".trick [data-card]")
    for count in range(1, 5):
        frame.get_by_role("button", name=forward, exact=True).click()
        expect(played).to_have_count(count)
    trick = Trick.of([card.get_attribute("data-card") or "" for card in played.all()])
    expect(frame.locator(".trick .taking")).to_have_attribute("data-card", str(trick.winning_card))
    frame.locator('[data-action="back"]').press("Enter")
    expect(played).to_have_count(3)

    assert not JUPYTERS_WORDS.search(frame.locator("body").aria_snapshot())
    assert [url for url in fetched if url.endswith(".zip")] == []  # all was there from the start
    assert_accessible(page)


@pytest.mark.parametrize(
    ("language", "forward"), [("en", "Next"), ("pt", "Seguinte"), ("ia", "Sequente")]
)
def test_the_drills_notebook_marks_an_answer_and_asks_another_question(
    page: Page, language: str, forward: str
) -> None:
    open_page(page, language, "drills")
    frame = open_notebook(page)
    offered = frame.locator('button[data-action="answer"][data-card]')
    expect(offered).to_have_count(4)
    trick = Trick.of([card.get_attribute("data-card") or "" for card in offered.all()])
    frame.locator(f'button[data-card="{trick.winning_card}"]').click()
    expect(frame.locator(".notice.right")).to_be_visible()
    frame.get_by_role("button", name=forward).click()
    expect(frame.locator(".notice.right")).to_have_count(0)


def test_a_tinkerer_gets_their_theme_and_deck_and_can_change_run_and_download(page: Page) -> None:
    open_page(page, "pt", "notebooks")
    page.evaluate("Object.assign(localStorage, {'copas.theme': 'dark', 'copas.deck': 'french'})")
    page.reload()
    frame = open_notebook(page)
    expect(frame.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(frame.locator(".faces-pt-french [data-card]").first).to_be_visible()
    expect(frame.get_by_text("duram até recarregares")).to_be_visible()

    # Nothing imported `statistics` at the start, so it has to be fetched now.
    code = "import statistics; print('mean', statistics.mean([20, 64]))"
    run_code(frame, page, code)
    expect(frame.get_by_text("mean 42")).to_be_visible(timeout=PYTHON_PATIENCE_MS)
    frame.locator("[name=add-cell]").click()
    expect(editor := frame.locator(".jp-mod-active .cm-content")).to_be_focused()
    page.keyboard.type("sheet.tot")
    page.keyboard.press("Tab")
    frame.locator(".jp-Completer-item", has_text="totals").click()
    expect(editor).to_have_text("sheet.totals")

    with page.expect_download() as download:
        frame.get_by_role("button", name="Transferir").click()
    notebook = nbformat.read(download.value.path(), 4)
    nbformat.validate(notebook)
    assert code in [cell.source for cell in notebook.cells]
    assert notebook.metadata.kernelspec.name == "python3"


def test_a_file_that_fails_is_reported_and_a_retry_works_even_without_storage(
    page: Page, faults: list[str]
) -> None:
    page.context.add_init_script(NO_STORAGE)
    open_page(page, "pt", "examples")
    failure = "Não foi possível iniciar o caderno"

    page.context.route("**/release.json", lambda route: route.abort())
    page.locator('[data-action="notebook"]').click()
    expect(page.get_by_role("alert").filter(has_text=failure)).to_be_visible()
    expect(page.locator('[data-action="notebook"]')).to_be_focused()

    frame, retry = page.frame_locator(FRAME), page.locator('[data-action="notebook"]')
    for broken in ("**/bundle.js", "**/start.bin"):
        page.context.unroute_all()
        page.context.route(broken, lambda route: route.fulfill(status=404))
        with page.expect_request("**/release.json"):
            retry.click()
        expect(frame.get_by_role("alert")).to_contain_text(failure, timeout=PYTHON_PATIENCE_MS)
        retry = frame.get_by_role("button", name="Tentar de novo")
    page.context.unroute_all()
    with page.expect_request("**/release.json"):
        retry.click()
    faults[:] = [fault for fault in faults if "another origin" in fault]
    wait_for_notebook(page).get_by_role("button", name="Seguinte").click()
    expect(frame.locator(".trick [data-card]")).to_have_count(1)


def test_an_unknown_notebook_gets_a_message(page: Page) -> None:
    page.goto("lite/notebooks/index.html?path=ia/<b>poker.ipynb")
    expect(page.get_by_role("alert")).to_have_text("Il non ha un quaderno a iste adresse.")


def test_after_a_rebuild_the_new_notebook_and_engine_run_and_our_service_worker_stays(
    new_page: NewPage, tmp_path: Path
) -> None:
    checkout, site = Checkout.small(tmp_path / "checkout"), tmp_path / "site"
    with (checkout.root / "docs/rules.md").open("a") as rules:
        rules.write("\n```{notebooklite} ../notebooks/examples.ipynb\n```\n")
    checkout.run("copas", "build", "--out", site)
    (site / "other-worker.js").touch()
    with serving(site) as address:
        page = new_page(base_url=address)
        open_page(page, "en", "rules")
        page.evaluate("navigator.serviceWorker.register('../other-worker.js').then(() => {})")
        frame = open_notebook(page)
        frame.locator("body").evaluate("() => jupyterapp.commands.execute('docmanager:save')")

        with (checkout.root / "copas/engine/cards.py").open("a") as cards:
            cards.write("\nRELEASE = 'the second release'\n")
        new_cell = "from copas.engine import cards; print(cards.RELEASE); from copas.notebook"
        edit(checkout.root / "notebooks/examples.ipynb", "from copas.notebook", new_cell)
        checkout.run("copas", "build", "--out", site)
        page.reload()
        expect(open_notebook(page).get_by_text("the second release")).to_be_visible()
        assert page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)")


def test_coming_back_to_the_notebook_does_not_move_it_under_the_tap(page: Page) -> None:
    open_page(page, "en", "drills")
    frame = open_notebook(page)
    frame.locator("body").evaluate("body => body.ownerDocument.activeElement.blur()")
    page.locator(FRAME).evaluate("frame => scrollBy(0, frame.getBoundingClientRect().top - 200)")
    box = frame.locator('[data-action="answer"]').first.bounding_box()
    assert box
    page.mouse.click(box["x"] + 20, box["y"] + 20, delay=100)
    expect(frame.locator('[data-action="next"]')).to_be_attached()
