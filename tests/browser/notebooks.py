"""Opening an embedded notebook, as a reader does."""

from playwright.sync_api import FrameLocator, Page, expect

from tests.browser.harness import PYTHON_PATIENCE_MS

FRAME = ".notebook-embed iframe"


def open_notebook(page: Page) -> FrameLocator:
    page.locator('[data-action="notebook"]').click()
    return wait_for_notebook(page)


def wait_for_notebook(page: Page) -> FrameLocator:
    frame = page.frame_locator(FRAME)
    outcome = frame.locator("html[data-ready], [name=retry]")
    expect(outcome).to_be_attached(timeout=PYTHON_PATIENCE_MS)
    expect(frame.locator("html")).to_have_attribute("data-ready", "")
    return frame
