"""`copas serve` as a process, with a ready-made site in place of the build."""

import re
import signal
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.server.friends import Friend, hang_up_reason, socket_to
from tests.server.process import printed_address, spawn
from tests.server.test_app import get


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("choose")
    return tmp_path / "site"


@contextmanager
def copas_serve(folder: Path, *options: str, errors: str = "") -> Iterator[str]:
    """Gives the address that it prints. Afterwards Ctrl+C must stop it, with only these errors."""
    with spawn(folder, folder.parent, *options) as process:
        try:
            yield printed_address(process)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60) == ("", errors)
            assert process.returncode == 0
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("options", "host"),
    [((), "127.0.0.1"), (("--host", "localhost"), "127.0.0.1"), (("--host", "::1"), "::1")],
)
def test_the_site_is_at_the_address_printed(folder: Path, options: list[str], host: str) -> None:
    with copas_serve(folder, *options) as address:
        assert urlsplit(address).hostname == host
        assert get(address, "/")[1] == b"choose"


def test_phones_that_leave_or_stall_print_nothing_and_do_not_hold_up_ctrl_c(folder: Path) -> None:
    (folder / "large.bin").write_bytes(bytes(30_000_000))
    with socket.socket() as stalled, socket.socket() as gone, copas_serve(folder) as address:
        for phone in (stalled, gone):
            phone.connect(("127.0.0.1", urlsplit(address).port))
            phone.sendall(b"GET /large.bin HTTP/1.1\r\nHost: copas\r\n\r\n")
            assert phone.recv(12) == b"HTTP/1.1 200"
        gone.close()
        assert get(address, "/")[1] == b"choose"


def test_after_a_failed_build_the_last_good_site_is_served(folder: Path) -> None:
    (folder / "broken").touch()
    errors = "copas: A page is broken.\nThe build failed. Serving the last good site.\n"
    with copas_serve(folder, errors=errors) as address:
        assert get(address, "/")[1] == b"choose"


def test_tables_are_kept_in_the_users_data_folder_unless_another_is_named(folder: Path) -> None:
    with copas_serve(folder) as address, Friend(address) as ana:
        ana.click("host", name="Ana")
    assert (folder.parent / "user/copas/tables.sqlite3").stat().st_mode & 0o077 == 0
    with copas_serve(folder) as address, Friend(address, link=ana.link, key=ana.key) as again:
        assert again.offers("start")
    with (
        copas_serve(folder, "--data", str(folder.parent / "other")) as address,
        Friend(address, link=ana.link, key=ana.key) as elsewhere,
    ):
        assert "That table has closed" in elsewhere.text


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_after_a_stop_the_one_file_holds_every_table(folder: Path, stop) -> None:
    with spawn(folder, folder.parent) as process, Friend(printed_address(process)) as ana:
        ana.click("host", name="Ana")
        process.send_signal(stop)
        assert process.communicate(timeout=60) == ("", "") and process.returncode == 0
    [file] = (folder.parent / "user/copas").iterdir()
    with closing(sqlite3.connect(file)) as copy:
        assert "Ana" in copy.execute("SELECT state FROM tables").fetchone()[0]


@pytest.mark.parametrize(
    "cause", ["not a database", "from a later Copas", "File exists", "damaged|malformed"]
)
def test_a_data_folder_that_cannot_be_used_is_named_and_left_alone(folder: Path, cause) -> None:
    data = folder.parent / "data"
    file = data if cause == "File exists" else data / "tables.sqlite3"
    file.parent.mkdir(exist_ok=True)
    if "later" in cause:
        with closing(sqlite3.connect(file)) as later:
            later.execute("PRAGMA user_version = 3")
    elif "damaged" in cause:
        with copas_serve(folder, "--data", str(data)) as address, Friend(address) as ana:
            ana.click("host", name="Ana")
        whole = file.read_bytes()
        file.write_bytes(whole[:4096] + b"\xff" * 4096 + whole[8192:])
    else:
        file.write_text("my notes " * 100)
    before = file.read_bytes()
    with spawn(folder, folder.parent, "--data", str(data)) as process:
        _, errors = process.communicate(timeout=60)
    assert process.returncode == 1
    assert re.search(cause, errors) and str(data) in errors and "Traceback" not in errors
    assert file.read_bytes() == before


def test_the_site_is_still_served_if_the_default_data_folder_cannot_be_used(folder: Path) -> None:
    (folder.parent / "user").touch()
    with spawn(folder, folder.parent) as process:
        address = printed_address(process)
        page = get(address, "/")[1]
        with socket_to(address) as phone:
            assert hang_up_reason(phone) == (1011, "no-tables")
        process.kill()
        assert "Serving the site without them" in process.communicate(timeout=60)[1]
    assert page == b"choose"
