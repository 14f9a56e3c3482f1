"""One address gets its share of the server, and no more."""

import asyncio
import resource
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from copas.server import workers
from copas.server.limits import Limits, address_of
from copas.server.visitors import Visitors
from copas.server.workers import Requester, WorkerPool
from tests.server.friends import PATIENCE, Friend, hang_up_reason, play_cards
from tests.server.process import ServerProcess
from tests.server.test_app import get

GREEDY, OTHER = "127.0.0.2", "127.0.0.3"


def test_by_default_an_address_has_a_tenth_of_the_tables_and_a_quarter_of_the_phones():
    limits = Limits()
    assert limits.tables_per_address * 10 <= limits.tables
    assert limits.phones_per_address * 4 <= limits.phones


def test_an_ipv6_network_is_one_address():
    def of(host):
        return address_of((host, 0))

    assert of("2001:db8:0:1::1") == of("2001:db8:0:1:ffff::9%eth0") != of("2001:db8:0:2::1")
    assert of("::ffff:192.0.2.1") == of("192.0.2.1") != of("::ffff:192.0.2.2")
    assert of("unknown") == of("other junk")


def test_a_class_of_forty_plays_behind_one_address(club):
    for friends in [club.gather(4, address=GREEDY) for _ in range(10)]:
        play_cards(friends, 1)


def test_an_address_opens_only_its_share_of_tables_also_after_a_restart(closed_club):
    club = closed_club.open(tables=4, tables_per_address=3, new_tables_per_address=2)

    def host(address):
        return club.friend(address=address).click("host", name="Ana")

    first, _ = (host(GREEDY).click("start") for _ in range(2))
    assert "from your network today" in host(GREEDY).text
    club.sql("UPDATE openers SET opened = opened - 86400")
    assert host(GREEDY).link
    club.open(tables=4, tables_per_address=3)
    assert "its share of this server's tables" in host(GREEDY).text
    assert host(OTHER).link and "no room for another table" in host(OTHER).text

    # Two days pass, and the tables with no game close.
    club.sql("UPDATE tables SET expires = expires - 2 * 86400")
    assert host(GREEDY).link and club.friend(link=first.link, key=first.key).hand
    assert not any(GREEDY.encode() in path.read_bytes() for path in club.data.iterdir())


@pytest.mark.parametrize("address", [GREEDY, "127.0.0.1"])
def test_past_its_share_of_phones_an_address_is_refused_but_a_player_returns(closed_club, address):
    club = closed_club.open(phones_per_address=4)
    ana, rui, _ = club.gather(address=address)
    rui.hang_up()
    ana.until("Away: Rui")
    idlers = [club.friend(address=address) for _ in range(2)]
    with pytest.raises(ConnectionClosed, match="address-full"):
        club.friend(address=address, link=ana.link)
    assert club.friend(address=OTHER).click("host", name="Tia").link
    rui.connect()
    assert rui.hand and hang_up_reason(idlers[0].socket) == (1013, "address-full")
    assert ana.ask().hand and idlers[1].ask()

    # Before the server has noticed that the old connection is dead.
    old = rui.socket
    rui.connect()
    assert hang_up_reason(old) == (1013, "address-full") and idlers[1].ask()


def test_a_player_returns_to_a_full_server_even_after_a_restart(closed_club):
    ana = closed_club.open().friend().click("host", name="Ana").click("start")
    club = closed_club.open(phones=3)
    few, many = club.friend(address=OTHER), [club.friend(address=GREEDY) for _ in range(2)]
    with pytest.raises(ConnectionClosed, match="server-full"):
        club.friend(link=ana.link)
    assert club.friend(link=ana.link, key=ana.key).hand
    assert hang_up_reason(many[0].socket) == (1013, "server-full") and few.ask()


def test_a_crowd_at_one_table_is_refused_but_does_not_lock_a_player_out(closed_club):
    club = closed_club.open(phones_per_table=4)
    ana, rui, _ = club.gather()
    club.friend(link=ana.link)
    with pytest.raises(ConnectionClosed, match="table-full"):
        club.friend(link=ana.link)
    rui.connect()
    assert rui.hand


