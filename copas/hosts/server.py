"""The server host: one phone's requests in, and that seat's pictures out. It does no I/O."""

import hashlib
import json
import re
import secrets
from dataclasses import replace
from typing import Any, Final, NamedTuple

from copas.activities.base import Visit
from copas.activities.together.served import ACTIVITY
from copas.activities.together.state import TogetherPage
from copas.hosts.session import Frame, Session
from copas.i18n import translator
from copas.records.storage import expect
from copas.ui.action import Action

PROTOCOL: Final = 1
_MAX_SITE_LENGTH: Final = 300  # a longer address makes a QR code that no phone can scan


class BadRequest(ValueError):
    """No page of ours sends it."""


class Opening(NamedTuple):
    language: str
    key: str
    site: str
    last: str


class PhoneRequest(NamedTuple):
    number: int  # comes back with each later picture, so that the phone knows what is answered
    opening: Opening | None  # in a connection's first
    link: str | None
    action: Action | None
    stored: dict[str, str] | None
    can_store: bool


def read_request(text: str) -> PhoneRequest:
    try:
        data = expect(json.loads(text), dict)
        action, link, stored = data.get("action"), data.get("follow"), data.get("stored")
        return PhoneRequest(
            expect(data["number"], int),
            _opening(data["open"]) if "open" in data else None,
            None if link is None else expect(link, str),
            None if action is None else _action(action),
            None if stored is None else _strings(stored),
            expect(data.get("canStore", True), bool),
        )
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise BadRequest(f"not a request of protocol {PROTOCOL}") from error


def digest(token: str) -> str:
    """All that the server keeps of a secret, so that its database lets nobody in."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


class SeatSession:
    """The server puts the table in `page` before each action and each picture."""

    def __init__(self, opening: Opening) -> None:
        visit = Visit(site=opening.site, options={"key": digest(opening.key), "last": opening.last})
        self._session = Session(ACTIVITY, translator(opening.language), visit)

    @property
    def page(self) -> TogetherPage:
        page: TogetherPage = self._session.state
        return page

    @page.setter
    def page(self, page: TogetherPage) -> None:
        self._session.state = page

    def hear(self, request: PhoneRequest) -> None:
        """All of a request but its action."""
        self._session.note_storage(request.stored, can_store=request.can_store)
        if request.link is not None:
            self._session.follow(request.link)

    def after(self, action: Action) -> TogetherPage:
        """The page that an action would give. It is not shown until the server has stored it."""
        before = self.page
        self.page = replace(before, chance=secrets.randbits(512))
        self._session.act(action)
        after, self.page = self.page, before
        return after

    def frame(self) -> Frame:
        return self._session.frame()


def _opening(data: Any) -> Opening:
    opening = Opening(*(expect(data[name], str) for name in Opening._fields))
    translator(opening.language)
    is_site = re.fullmatch(r"https?://[!-~]+/", opening.site) and "#" not in opening.site
    if data["protocol"] != PROTOCOL or not re.fullmatch("[0-9a-f]{32}", opening.key):
        raise ValueError("another protocol, or no key")
    if not is_site or len(opening.site) > _MAX_SITE_LENGTH:
        raise ValueError("not a site's address")
    return opening


def _action(data: Any) -> Action:
    return Action(expect(data["name"], str), expect(data["value"], str), _strings(data["fields"]))


def _strings(data: object) -> dict[str, str]:
    return {name: expect(value, str) for name, value in expect(data, dict).items()}
