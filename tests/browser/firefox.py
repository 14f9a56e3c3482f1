"""Just enough WebDriver BiDi to click through a page: Playwright cannot drive a stock Firefox."""

import itertools
import json
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import websocket

from tests.browser.harness import PYTHON_PATIENCE_MS

Found = TypeVar("Found")

PATIENCE = PYTHON_PATIENCE_MS / 1000
# The first match that is shown and enabled, scrolled into view; else null.
FIND = """(selector) => {
  const found = [...document.querySelectorAll(selector)].find(
    (one) => one.checkVisibility({ visibilityProperty: true })
      && !one.disabled && one.ariaDisabled !== "true");
  found?.scrollIntoView({ block: "center", behavior: "instant" });
  return found ?? null;
}"""


def wait_until(find: Callable[[], Found | None], what: str) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return found


class Firefox:
    """One tab. `context` is the page, or the frame that `enter_frame` last chose."""

    def __init__(self, socket: websocket.WebSocket) -> None:
        self.socket, self.numbers = socket, itertools.count()
        self.errors: list[str] = []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method: str, **parameters: Any) -> Any:
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (message := json.loads(self.socket.recv())).get("id") != number:
            entry = message.get("params", {})
            if entry.get("type") == "javascript" and entry.get("level") == "error":
                self.errors.append(entry["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url: str) -> None:
        self.context = self.tab
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def enter_frame(self) -> None:
        def frames() -> Any:
            return self.send("browsingContext.getTree", root=self.tab)["contexts"][0]["children"]

        self.context = wait_until(frames, "a frame")[0]["context"]

    def find(self, selector: str) -> str:
        """Waits for an element that a reader could use, and gives the browser's name for it."""
        return wait_until(lambda: self._call(FIND, selector).get("sharedId"), selector)

    def text(self, selector: str) -> str:
        read = "(selector) => document.querySelector(selector)?.innerText ?? ''"
        return str(self._call(read, selector).get("value", ""))

    def count(self, selector: str) -> int:
        count = "(selector) => document.querySelectorAll(selector).length"
        return int(self._call(count, selector).get("value", 0))

    def click(self, selector: str) -> None:
        origin = {"type": "element", "element": {"sharedId": self.find(selector)}}
        time.sleep(0.3)  # the pointer does not wait for that scroll to be drawn
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        pointer = {"type": "pointer", "id": "mouse", "actions": [move, *press]}
        self.send("input.performActions", context=self.context, actions=[pointer])

    def type(self, selector: str, text: str) -> None:
        self.click(selector)
        strokes = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": strokes}
        self.send("input.performActions", context=self.context, actions=[keyboard])

    def _call(self, function: str, argument: str) -> Any:
        outcome = self.send(
            "script.callFunction",
            functionDeclaration=function,
            arguments=[{"type": "string", "value": argument}],
            target={"context": self.context},
            awaitPromise=False,
        )
        return outcome.get("result", {})


@contextmanager
def running_firefox(program: str, profile: Path) -> Iterator[Firefox]:
    command = [program, "--headless", "--profile", str(profile), "--remote-debugging-port", "0"]
    announcement = profile / "WebDriverBiDiServer.json"
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: announcement.exists() and announcement.stat().st_size, "Firefox")
            port = json.loads(announcement.read_bytes())["ws_port"]
            socket = websocket.create_connection(
                f"ws://127.0.0.1:{port}/session",
                timeout=PATIENCE,
                suppress_origin=True,
                http_no_proxy=["127.0.0.1"],
            )
            with closing(socket):
                yield Firefox(socket)
        finally:
            process.terminate()