def test_a_forwarded_address_is_believed_only_from_the_proxy(closed_club):
    club = closed_club.open(phones_per_address=1)

    def claiming(forwarded, address):
        return club.friend(address=address, additional_headers={"X-Forwarded-For": forwarded})

    claiming("192.0.2.1", "127.0.0.1")
    claiming("192.0.2.2", "127.0.0.1")
    claiming("192.0.2.3", GREEDY)
    for forwarded, address in [("192.0.2.9, 192.0.2.1", "127.0.0.1"), ("192.0.2.4", GREEDY)]:
        with pytest.raises(ConnectionClosed, match="address-full"):
            claiming(forwarded, address)


def test_other_sites_cookies_do_not_keep_a_phone_out(club):
    assert club.friend(additional_headers={"Cookie": "a=" + "x" * 40_000}).offers("host")


def silent_socket(site, address=GREEDY):
    return socket.create_connection(("127.0.0.1", urlsplit(site).port), PATIENCE, (address, 0))


@pytest.mark.parametrize(
    "said", [b"", b"GET / HTTP/1.1\r\nHo", b"GET /x HTTP/1.1\r\nHost: a\r\n\r\n"], ids=len
)
def test_a_connection_that_does_not_finish_a_request_is_dropped(closed_club, said):
    with silent_socket(closed_club.open(seconds_to_open=0.5).site) as line:
        line.sendall(said)
        if said.endswith(b"\n"):
            assert line.recv(12) == b"HTTP/1.1 404"
            line.sendall(b"G")
        while line.recv(4096):
            pass


def test_a_flood_of_silent_connections_stops_no_page_and_no_player_and_prints_nothing(tmp_path):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096), most))
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("home")
    with ServerProcess(tmp_path / "site", tmp_path) as server, ExitStack() as stack:
        ana = stack.enter_context(Friend(server.address, address=GREEDY)).click("host", name="Ana")
        early = stack.enter_context(silent_socket(server.address, OTHER))
        for _ in range(1500):
            stack.enter_context(silent_socket(server.address))
        assert get(server.address, "/")[1] == b"home"
        early.sendall(b"GET / HTTP/1.1\r\nHost: a\r\n\r\n")
        assert early.recv(12) == b"HTTP/1.1 200" and ana.click("start").hand
    assert server.printed == ""


def test_an_error_that_repeats_is_printed_once(tmp_path):
    (tmp_path / "site").mkdir()
    with ServerProcess(tmp_path / "site", tmp_path) as server, Friend(server.address) as ana:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, 0))
        for _ in range(20):
            assert "disk" in ana.click("host", name="Ana").text
    assert server.printed.count("could not be stored") == 1


def run_apart(coroutine):
    """After a browser test, Playwright's own loop is running in this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def test_an_address_that_asks_too_fast_waits_and_another_does_not():
    async def second_turns():
        visitors = Visitors(Limits(turns_per_second=1e-3, turn_burst=1))
        await visitors.take_turn(GREEDY)
        turns = [asyncio.create_task(visitors.take_turn(each)) for each in (GREEDY, OTHER)]
        await turns[1]
        return turns[0].done()

    assert run_apart(second_turns()) is False


def order_of_work(monkeypatch, askers, leaving=()):
    monkeypatch.setattr(workers, "PROCESSES", 2)
    started, working = [], []

    async def pretend(_, work):
        started.append(work())
        working.append(work())
        assert len({asker.address for asker in working}) == len(working)
        for _ in range(5):
            await asyncio.sleep(0)
        working.remove(work())

    async def ask_all():
        pool = WorkerPool()
        asked = [asyncio.create_task(pool.run(lambda own=each: own, each)) for each in askers]
        await asyncio.sleep(0)
        for at in leaving:
            asked.pop(at).cancel()
        await asyncio.gather(*asked)

    monkeypatch.setattr(WorkerPool, "_in_a_process", pretend)
    run_apart(ask_all())
    return [asker.table for asker in started]


def test_addresses_think_in_turn_and_none_has_every_process(monkeypatch):
    askers = [Requester(address, f"{address}{n}") for address in "ab" for n in range(5)]
    order = order_of_work(monkeypatch, [*askers, Requester("c", "c")])
    assert order[:3] == ["a0", "b0", "c"] and len(order) == 11


def test_the_tables_of_one_address_think_in_turn_and_not_for_someone_who_has_left(monkeypatch):
    askers = [Requester("a", table) for table in "xxxyz"]
    assert order_of_work(monkeypatch, askers, leaving=[4, 0]) == list("xyxx")
