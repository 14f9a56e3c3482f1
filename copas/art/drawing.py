"""Reads the drawings in `parts/` and puts them together.

Parts are copied in, never referred to by id, so any number of pictures can share a page.
Compression takes the repeats out again.
"""

import re
from collections.abc import Mapping
from functools import cache
from html import escape
from pkgutil import get_data

from copas.art.palette import EDGE, INK, WHITE

_WRAPPING = re.compile(r"</?svg[^>]*>|<!--.*?-->|\n\s*", re.DOTALL)
_COLOUR = re.compile(r"#[0-9a-f]{6}|currentColor")
_USE = re.compile(r'<use href="([\w/-]+)\.svg"([^>]*)/>')

BLANK_CARD = (
    f'<rect x="1" y="1" width="198" height="298" rx="14" fill="{WHITE}"'
    f' stroke="{EDGE}" stroke-width="2"/>'
)


@cache
def part(name: str) -> str:
    """The shapes of `parts/<name>.svg`, with each part that it uses copied in."""
    source = get_data("copas.art", f"parts/{name}.svg")
    if source is None:
        raise FileNotFoundError(f"copas.art cannot read its drawing {name!r}")
    shapes = _WRAPPING.sub("", source.decode())
    return _USE.sub(lambda use: f"<g{use[2]}>{part(use[1])}</g>", shapes)


def place(shapes: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """Move the origin of `shapes` to a point, scaled and turned clockwise by degrees."""
    transform = f"translate({x:g} {y:g})"
    if turn:
        transform += f" rotate({turn:g})"
    if scale != 1:
        transform += f" scale({scale:g})"
    return f'<g transform="{transform}">{shapes}</g>'


def recolour(shapes: str, inks: Mapping[str, str]) -> str:
    """Swap colours all at once, as a printer changes the ink on a block."""
    return _COLOUR.sub(lambda colour: inks.get(colour[0], colour[0]), shapes)


def both_ways_up(shapes: str) -> str:
    """The shapes, and their copy for whoever holds the card upside down."""
    return shapes + place(shapes, 200, 300, turn=180)


def woodcut(shapes: str, colour: str) -> str:
    """Give shapes the key block's outline, and `colour` wherever they say `currentColor`."""
    return (
        f'<g color="{colour}" fill="none" stroke="{INK}" stroke-width="1.8"'
        f' stroke-linecap="round" stroke-linejoin="round">{shapes}</g>'
    )


def lettering(text: str, x: float, y: float, size: float, colour: str) -> str:
    """Bold text centred on `x`. Leave room: without Arial, the font may be a sixth wider."""
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" font-weight="700" text-anchor="middle"'
        f' font-family="Arial,Helvetica,sans-serif" fill="{colour}" stroke="none">'
        f"{escape(text)}</text>"
    )


def document(shapes: str, view_box: str = "0 0 200 300") -> str:
    """A standalone SVG, card-shaped unless told otherwise."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{shapes}</svg>'
