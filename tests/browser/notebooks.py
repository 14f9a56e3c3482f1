"""Opening a notebook and working in it, as a reader does."""

from playwright.sync_api import FrameLocator, Locator, Page, expect

from tests.browser.harness import PYTHON_PATIENCE_MS

FRAME = ".notebook-embed iframe"

Notebook = FrameLocator | Page  # embedded, or in a tab of its own


def open_notebook(page: Page) -> FrameLocator:
    page.locator('[data-action="notebook"]').first.click()
    return wait_for_notebook(page)


def open_in_own_tab(page: Page, path: str) -> None:
    page.goto(f"lite/notebooks/index.html?path={path}.ipynb")
    _wait_until_shown(page)


def wait_for_notebook(page: Page) -> FrameLocator:
    frame = page.frame_locator(FRAME)
    _wait_until_shown(frame)
    return frame


def _wait_until_shown(notebook: Notebook) -> None:
    outcome = notebook.locator("html[data-ready], #notebook-cover [name=retry]")
    expect(outcome).to_be_attached(timeout=PYTHON_PATIENCE_MS)
    expect(notebook.locator("html")).to_have_attribute("data-ready", "")


def wait_until_idle(notebook: Notebook) -> None:
    idle = notebook.locator("html[data-ready]:not([data-busy])")
    expect(idle).to_be_attached(timeout=PYTHON_PATIENCE_MS)


def cell_with(notebook: Notebook, code: str) -> Locator:
    return notebook.locator(".jp-CodeCell", has_text=code)


def add_cell(notebook: Notebook, code: str) -> Locator:
    """Add a cell from the bar, and type in it. Gives the active cell."""
    notebook.locator("[name=add-cell]").click()
    editor = notebook.locator(".jp-mod-active .cm-content")
    expect(editor).to_be_focused()
    editor.page.keyboard.insert_text(code)
    return notebook.locator(".jp-Cell.jp-mod-active")


def run_code(notebook: Notebook, code: str) -> Locator:
    """Run code in a new cell. Gives its output."""
    cell = add_cell(notebook, code)
    cell.locator("[name=run]").click()
    return cell.locator(".jp-OutputArea")
