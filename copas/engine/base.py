"""The base classes of the engine's objects and errors."""

from collections.abc import Callable
from typing import ClassVar


class Drawable:
    """An object that a notebook shows as a picture, which `hosts/display.py` draws."""

    __slots__ = ()

    # The package's root supplies this.
    _draw: ClassVar[Callable[[object], str]]

    def _repr_html_(self) -> str:
        return Drawable._draw(self)


class CopasError(ValueError):
    """Base of all the engine's errors. The message is for programmers, in English.

    >>> import copas
    >>> issubclass(copas.IllegalPlay, CopasError), issubclass(CopasError, ValueError)
    (True, True)
    """

    def __reduce__(self) -> tuple[object, ...]:
        # The default would call __init__ without the facts, and so break process pools.
        return (type(self).__new__, (type(self), *self.args), vars(self))
