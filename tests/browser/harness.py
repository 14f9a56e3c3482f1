"""Serve a built site as a strict host would, and watch a browser for anything amiss."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

from playwright.sync_api import BrowserContext, Locator, Page, Request, expect
from starlette.datastructures import MutableHeaders
from starlette.routing import Mount, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from copas.server.app import application
from copas.server.listening import LOOPBACK, bound_socket
from copas.server.serve import WebServer
from copas.server.tables import Tables

SUB_PATH = "/a/b/"
LITE = "lite/"
POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
PATIENCE_MS = 30_000
PYTHON_PATIENCE_MS = 180_000
NO_PYTHON = "Worker = class extends EventTarget { postMessage() {} terminate() {} }"
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) => reportError(
  new Error(`The policy's ${event.violatedDirective} refused ${event.blockedURI}`)))"""

WEBKIT_ADVICE = (
    "The WebKit tests need Linux, with WebKitGTK's WebKitWebDriver and MiniBrowser, and Xvfb. "
    "On Debian: `sudo apt-get install webkit2gtk-driver xvfb`. Name a program that is not found in "
    "COPAS_WEBKIT_DRIVER, COPAS_WEBKIT or COPAS_XVFB. "
    "To go without WebKit: `nox -s release -- --ignore tests/browser/test_webkit.py`."
)


class WebKitPaths(NamedTuple):
    driver: str
    browser: str
    screen: str


@contextmanager
def running(app: ASGIApp, port: int = 0) -> Iterator[str]:
    """Run an application on loopback, and hang up on every browser after. Gives its origin."""
    server = WebServer(app)
    with bound_socket(LOOPBACK, port) as listener:
        listener.listen()
        origin = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield origin
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def serving(folder: Path, port: int = 0, tables: Tables | None = None) -> Iterator[str]:
    """Serve a folder under a sub-path and the policy. Gives the site's root address."""
    site = Router([Mount(SUB_PATH, application(folder, tables))])

    async def strict(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            # JupyterLite is not ours, and needs inline scripts and `eval`.
            if message["type"] == "http.response.start" and not scope["path"].startswith(
                SUB_PATH + LITE
            ):
                MutableHeaders(scope=message)["Content-Security-Policy"] = POLICY
            await send(message)

        await site(scope, receive, send_with_policy)

    with running(strict, port) as origin:
        yield origin + SUB_PATH


def chromium_path() -> str | None:
    return _installed("COPAS_CHROMIUM", "chromium", "chromium-browser", "google-chrome")


def headless_chromium_path() -> str | None:
    """The shell is Chromium less the browser's own pages, which each new profile would start."""
    return _installed("COPAS_CHROMIUM", "chromium-headless-shell") or chromium_path()


def firefox_path() -> str | None:
    return _installed("COPAS_FIREFOX", "firefox-esr", "firefox")


def webkit_paths() -> WebKitPaths | None:
    """None unless all three are installed. MiniBrowser lies among the libraries, off the path."""
    places = ("lib/*/webkit*gtk-*/MiniBrowser", "lib*/webkit*gtk-*/MiniBrowser")
    browsers = sorted(str(path) for place in places for path in Path("/usr").glob(place))
    driver = _installed("COPAS_WEBKIT_DRIVER", "WebKitWebDriver")
    browser = _installed("COPAS_WEBKIT", *browsers)
    screen = _installed("COPAS_XVFB", "Xvfb")
    return WebKitPaths(driver, browser, screen) if driver and browser and screen else None


def _installed(setting: str, *names: str) -> str | None:
    """The program that a setting names, or one on the path. None means Playwright's own."""
    return os.environ.get(setting) or next(filter(None, map(shutil.which, names)), None)


def watch(context: BrowserContext, site_url: str, faults: list[str]) -> None:
    """Add to `faults` each uncaught error, breach of the policy and request to another origin."""
    origin = urljoin(site_url, "/")

    def check(request: Request) -> None:
        if not request.url.startswith((origin, "blob:", "data:", "about:")):
            faults.append(f"request to another origin: {request.url}")

    context.add_init_script(REPORT_VIOLATIONS)
    context.on("request", check)
    context.on("weberror", lambda error: faults.append(f"page error: {error.error}"))


def open_page(page: Page, language: str, name: str, fragment: str = "") -> None:
    """Go to a page of an edition: `open_page(page, "pt", "drills")`."""
    response = page.goto(f"{language}/{name}.html" + (f"#{fragment}" if fragment else ""))
    assert response is None or response.ok, f"{page.url} gave {response.status}"


def wait_for_live(page: Page) -> Locator:
    """The page's first activity, once Python answers for it."""
    activity = page.locator("[data-activity][data-live]").first
    expect(activity).to_be_attached(timeout=PYTHON_PATIENCE_MS)
    return activity
