"""The embedded JupyterLite notebooks. Any request to another origin fails these tests."""

import re
from collections.abc import Callable

import nbformat
import pytest
from playwright.sync_api import Locator, Page, expect

from copas import Scoresheet, Trick
from copas.records.lessons.links import read_link
from copas.site.files import zipped
from tests.browser.accessibility import assert_accessible
from tests.browser.harness import PYTHON_PATIENCE_MS, open_page
from tests.browser.notebooks import (
    FRAME,
    add_cell,
    cell_with,
    open_in_own_tab,
    open_notebook,
    run_code,
    wait_for_notebook,
    wait_until_idle,
)
from tests.oldest_browsers import as_in_the_oldest_browsers

NewPage = Callable[..., Page]
JUPYTERS_WORDS = re.compile(r"Kernel|Trusted|File|Cell Content|Markdown|Skip to|Checkpoint")
CHUNK = re.compile(r"/lite/.*/\d+\.\w+\.js")
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.mark.parametrize(
    ("language", "forward", "title", "box", "slider"),
    [
        ("en", "Next", "Examples", "Seat", "Cards"),
        ("pt", "Seguinte", "Exemplos", "Lugar", "Cartas"),
        pytest.param("ia", "Sequente", "Exemplos", "Placia", "Cartas", marks=pytest.mark.release),
    ],
)
def test_the_examples_notebook_starts_by_itself_and_steps_through_a_round(
    new_page: NewPage, language: str, forward: str, title: str, box: str, slider: str
) -> None:
    page = new_page(service_workers="block")
    if language != "en":
        page.context.add_init_script(as_in_the_oldest_browsers())
    fetched: list[str] = []
    page.context.on("request", lambda request: fetched.append(request.url))
    open_page(page, language, "examples")
    page.wait_for_load_state("networkidle")
    assert [url for url in fetched if "/lite/" in url or "/_runtime/" in url] == []

    frame = open_notebook(page)
    expect(frame.get_by_role("heading", name=title)).to_be_visible()
    expect(frame.locator("html")).to_have_attribute("lang", re.compile(f"^{language}"))
    activity = frame.locator("[data-activity=examples]")
    expect(activity.locator(".felt")).to_be_in_viewport(ratio=1)
    expect(activity.locator("[data-action=next]")).to_be_in_viewport(ratio=1)
    frame.locator("[name=code]").click()
    played = activity.locator(".trick [data-card]")
    for count in range(1, 5):
        activity.get_by_role("button", name=forward, exact=True).click()
        expect(played).to_have_count(count)
    trick = Trick.of([card.get_attribute("data-card") or "" for card in played.all()])
    expect(activity.locator(".trick .taking")).to_have_attribute(
        "data-card", str(trick.winning_card)
    )
    activity.locator('[data-action="back"]').press("Enter")
    expect(played).to_have_count(3)

    own = frame.locator(".widget-vbox")
    for count in (1, 2):
        own.get_by_role("slider", name=slider).press("ArrowRight")
        expect(own.locator(".trick [data-card]")).to_have_count(count)
    own.get_by_label(box).select_option(index=4)
    expect(own.locator("[data-card]")).to_have_count(40)
    play = own.get_by_role("button", name=re.compile("paus"))
    play.click()
    expect(own.locator(".trick [data-card]")).to_have_count(3)
    play.click()
    link = frame.locator("[data-activity=lessons] [data-copy-link]").get_attribute("data-copy-link")
    assert read_link(link.partition("#")[2]).lesson.guesses == [1]
    wait_until_idle(frame)

    frame.locator("[name=code]").click()
    expect(frame.locator(".cm-content:visible")).to_have_count(0)
    assert not JUPYTERS_WORDS.search(frame.locator("body").aria_snapshot())
    assert [url for url in fetched if url.endswith(".zip")] == []  # all was there from the start
    assert [url for url in fetched if CHUNK.search(url)] == [], "add these to START_CHUNKS"
    assert_accessible(page)


def slow_tap_from_outside(page: Page, control: Locator) -> None:
    """It lands only if coming back to the notebook does not move it under the finger."""
    control.evaluate("control => control.ownerDocument.activeElement.blur()")
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    assert box
    page.mouse.click(box["x"] + 20, box["y"] + 20, delay=100)


