"""Computer players. Each sees only its seat's view and the score sheet."""

from copas.bots.levels import LEVELS, choose
from copas.bots.matches import MatchResult, match

__all__ = ["LEVELS", "MatchResult", "choose", "match"]
