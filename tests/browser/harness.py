"""Serve a built site as a strict host would, and watch a browser for anything amiss."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import BrowserContext, Locator, Page, Request, expect
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.routing import Mount, Route, Router, WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from copas.server.app import SiteFiles, application
from copas.server.limits import Limits
from copas.server.listening import LOOPBACK, bound_socket
from copas.server.tables import Tables
from copas.server.web import WebServer

SUB_PATH = "/a/b/"
LITE = "lite/"
POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
PATIENCE_MS = 30_000
PYTHON_PATIENCE_MS = 180_000
NO_PYTHON = "Worker = class extends EventTarget { postMessage() {} terminate() {} }"
NO_CARD_FACES = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":is(.card, .suit, .portrait)::after { content: none !important }");
  document.adoptedStyleSheets.push(sheet);
}"""
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) => reportError(
  new Error(`The policy's ${event.violatedDirective} refused ${event.blockedURI}`)))"""


@contextmanager
def running(app: ASGIApp, port: int = 0, limits: Limits | None = None) -> Iterator[str]:
    """Run an application on loopback, and hang up on every browser after. Gives its origin."""
    server = WebServer(app, limits)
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


def static_host(folder: Path) -> Starlette:
    """A host that has only files, as GitHub Pages does."""
    refusal = WebSocketRoute("/{anywhere:path}", WebSocket.close)
    return Starlette(routes=[refusal, Mount("/", SiteFiles(folder))])


@contextmanager
def serving(
    folder: Path, port: int = 0, tables: Tables | None = None, routes: Sequence[Route] = ()
) -> Iterator[str]:
    """Serve a folder under a sub-path and the policy. Gives the site's root address."""
    site = Router(
        [Mount(SUB_PATH, application(folder, tables) if tables else static_host(folder)), *routes]
    )

    async def strict(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            # JupyterLite is not ours, and needs inline scripts and `eval`.
            if message["type"] == "http.response.start" and not scope["path"].startswith(
                SUB_PATH + LITE
            ):
                MutableHeaders(scope=message)["Content-Security-Policy"] = POLICY
            await send(message)

        # On loopback, compressing Python for each new profile would only cost time.
        scope["headers"] = [each for each in scope["headers"] if each[0] != b"accept-encoding"]
        await site(scope, receive, send_with_policy)

    with running(strict, port) as origin:
        yield origin + SUB_PATH


@contextmanager
def another_site(folder: Path) -> Iterator[str]:
    """On loopback too, but under another name, so the browser treats ours as a third party."""
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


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


def measuring_page(new_page: Callable[..., Page]) -> Page:
    """For tests of layout. Pictures in styles take no room, and each is slow to load and draw."""
    page = new_page(reduced_motion="reduce")
    page.add_init_script(NO_PYTHON)
    page.add_init_script(NO_CARD_FACES)
    return page


def wait_for_live(page: Page) -> Locator:
    """The page's first activity, once Python answers for it."""
    activity = page.locator("[data-activity][data-live]").first
    expect(activity).to_be_attached(timeout=PYTHON_PATIENCE_MS)
    return activity


def wait_until_still(page: Page) -> None:
    """Until the page has drawn what it was asked to, and has nothing more to run."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done)))")