def test_the_drills_notebook_marks_an_answer_and_asks_another_question(page: Page) -> None:
    """`tests/test_notebook.py` works the other editions."""
    forward, check, right = "Seguinte", "Verificar", "Está certo!"
    open_page(page, "pt", "drills")
    frame = open_notebook(page)
    offered = frame.locator('button[data-action="answer"][data-card]')
    expect(offered).to_have_count(4)
    trick = Trick.of([card.get_attribute("data-card") or "" for card in offered.all()])
    slow_tap_from_outside(page, frame.locator(f'button[data-card="{trick.winning_card}"]'))
    expect(frame.locator(".notice.right")).to_be_visible()
    frame.locator("[data-activity]").get_by_role("button", name=forward).click()
    expect(frame.locator(".notice.right")).to_have_count(0)

    exercise = frame.locator(".widget-vbox")
    question, verdict = (
        exercise.locator(".widget-html").first,
        exercise.locator(".widget-html").last,
    )
    exercise.get_by_role("button", name=check).click()
    expect(verdict).to_contain_text("Ana")  # it gives the points, which are never all zero
    names, asked = ["Ana", "Rui", "Eva"], question.inner_text()
    bonus = re.findall("|".join(names), asked)[0]
    sheet = Scoresheet(names).add([10 * (name == bonus) for name in names])
    sheet = sheet.add([int(copas) for copas in re.findall(r"\d+", asked)])
    for name, points in zip(names, sheet.rounds[-1].points, strict=True):
        exercise.get_by_label(name).fill(str(points))
    exercise.get_by_role("button", name=check).click()
    expect(verdict).to_have_text(right, use_inner_text=True)
    exercise.get_by_role("button").last.click()
    expect(verdict).not_to_contain_text(right)


def test_an_essay_shows_at_once_and_runs_in_view_to_its_charts(page: Page) -> None:
    fetched: list[str] = []
    page.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    open_in_own_tab(page, "pt/your-bot")
    expect(page.get_by_role("progressbar")).to_be_visible(timeout=PYTHON_PATIENCE_MS)
    expect(page.get_by_role("button", name="Parar")).to_be_in_viewport()
    cell_with(page, "def mine").locator("[name=run]").click()
    expect(cell_with(page, "def mine")).to_contain_class("notebook-waiting")
    wait_until_idle(page)
    expect(page.locator(".chart svg[role=img]")).to_have_count(5)
    expect(page.locator("progress, [data-mime-type$=error]")).to_have_count(0)
    assert [name for name in fetched if name.endswith(".zip")] == []
    assert_accessible(page)


def test_a_tinkerer_gets_their_theme_and_deck_and_can_change_run_and_download(page: Page) -> None:
    open_page(page, "pt", "notebooks")
    page.evaluate("Object.assign(localStorage, {'copas.theme': 'dark', 'copas.deck': 'french'})")
    page.reload()
    frame = open_notebook(page)
    expect(frame.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(frame.locator(".faces-pt-french [data-card]").first).to_be_visible()
    expect(frame.get_by_text("e entram na cópia de segurança")).to_be_visible()

    # Nothing imported `statistics` at the start, so it has to be fetched now.
    code = "import statistics; print('mean', statistics.mean([20, 64]))"
    run_code(frame, code)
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


def test_pip_takes_a_wheels_address_and_asks_no_index(page: Page, site_url: str) -> None:
    wheel = {
        "deck.py": b"CARDS = 40",
        "deck-1.dist-info/METADATA": b"Metadata-Version: 2.1\nName: deck\nVersion: 1\n",
    }
    page.context.route("**/*.whl", lambda route: route.fulfill(body=zipped(wheel)))
    open_in_own_tab(page, "en/engine")
    expect(run_code(page, "%pip install numpy")).to_contain_text(
        "numpy cannot be installed", timeout=PYTHON_PATIENCE_MS
    )
    code = f"%pip install {site_url}deck-1-py3-none-any.whl\nimport deck; print(deck.CARDS + 2)"
    expect(run_code(page, code)).to_have_text("42")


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
    wait_for_notebook(page).get_by_role("button", name="Seguinte").first.click()
    played = frame.locator("[data-activity=examples] .trick [data-card]")
    expect(played).to_have_count(1)

    frame.locator("[name=code]").click()
    add_cell(frame, "mine = 1")
    expect(frame.locator("#notebook-notices")).to_contain_text("bloqueia o armazenamento")
    page.context.route("**/start.bin", lambda route: route.fulfill(status=404))
    frame.get_by_role("button", name="Reiniciar").click()
    expect(frame.locator("#notebook-notices")).to_contain_text(failure, timeout=PYTHON_PATIENCE_MS)
    page.context.unroute_all()
    retry.click()
    frame.locator("[name=run-again]").click()
    expect(frame.locator("[data-live]").first).to_be_attached(timeout=PYTHON_PATIENCE_MS)
    expect(cell_with(frame, "mine = 1")).to_be_attached()
    faults[:] = [fault for fault in faults if "another origin" in fault]


def test_an_unknown_notebook_gets_a_message(page: Page) -> None:
    page.goto("lite/notebooks/index.html?path=ia/<b>poker.ipynb")
    expect(page.get_by_role("alert")).to_have_text("Il non ha un quaderno a iste adresse.")
