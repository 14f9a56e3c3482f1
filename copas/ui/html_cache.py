"""A cache for parts of a view. A card played changes few of them."""

import sys
from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import Final, ParamSpec, cast

import htpy as h
from markupsafe import Markup

Facts = ParamSpec("Facts")

# A server draws for hundreds of phones in turn; a browser for one, and with less memory.
KEPT: Final = 32 if sys.platform == "emscripten" else 2048


def cached_html(draw: Callable[Facts, h.Node]) -> Callable[Facts, Markup]:
    """For a function whose arguments are hashable, and are all that it draws from."""

    @wraps(draw)
    def drawn(*facts: Facts.args, **named: Facts.kwargs) -> Markup:
        return joined([draw(*facts, **named)])

    return cast("Callable[Facts, Markup]", lru_cache(KEPT, typed=True)(drawn))


def joined(nodes: Iterable[h.Node]) -> Markup:
    """htpy takes longer over a list than over an element, and cached HTML needs no work."""
    drawn = (node if isinstance(node, Markup) else str(h.fragment[node]) for node in nodes if node)
    return Markup("".join(drawn))
