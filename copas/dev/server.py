"""`copas serve`'s own server, which here also draws frames on request and reports every error."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from http import HTTPStatus
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from copas import activities
from copas.dev.preview import FRAMES, ensure_a_page
from copas.dev.worker import Order
from copas.hosts import prerender
from copas.i18n import translator
from copas.server.app import application
from copas.server.listening import bound_socket, listen
from copas.server.serve import tables_in
from copas.server.web import WebServer

Report = Callable[[Exception | str], None]

LONGEST_TRACEBACK = 64 * 1024
NOT_FOR_A_TERMINAL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def serve(order: Order, ready: Callable[[], None], report: Report) -> None:
    site = Path(order.site)
    ensure_a_page(site)
    with bound_socket(order.host, order.port) as listener, ExitStack() as stack:
        app = application(site, tables_in(Path(order.tables), listener, stack))
        app.router.routes[:0] = [_frames_route(order.language), _tracebacks_route(report)]
        server = WebServer(_reporting(app, report))
        listen(listener)
        ready()
        server.run([listener])


def _frames_route(language: str) -> Route:
    @cache
    def drawn(name: str, group: str) -> bytes:
        if name not in activities.names() or group not in prerender.groups(activities.load(name)):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return prerender.group_file(activities.load(name), group, translator(language))

    async def answer(request: Request) -> Response:
        return Response(drawn(**request.path_params), headers={"Cache-Control": "no-store"})

    return Route(f"/{FRAMES}/{{name}}/{{group}}.bin", answer)


def _tracebacks_route(report: Report) -> Route:
    """From the Python in a page. A browser lets no other site PUT here."""

    async def hear(request: Request) -> Response:
        if int(request.headers.get("Content-Length", LONGEST_TRACEBACK)) >= LONGEST_TRACEBACK:
            raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        report(NOT_FOR_A_TERMINAL.sub(" ", (await request.body()).decode(errors="replace")))
        return Response(status_code=HTTPStatus.NO_CONTENT)

    return Route("/dev-traceback", hear, methods=["PUT"])


def _reporting(app: ASGIApp, report: Report) -> ASGIApp:
    async def reporting(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await app(scope, receive, send)
        except Exception as error:
            report(error)

    return reporting
