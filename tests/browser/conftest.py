"""Chromium on a phone-sized screen, visiting the built site."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, Page, Playwright, expect, sync_playwright

from tests.browser.harness import PATIENCE_MS, PHONE, serving, watch
from tests.browser.shared_python import STAND_IN, PythonRelay, start_answering
from tests.programs import headless_chromium_path

# Most tests end before optimising Python's WebAssembly, on the other worker's core, has paid off.
QUICK_COMPILER = "--js-flags=--liftoff,--no-wasm-dynamic-tiering,--no-wasm-tier-up"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site_url(site: Path) -> Iterator[str]:
    """The site's root, under a sub-path and a content security policy."""
    with serving(site, routes=PythonRelay().routes) as address:
        yield address


@pytest.fixture(scope="session")
def playwright() -> Iterator[Playwright]:
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright: Playwright) -> Browser:
    program = headless_chromium_path()
    return playwright.chromium.launch(executable_path=program, args=[QUICK_COMPILER])


@pytest.fixture(scope="session")
def shared_python(playwright: Playwright, site_url: str) -> Iterator[None]:
    """In a stock browser, as this Python runs for long enough to be worth optimising."""
    with playwright.chromium.launch(executable_path=headless_chromium_path()) as stock:
        start_answering(stock.new_page(base_url=site_url))
        yield


@pytest.fixture
def faults() -> Iterator[list[str]]:
    """What went wrong in the browser. A test that provokes a fault asserts it, then clears it."""
    found: list[str] = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def serve() -> Iterator[Callable[..., str]]:
    """`serving`, until the test's pages have closed: one that is still loading would fail."""
    with ExitStack() as servers:
        yield lambda folder, **options: servers.enter_context(serving(folder, **options))


@pytest.fixture
def new_page(
    browser: Browser,
    site_url: str,
    serve: object,  # set up first, so torn down last
    faults: list[str],
    request: pytest.FixtureRequest,
) -> Iterator[Callable[..., Page]]:
    """Opens a page in a fresh profile. Takes the options of Playwright's `new_context`."""
    contexts = []
    if shares_python := request.node.get_closest_marker("shared_python"):
        request.getfixturevalue("shared_python")

    def open_profile(**options: Any) -> Page:
        settings: dict[str, Any] = {"base_url": site_url, **PHONE, **options}
        contexts.append(context := browser.new_context(**settings))
        context.set_default_timeout(PATIENCE_MS)
        watch(context, settings["base_url"], faults)
        if shares_python:
            context.add_init_script(STAND_IN)
        return context.new_page()

    yield open_profile
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page()
