"""`copas serve` as a process, with a ready-made site in place of the build."""

import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.checkout import ROOT
from tests.server.test_app import get

PROGRAM = """
import os, shutil, signal, sys
from copas import cli
from copas.server import serve

def build(site, report):
    shutil.copytree(sys.argv[1], site)
    if (site / "broken").exists():
        raise serve.BuildError("A page is broken.")

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
os.environ["COPAS_CACHE"] = sys.argv[1] + "-cache"
serve.build = build
sys.exit(cli.main(["serve", "--port", "0", *sys.argv[2:]]))
"""


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("choose")
    return tmp_path / "site"


@contextmanager
def copas_serve(folder: Path, *options: str, errors: str = "") -> Iterator[str]:
    """Gives the address that it prints. Afterwards Ctrl+C must stop it, with only these errors."""
    command = [sys.executable, "-c", PROGRAM, folder, *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, encoding="utf-8", **pipes) as process:
        try:
            yield next(line for line in process.stdout if line.startswith("Serving")).split()[3]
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
