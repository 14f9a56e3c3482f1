"""Processes for the expert and the coach. In a thread they would slow every table."""

import asyncio
import itertools
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Final, NamedTuple, TypeVar

Result = TypeVar("Result")

PROCESSES: Final = min(max(os.cpu_count() or 1, 2), 4)


class Requester(NamedTuple):
    address: str
    table: str


class WorkerPool:
    """Addresses take turns, and within one its tables do. No address has every process."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting: dict[asyncio.Future[None], Requester] = {}
        self._working: list[Requester] = []
        self._served_at: dict[str, int] = {}  # by address and by table, since the queue was empty
        self._clock = itertools.count(1)
        self._jobs: set[asyncio.Task[object]] = set()

    async def run(self, work: Callable[[], Result], requester: Requester) -> Result:
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting[turn] = requester
        # A process cannot be called back, so its place stays taken if the requester leaves.
        job = asyncio.create_task(self._in_turn(turn, work, requester))
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        self._give_turns()
        try:
            return await asyncio.shield(job)
        finally:
            if self._waiting.pop(turn, None):
                job.cancel()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    async def _in_turn(
        self, turn: asyncio.Future[None], work: Callable[[], Result], requester: Requester
    ) -> Result:
        await turn
        try:
            return await self._in_a_process(work)
        finally:
            self._working.remove(requester)
            self._give_turns()

    def _give_turns(self) -> None:
        def last_served(turn: asyncio.Future[None]) -> list[int]:
            return [self._served_at.get(name, 0) for name in self._waiting[turn]]

        while len(self._working) < PROCESSES:
            held = Counter(requester.address for requester in self._working)
            due = [
                turn
                for turn, requester in self._waiting.items()
                if held[requester.address] < PROCESSES - 1 and not turn.cancelled()
            ]
            if not due:
                break
            turn = min(due, key=last_served)
            requester = self._waiting.pop(turn)
            self._working.append(requester)
            self._served_at |= dict.fromkeys(requester, next(self._clock))
            turn.set_result(None)
        if not self._waiting:
            self._served_at = {name: self._served_at[name] for one in self._working for name in one}

    async def _in_a_process(self, work: Callable[[], Result]) -> Result:
        pool = self._pool = self._pool or _new_pool()
        try:
            return await asyncio.wrap_future(pool.submit(work))
        except BrokenProcessPool:  # the system has killed one, as it does when short of memory
            if self._pool is pool:
                self._pool = _new_pool()
            return await asyncio.wrap_future(self._pool.submit(work))


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(
        PROCESSES, multiprocessing.get_context("spawn"), _end_with_the_server
    )


def _end_with_the_server() -> None:
    """Otherwise a process would outlive a server that is killed, and complain of Ctrl+C."""

    def watch() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
