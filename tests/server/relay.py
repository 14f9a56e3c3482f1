"""A phone's line to a server on loopback, which counts its bytes and can be cut."""

import socket
import socketserver
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server: str) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.address = f"http://127.0.0.1:{self.server_address[1]}/"
        self.bytes_down = 0
        self.is_cut = False
        self._port = urlsplit(server).port
        self._ends: list[socket.socket] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.cut()
        self.shutdown()
        self.server_close()

    def cut(self) -> None:
        """Until `is_cut` is cleared."""
        self.is_cut = True
        for end in self._ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def finish_request(self, phone: object, _: object) -> None:
        assert isinstance(phone, socket.socket)
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)) as server:
            self._ends += [phone, server]
            if not self.is_cut:
                threading.Thread(target=self._copy, args=(phone, server, 0), daemon=True).start()
                self._copy(server, phone, 1)

    def _copy(self, source: socket.socket, target: socket.socket, counts: int) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                self.bytes_down += counts * len(data)
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)
