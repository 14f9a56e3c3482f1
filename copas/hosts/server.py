"""The server host: one phone's requests in, and that seat's pictures out. It does no I/O."""

import hashlib
import json
import secrets
from dataclasses import replace
from typing import Annotated, Final

import msgspec

from copas.activities.base import Visit
from copas.activities.together.served import ACTIVITY
from copas.activities.together.state import TogetherPage
from copas.hosts.session import Frame, Session
from copas.i18n import translator
from copas.ui.action import Action

PROTOCOL: Final = 1


class BadRequest(ValueError):
    """No page of ours sends it."""


class Opening(msgspec.Struct, frozen=True):
    """What a phone says of itself in a connection's first request."""

    protocol: Annotated[int, msgspec.Meta(ge=PROTOCOL, le=PROTOCOL)]
    language: str
    key: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{32}\Z")]
    # Printable ASCII without "#". A longer address makes a QR code that no phone can scan.
    site: Annotated[str, msgspec.Meta(pattern=r'^https?://[!"$-~]+/\Z', max_length=300)]
    last: str

    def __post_init__(self) -> None:
        translator(self.language)  # raises ValueError for an unknown language


class PhoneRequest(msgspec.Struct, frozen=True, rename="camel"):
    number: int  # comes back with each later picture, so that the phone knows what is answered
    opening: Opening | None = msgspec.field(default=None, name="open")
    link: str | None = msgspec.field(default=None, name="follow")
    action: Action | None = None
    stored: dict[str, str] | None = None
    can_store: bool = True


def read_request(text: str) -> PhoneRequest:
    try:
        # msgspec's own parser refuses half an emoji, which a field's length limit can leave.
        return msgspec.convert(json.loads(text), PhoneRequest)
    except (ValueError, RecursionError) as error:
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
