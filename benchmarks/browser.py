"""A visit by a browser that has just started, to a server that counts what it sends."""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.slow_link import SlowLink, Throttled
from copas.site.server import SiteHandler, SiteServer
from copas.site.workspace import files_under
from tests.browser.harness import chromium_path

GOALS = Path(__file__).with_name("goals.js")
PATIENCE_MS = 600_000
SETTLING_MS = 1500
SLOW_TO_COMPRESS = 50_000


class Start(NamedTuple):
    """All in bytes but the first. `memory` is what the page adds to a browser with a blank tab."""

    seconds: float
    fetched: float
    memory: float
    whole_memory: float


class CountingHandler(SiteHandler):
    server: "CountingServer"

    def setup(self) -> None:
        super().setup()
        if self.server.link:
            time.sleep(SlowLink.ROUND_TRIP)  # to open the connection
            self.wfile = Throttled(self.wfile, self.server.link)

    def _send(self, status: HTTPStatus, headers: Mapping[str, str], body: bytes) -> None:
        self.server.sent.append((self.path, 0 if status == HTTPStatus.NOT_MODIFIED else len(body)))
        if self.server.link:
            time.sleep(SlowLink.ROUND_TRIP)
        super()._send(status, headers, body)


class CountingServer(SiteServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "127.0.0.1", 0)
        self.RequestHandlerClass = CountingHandler
        self.sent: list[tuple[str, int]] = []
        self.link: SlowLink | None = None
        self.address = f"http://127.0.0.1:{self.server_port}/"

    def bytes_sent(self, path_holds: str = "") -> int:
        return sum(size for path, size in self.sent if path_holds in path)

    def compress_ahead(self) -> None:
        """The server compresses a file when first asked for it, which is not the reader's wait."""
        opener = build_opener(ProxyHandler({}))
        for name, path in files_under(self.folder).items():
            if path.stat().st_size > SLOW_TO_COMPRESS:
                headers = {"Accept-Encoding": "gzip"}
                opener.open(
                    Request(self.address + quote(name), None, headers, method="HEAD")
                ).close()
        self.sent.clear()


@dataclass(frozen=True)
class Visit:
    page: Page
    server: CountingServer

    def reach(self, path: str, goal: str) -> float:
        """Open a page. Gives the seconds from the start of navigation to a goal in `goals.js`."""
        self.page.add_init_script(f"{GOALS.read_text()}\npursue({goal});")
        self.page.goto(self.server.address + path, wait_until="commit")
        reached = self.page.wait_for_function("() => window.reachedAt", polling=250)
        return float(reached.json_value()) / 1000

    def memory(self) -> int:
        """Bytes in all the browser's processes, with shared pages counted once."""
        self.page.request_gc()
        self.page.wait_for_timeout(SETTLING_MS)
        browser = self.page.context.browser
        assert browser
        total = 0
        for process in browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")[
            "processInfo"
        ]:
            with suppress(psutil.NoSuchProcess):
                usage = psutil.Process(process["id"]).memory_full_info()
                total += getattr(usage, "pss", usage.uss)
        return total


@contextmanager
def visiting(site: Path, *, slow: bool = False) -> Iterator[Visit]:
    with CountingServer(site) as server, sync_playwright() as playwright:
        server.server_activate()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            server.compress_ahead()
            server.link = SlowLink() if slow else None
            browser = playwright.chromium.launch(executable_path=chromium_path())
            page = browser.new_page(viewport={"width": 360, "height": 640})
            page.set_default_timeout(PATIENCE_MS)
            yield Visit(page, server)
        finally:
            server.shutdown()


def cold_start(site: Path, path: str, goal: str) -> Start:
    with visiting(site) as visit:
        blank = visit.memory()
        seconds = visit.reach(path, goal)
        fetched = visit.server.bytes_sent()
        memory = visit.memory()
    return Start(seconds, fetched, memory - blank, memory)
