import gzip
import http.client
import os
import threading
from collections.abc import Iterator
from pathlib import Path

import pytest

from copas.site.publish import RECORD, publish
from copas.site.server import SiteServer

SITE = {
    "index.html": b"choose",
    "404.html": b"not found",
    "en/index.html": b"home",
    "en/rules.html": b"rules " * 500,
    "_runtime/0123456789ab/python.wasm": b"\0asm",
}


@pytest.fixture
def server(tmp_path: Path) -> Iterator[SiteServer]:
    publish(SITE, tmp_path / "site")
    with SiteServer(tmp_path / "site", "127.0.0.1", 0) as server:
        server.server_activate()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def get(server: SiteServer, path: str, **headers: str) -> tuple[http.client.HTTPResponse, bytes]:
    connection = http.client.HTTPConnection("127.0.0.1", server.server_port)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def test_a_page_is_compressed_only_for_a_browser_that_asks(server: SiteServer) -> None:
    _, body = get(server, "/en/rules.html", Accept_Encoding="br, gzip")
    assert len(body) < 100
    assert gzip.decompress(body) == SITE["en/rules.html"]
    assert get(server, "/en/rules.html", Accept_Encoding="gzip;q=0")[1] == SITE["en/rules.html"]


def test_a_rebuilt_page_is_never_stale_even_with_the_same_size_and_time(server: SiteServer) -> None:
    first, _ = get(server, "/en/")
    assert first.headers["Cache-Control"] == "no-cache"
    assert get(server, "/en/", If_None_Match=first.headers["ETag"])[0].status == 304
    page = server.folder / "en/index.html"
    time = page.stat().st_mtime_ns
    publish({**SITE, "en/index.html": b"HOME"}, server.folder)
    os.utime(page, ns=(time, time))
    assert get(server, "/en/", If_None_Match=first.headers["ETag"])[1] == b"HOME"


def test_only_a_file_named_by_its_contents_is_cached_for_ever(server: SiteServer) -> None:
    found, _ = get(server, "/_runtime/0123456789ab/python.wasm")
    assert "immutable" in found.headers["Cache-Control"]
    assert found.headers["Content-Type"] == "application/wasm"
    missing, _ = get(server, "/_runtime/0123456789ab/other.wasm")
    assert missing.headers["Cache-Control"] == "no-cache"


def test_a_folder_gains_its_slash_and_keeps_its_query(server: SiteServer) -> None:
    assert get(server, "/en?q=vazas")[0].headers["Location"] == "/en/?q=vazas"


@pytest.mark.parametrize(
    "path",
    [
        "/../secret.txt",
        "/en/../../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/..%5csecret.txt",
        "/{outside}",
        "/link.txt",
        "/_runtime/",
        f"/{RECORD}",
        "/index.html%00",
        pytest.param("/" + "long" * 2000, id="long"),
    ],
)
def test_nothing_outside_the_site_is_given(server: SiteServer, path: str) -> None:
    secret = server.folder.parent / "secret.txt"
    secret.write_text("secret")
    (server.folder / "link.txt").symlink_to(secret)
    response, body = get(server, path.format(outside=str(secret).replace("/", "%2f")))
    assert (response.status, body) == (404, b"not found")
