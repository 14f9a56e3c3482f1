"""`copas serve --dev` as a process, in a copy of the project."""

import re
import signal
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue

from tests.checkout import Checkout

PATIENCE = 120


class DevServer:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process, self.printed = process, ""
        self._lines: SimpleQueue[str] = SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()
        self.address = self.prints(r"Serving Copas at \S+").split()[-1]

    def prints(self, pattern: str) -> str:
        """Waits for it. Gives all that was printed since the last wait, as far as its end."""
        text = ""
        while not (found := re.search(pattern, text)):
            try:
                line = self._lines.get(timeout=PATIENCE)
            except Empty:
                line = ""
            assert line, f"No {pattern!r} in:\n{text}"
            text += line
            self.printed += line
        return text[: found.end()]

    def rebuilds(self) -> str:
        printed = self.prints(r"(?m)^(Built in|copas:) .*")
        assert "Built in" in printed, printed
        return printed

    def _read(self) -> None:
        assert self.process.stdout
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put("")


@contextmanager
def dev_server(checkout: Checkout, *options: str) -> Iterator[DevServer]:
    with subprocess.Popen(
        checkout.command("copas", "serve", "--dev", "--port", 0, *options),
        cwd=checkout.root,
        env=checkout.environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        # A background job inherits "ignore".
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield DevServer(process)
        finally:
            process.kill()
