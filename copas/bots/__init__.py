"""Computer players. Each sees only its seat's view and the score sheet.

The `LEVELS` are `"beginner"`, `"steady"` and `"expert"`.
"""

from copas.bots.levels import LEVELS, choose
from copas.bots.matches import MatchResult, match

__all__ = ["LEVELS", "choose", "match", "MatchResult"]  # noqa: RUF022 (as in the reference)
