"""The watcher's end of a worker: orders go in as JSON, and answers come among its output."""

import asyncio
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

from copas._paths import PACKAGE, SOURCES
from copas.dev.worker import ANSWER
from copas.site.programs import kill_with_children

LONGEST_LINE = 2**24


class WorkerProcess:
    def __init__(
        self, process: asyncio.subprocess.Process, copy: Path, on_fault: Callable[[str], None]
    ) -> None:
        self._process, self._copy, self._on_fault = process, copy, on_fault
        self._outcomes: asyncio.Queue[str] = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def started(cls, copy: Path, on_fault: Callable[[str], None]) -> "WorkerProcess":
        """It runs the `copy` of the sources. `on_fault` hears of errors met while it serves."""
        places = filter(None, [str(copy), os.environ.get("PYTHONPATH")])
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-u", PACKAGE / "dev" / "worker.py"),
            env={**os.environ, "PYTHONPATH": os.pathsep.join(places), "PYTHONIOENCODING": "utf-8"},
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            limit=LONGEST_LINE,
            start_new_session=True,  # Ctrl+C is for the watcher
        )
        return cls(process, copy, on_fault)

    def send(self, order: object) -> None:
        assert self._process.stdin
        self._process.stdin.write(json.dumps(order).encode() + b"\n")

    async def outcome(self) -> str:
        """Why the last order failed, or nothing if it did not."""
        outcome = await self._outcomes.get()
        if self._reading.done():
            self._outcomes.put_nowait(outcome)  # and so will any other order
        return outcome

    async def stop(self) -> None:
        """At once: the cache, the site and the tables all survive a kill."""
        if self._process.returncode is None:
            kill_with_children(self._process.pid)
        await self._process.wait()

    async def _read(self) -> None:
        assert self._process.stdout
        async for line in self._process.stdout:
            printed, is_answer, answer = line.decode(errors="replace").partition(ANSWER)
            print(self._with_real_paths(printed), end="", flush=True)
            if is_answer:
                kind, text = json.loads(answer)
                hear = self._on_fault if kind == "fault" else self._outcomes.put_nowait
                hear(self._with_real_paths(text))
        self._outcomes.put_nowait(f"The build ended with status {await self._process.wait()}.")

    def _with_real_paths(self, text: str) -> str:
        in_package = text.replace(str(self._copy / "copas"), str(PACKAGE))
        return in_package.replace(str(self._copy), str(SOURCES))
