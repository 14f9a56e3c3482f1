"""Shared tables: a friend's first visit, and a server under load and under `kill -9`."""

import asyncio
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final

import psutil
from playwright.sync_api import sync_playwright
from websockets.exceptions import ConnectionClosed

from benchmarks.harness import Bench, Row, percentile_95, report
from benchmarks.phones import BenchTable
from copas.i18n import LANGUAGES
from tests.browser.harness import PHONE
from tests.programs import chromium_path
from tests.server.process import ServerProcess
from tests.server.relay import Relay

TABLES: Final = 100
SECONDS: Final = 60  # more than a whole round, with its result and the next deal
KILLS: Final = 20
MOVES_IN_A_ROUND: Final = 41  # forty cards and the deal


def rows(bench: Bench) -> Iterator[Row]:
    weight, python = _first_hand(bench.site, bench.scratch / "visit")
    yield Row(
        "From the invitation to a first hand, compressed",
        f"{weight / 1000:.0f} kB, with {python} requests for Python",
        "under 300 kB",
        weight < 300_000 and not python,
    )
    with ServerProcess(bench.site, bench.scratch / "load") as server:
        yield from asyncio.run(_under_load(server))


def _first_hand(site: Path, scratch: Path) -> tuple[int, int]:
    """All that a friend's phone receives, headers and WebSocket included, in the worst language."""
    weights, python = [], []
    with ServerProcess(site, scratch) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for language in LANGUAGES:
            host = browser.new_page()
            host.goto(f"{server.address}en/together.html")
            host.fill("[name=name]", "Ana")
            host.click("button[data-action=host]")
            invitation = host.get_attribute("a[data-invitation]", "href") or ""
            with Relay(server.address) as relay:
                friend = browser.new_page(locale=language.tag, **PHONE)  # type: ignore[arg-type]
                friend.on("request", lambda request: python.append("/_runtime/" in request.url))
                friend.goto(invitation.replace(server.address, relay.address))
                friend.fill("[data-live] [name=name]", "Rui")
                friend.click("button[data-action=join]")
                friend.wait_for_selector(".seat-list")
                host.click("button[data-action=start]")
                friend.wait_for_selector(".hand [data-card]")
                friend.wait_for_timeout(1000)  # for the cards' pictures
                weights.append(relay.bytes_down)
    return max(weights), sum(python)


async def _under_load(server: ServerProcess) -> list[Row]:
    tables = [BenchTable(server.address, f"127.0.1.{number + 1}") for number in range(TABLES)]
    await tables[0].open()
    alone = percentile_95(await _playing(tables[:1], SECONDS))
    memory_alone = _memory(server)
    for table in tables[1:]:
        await table.open()
    in_step = percentile_95(await _playing(tables, SECONDS))
    for number, table in enumerate(tables):
        for _ in range(number * MOVES_IN_A_ROUND // TABLES):
            await table.move()
    busy = sum(psutil.Process(server.process.pid).cpu_times()[:2])
    delays = await _playing(tables, SECONDS)
    busy = sum(psutil.Process(server.process.pid).cpu_times()[:2]) - busy
    report(f"{len(delays) / SECONDS:.0f} cards a second, on {busy / SECONDS:.0%} of a core")
    loaded, each = percentile_95(delays), (_memory(server) - memory_alone) / (TABLES - 1)
    lost, made = await _killing(server, tables)
    return [
        _delay_row(f"Move to all four pictures, 95th percentile, {TABLES} tables", loaded, alone),
        _delay_row("The same, when all end a round in the same second", in_step, alone),
        Row(
            "Server memory for each further table", f"{each / 1e6:.2f} MB", "under 1 MB", each < 1e6
        ),
        Row(
            f"Moves lost over {KILLS} kills under that load", f"{lost} of {made}", "none", not lost
        ),
    ]


def _delay_row(measure: str, loaded: float, alone: float) -> Row:
    result = f"{loaded / alone:.1f} times ({loaded * 1000:.0f} ms against {alone * 1000:.0f} ms)"
    return Row(measure, result, "at most 10 times", loaded <= 10 * alone)


async def _playing(tables: list[BenchTable], seconds: float) -> list[float]:
    """Each table moves once in each second, at a moment of chance within it."""
    delays, start = [], time.perf_counter()

    async def play(table: BenchTable, chance: random.Random) -> None:
        for second in range(int(seconds)):
            await asyncio.sleep(start + second + chance.random() - time.perf_counter())
            if (delay := await table.move()) is not None:
                delays.append(delay)

    async def play_until_killed(table: BenchTable) -> None:
        with suppress(ConnectionError, ConnectionClosed):
            await play(table, random.Random())

    await asyncio.gather(*map(play_until_killed, tables))
    return delays


async def _killing(server: ServerProcess, tables: list[BenchTable]) -> tuple[int, int]:
    """How often a table came back behind what a phone had been shown, and the moves made."""
    lost = made = 0
    for _ in range(KILLS):
        playing = asyncio.create_task(_playing(tables, 4))
        await asyncio.sleep(random.uniform(1.5, 3))
        server.kill()
        made += len(await playing)
        shown = [table.turn_id for table in tables]
        server.start()
        await asyncio.gather(*(phone.connect() for table in tables for phone in table.phones))
        lost += sum(table.turn_id < seen for table, seen in zip(tables, shown, strict=True))
    return lost, made


def _memory(server: ServerProcess) -> int:
    process = psutil.Process(server.process.pid)
    return sum(each.memory_info().rss for each in (process, *process.children()))
