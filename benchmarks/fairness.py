"""One address takes all that it can of a server on loopback, while another's friends play."""

import asyncio
import multiprocessing
import random
import resource
import shutil
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from multiprocessing.synchronize import Event
from typing import Final
from urllib.parse import urlsplit

from websockets.exceptions import WebSocketException

from benchmarks.harness import Bench, Row, percentile_95
from benchmarks.phones import BenchPhone, BenchTable
from copas.activities.together.saving import read_table
from copas.server.database import FILE_NAME
from tests.server.process import ServerProcess

GREEDY, OTHER = "127.0.0.2", "127.0.0.3"
CARDS: Final = 120  # three whole rounds, so that both runs have hints of every length
VISITS: Final = 10
EXPERT_TABLES: Final = 30
SOCKETS, SILENT = 799, 1050
STOPS: Final = 20
REFUSED: Final = (OSError, WebSocketException)


def rows(bench: Bench) -> Iterator[Row]:
    with ServerProcess(bench.site, bench.scratch / "fair") as server:
        yield from asyncio.run(_beside_a_greedy_visitor(server.address))
    yield Row(
        "The log after that",
        f"{len(server.printed)} bytes",
        "under 10 kB",
        len(server.printed) < 10_000,
    )
    with ServerProcess(bench.site, bench.scratch / "stops") as server:
        lost, made = asyncio.run(_stopping(server))
    measure = f"Moves missing from the one database file, over {STOPS} stops by SIGTERM"
    yield Row(measure, f"{lost} of {made}", "none", not lost)


async def _beside_a_greedy_visitor(site: str) -> list[Row]:
    table = BenchTable(site, OTHER)
    await table.open(hints="on", burst_at="201")
    await _delays(table, 8)  # the first hints start the processes
    idle = await _delays(table, CARDS)
    context = multiprocessing.get_context("spawn")
    greedy = context.Process(target=_take_all, args=(site, under_way := context.Event()))
    greedy.start()
    try:
        await asyncio.to_thread(under_way.wait)
        loaded = await _delays(table, CARDS)
        visits = [await _visit(site, table) for _ in range(VISITS)]
        assert greedy.is_alive()
    finally:
        greedy.kill()
    measure = "Beside one greedy address: another's new table, returning player and page"
    found = [Row(measure, f"{sum(visits)} of {VISITS} times", "all succeed", all(visits))]
    for what, before, after in zip(("card", "hint"), idle, loaded, strict=True):
        result = (
            f"{after / before:.1f} times ({after * 1000:.0f} ms against {before * 1000:.0f} ms)"
        )
        measure = f"Meanwhile that table's {what}, 95th percentile"
        found.append(Row(measure, result, "at most 3 times", after <= 3 * before))
    return found


async def _delays(table: BenchTable, count: int) -> tuple[float, float]:
    cards: list[float] = []
    hints: list[float] = []
    while len(cards) < count:
        if mover := next((phone for phone in table.phones if " data-turn" in phone.html), None):
            asked = time.perf_counter()
            await mover.act("hint")
            await mover.until("message advice")
            hints.append(time.perf_counter() - asked)
        await asyncio.sleep(random.uniform(0.05, 0.2))
        if (delay := await table.move()) is not None:
            cards.append(delay)
    return percentile_95(cards), percentile_95(hints)


async def _visit(site: str, table: BenchTable) -> bool:
    with suppress(*REFUSED):
        async with asyncio.timeout(5):
            newcomer, player = BenchPhone(site, "en", OTHER), table.phones[1]
            await newcomer.connect()
            await newcomer.act("host", name="Tia")
            await player.socket.close()
            await player.connect()
            reader, writer = await _line(site, OTHER)
            writer.write(b"GET /en/together.html HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n")
            page = await reader.read()
            writer.close()
            return bool(newcomer.link) and "data-member" in player.html and b"</html>" in page
    return False


async def _line(site: str, address: str) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    server = urlsplit(site)
    return await asyncio.open_connection(server.hostname, server.port, local_addr=(address, 0))


def _take_all(site: str, under_way: Event) -> None:
    """In a process of its own, so that its work is not in the measured one's event loop."""
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )

    async def for_ever(deed: Callable[[], Awaitable[object]], pause: float) -> None:
        while True:
            with suppress(*REFUSED):
                await deed()
            await asyncio.sleep(pause)

    async def with_experts(phone: BenchPhone) -> None:
        if " data-turn" in phone.html:
            await phone.act("hint")
            await phone.until("message advice")
        await phone.move()

    async def open_table(phone: BenchPhone) -> None:
        await phone.follow("")
        await phone.act("host", name="Tio")
        await phone.act("start", "0")

    async def hold_socket() -> None:
        await (phone := BenchPhone(site, "en", GREEDY)).connect()
        await phone.socket.wait_closed()

    async def say_nothing() -> None:
        reader, writer = await _line(site, GREEDY)
        with closing(writer):
            await reader.read()

    async def all_at_once() -> None:
        opener, *players = (BenchPhone(site, "en", GREEDY) for _ in range(EXPERT_TABLES + 1))
        await opener.connect()
        for phone in players:
            await phone.connect()
            await phone.act("host", name="Tio")
            await phone.act("set", level="expert", speed="fast", hints="on", burst_at="201")
            await phone.act("start", "0")
        deeds = [for_ever(partial(with_experts, phone), 0.1) for phone in players]
        deeds.append(for_ever(partial(open_table, opener), 0.1))
        deeds += [for_ever(hold_socket, random.uniform(5, 15)) for _ in range(SOCKETS)]
        deeds += [for_ever(say_nothing, random.uniform(1, 3)) for _ in range(SILENT)]
        asyncio.get_running_loop().call_later(15, under_way.set)
        await asyncio.gather(*deeds)

    asyncio.run(all_at_once())


async def _stopping(server: ServerProcess) -> tuple[int, int]:
    """How often a copy of the one file was behind what a phone had been shown."""
    table, lost, made = BenchTable(server.address, OTHER), 0, 0
    await table.open(burst_at="201")

    async def play() -> None:
        nonlocal made
        with suppress(*REFUSED):
            while server.process.poll() is None:
                made += await table.move() is not None
                await asyncio.sleep(0.02)

    for _ in range(STOPS):
        playing = asyncio.create_task(play())
        await asyncio.sleep(random.uniform(0.2, 0.5))
        server.process.terminate()
        await playing
        server.process.communicate(timeout=60)
        copy = shutil.copy(server.data / FILE_NAME, server.data.with_name("copy"))
        with closing(sqlite3.connect(copy)) as file:
            turn_id = read_table(file.execute("SELECT state FROM tables").fetchone()[0]).turn_id
        lost += tuple(map(int, turn_id.split("."))) < table.turn_id
        server.start()
        await asyncio.gather(*(phone.connect() for phone in table.phones))
    return lost, made
