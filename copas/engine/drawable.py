"""Lets engine objects draw themselves in a notebook, while the engine knows no pictures."""

from collections.abc import Callable
from typing import ClassVar


class Drawable:
    __slots__ = ()

    # The package's root supplies this.
    _artist: ClassVar[Callable[[object], str]]

    def _repr_html_(self) -> str:
        return Drawable._artist(self)
