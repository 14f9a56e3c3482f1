"""A small static server: compressed, never stale, and confined to one folder."""

import errno
import gzip
import hashlib
import mimetypes
import re
import socket
import socketserver
import sys
from collections.abc import Mapping
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote

from copas.site.errors import BuildError

# The system's table is not used: on Windows it can call scripts text/plain.
TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".ipynb": "application/json",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
ALREADY_COMPRESSED = (".png", ".woff", ".woff2")
NAMED_BY_CONTENT = re.compile(r"_[a-z]+/|lite/[0-9a-f]{16}/")
FOR_EVER = "public, max-age=31536000, immutable"
CACHED_FILES = 1024


class SiteServer(ThreadingHTTPServer):
    """Takes its port at once, and answers from when `server_activate` is called."""

    request_queue_size = 128
    allow_reuse_address = sys.platform != "win32"  # there it would take a port that is in use

    def __init__(self, folder: Path, host: str, port: int, prefix: str = "/") -> None:
        self.folder, self.prefix, self.place = folder.resolve(), prefix, f"{host}:{port}"
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), SiteHandler, bind_and_activate=False)
            # Not HTTPServer's, which can wait a long time to look up this machine's name.
            socketserver.TCPServer.server_bind(self)
        except (OSError, TypeError, OverflowError) as error:
            raise self._refusal(error) from error
        self.server_port = self.socket.getsockname()[1]

    def server_activate(self) -> None:
        try:
            super().server_activate()
        except OSError as error:
            raise self._refusal(error) from error

    def headers_for(self, name: str) -> Mapping[str, str]:
        """`no-cache` has the browser ask each time; the answer is short if nothing has changed."""
        return {"Cache-Control": FOR_EVER if NAMED_BY_CONTENT.match(name) else "no-cache"}

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a reader left in mid-download
            sys.excepthook(*sys.exc_info())

    def _refusal(self, error: Exception) -> BuildError:
        if hasattr(self, "socket"):
            self.server_close()
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            return BuildError(
                f"The port at {self.place} is already in use. Choose another: --port N"
            )
        return BuildError(f"Cannot serve at {self.place}: {error}. Check --host and --port.")


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120

    def do_GET(self) -> None:
        address, mark, query = self.path.partition("?")
        path, prefix = unquote(address), self.server.prefix
        name = path.removeprefix(prefix) + ("index.html" if path.endswith("/") else "")
        if not path.startswith(prefix):
            self._send_not_found()
        elif file := self._find(name):
            self._send_file(HTTPStatus.OK, file, name)
        elif self._find(f"{name}/index.html"):
            location = f"{quote(path)}/{mark}{quote(query, safe='=&%+')}"
            self._send(HTTPStatus.FOUND, {"Location": location}, b"")
        else:
            self._send_not_found()

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """Hundreds of requests would bury the address that the reader needs."""

    def _find(self, name: str) -> Path | None:
        if "\\" in name or any(not part or part.startswith(".") for part in name.split("/")):
            return None
        try:
            file = (self.server.folder / name).resolve()
            return file if file.is_relative_to(self.server.folder) and file.is_file() else None
        except (OSError, ValueError, RuntimeError):  # too long, a NUL, a loop of links
            return None

    def _send_not_found(self) -> None:
        if page := self._find("404.html"):
            self._send_file(HTTPStatus.NOT_FOUND, page, page.name)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send_file(self, status: HTTPStatus, file: Path, name: str) -> None:
        compress = file.suffix not in ALREADY_COMPRESSED and self._accepts_gzip()
        stat = file.stat()
        body, tag = _load(file, (stat.st_mtime_ns, stat.st_ino, stat.st_size), compress)
        kind = TYPES.get(file.suffix, "application/octet-stream")
        headers = {
            "Content-Type": f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
            "ETag": tag,
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
            **({"Content-Encoding": "gzip"} if compress else {}),
            **self.server.headers_for(name),
        }
        unchanged = status == HTTPStatus.OK and tag in self.headers.get("If-None-Match", "")
        self._send(HTTPStatus.NOT_MODIFIED if unchanged else status, headers, body)

    def _accepts_gzip(self) -> bool:
        accepted = self.headers.get("Accept-Encoding", "").replace(" ", "").lower().split(",")
        return any(re.fullmatch(r"gzip(;q=(1.*|0\.0*[1-9].*))?", coding) for coding in accepted)

    def _send(self, status: HTTPStatus, headers: Mapping[str, str], body: bytes) -> None:
        self.send_response(status)
        for header, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(header, value)
        self.end_headers()
        if self.command != "HEAD" and status != HTTPStatus.NOT_MODIFIED:
            self.wfile.write(body)


@lru_cache(maxsize=CACHED_FILES)
def _load(file: Path, version: tuple[int, ...], compress: bool) -> tuple[bytes, str]:
    """A file's body and entity tag. `version` only keeps a changed file out of the cache."""
    data = file.read_bytes()
    body = gzip.compress(data, compresslevel=6, mtime=0) if compress else data
    return body, f'"{hashlib.sha256(body).hexdigest()[:24]}"'
