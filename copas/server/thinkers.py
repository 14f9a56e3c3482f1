"""Processes for the expert and the coach. In a thread they would slow every table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Final, TypeVar

Result = TypeVar("Result")

_MOST_PROCESSES: Final = 4


class Thinkers:
    """First come, first served. Each table or phone asks one thing at a time, so all get a turn."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[], Result]) -> Result:
        pool = self._pool = self._pool or _new_pool()
        try:
            return await asyncio.wrap_future(pool.submit(work))
        except BrokenProcessPool:  # the system has killed one, as it does when short of memory
            if self._pool is pool:
                self._pool = _new_pool()
            return await asyncio.wrap_future(self._pool.submit(work))

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    size = min(max((os.cpu_count() or 1) - 1, 1), _MOST_PROCESSES)
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _end_with_the_server)


def _end_with_the_server() -> None:
    """Otherwise a process would outlive a server that is killed, and complain of Ctrl+C."""

    def watch() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
