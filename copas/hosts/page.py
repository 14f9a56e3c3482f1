"""The page host's Python side: what the worker calls."""

import json

from copas.hosts.session import Session
from copas.i18n import translator

_sessions: dict[int, Session] = {}


def handle(request: str) -> str:
    """Answer a JSON request with a JSON frame. One with a `visit` opens its session afresh."""
    asked = json.loads(request)
    if "visit" in asked:
        t = translator(asked["language"])
        _sessions[asked["session"]] = Session.opened_by(asked, asked["activity"], t)
    return json.dumps(_sessions[asked["session"]].answer(asked))
