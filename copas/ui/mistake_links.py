"""Links that invite the reader to try their mistakes again."""

from collections.abc import Sequence

import htpy as h

from copas.i18n import Translator
from copas.records.links import write_fields
from copas.records.mistakes import _LINK_VERSION, NEW, MistakeQueue


def queue_link(queue: MistakeQueue, t: Translator) -> h.Node:
    """Offered while there are new ones. Nothing ever opens the queue unasked."""
    new = sum(standing == NEW for standing in queue.standings.values())
    return _invitation(new, t, href="mistakes.html")


def adding_link(positions: Sequence[str], t: Translator) -> h.Node:
    """For a picture that cannot reach the reader's storage."""
    link = write_fields({"add": "_".join(positions), "v": _LINK_VERSION})
    return _invitation(len(positions), t, href=f"mistakes.html#{link}", target="_blank")


def _invitation(count: int, t: Translator, **link: str) -> h.Node:
    label = t.plural("Have another go at {n} mistake", "Have another go at {n} mistakes", count)
    return count > 0 and h.p[h.a(link)[label]]
