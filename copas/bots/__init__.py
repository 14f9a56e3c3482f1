"""Computer players. Each sees only its seat's view and the score sheet."""

from copas.bots.levels import LEVELS, choose

__all__ = ["LEVELS", "choose"]
