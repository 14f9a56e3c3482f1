"""The picture above a screen that invites the reader to play."""

from collections.abc import Iterable

import htpy as h


def banner(five_cards: Iterable[h.Element]) -> h.Element:
    return h.div(".banner", aria_hidden="true")[five_cards]
