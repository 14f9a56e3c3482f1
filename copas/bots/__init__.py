"""Computer players. Each sees only its seat's view and the score sheet.

The `LEVELS` are `"beginner"`, `"steady"` and `"expert"`.
"""

from copas.bots.levels import LEVELS, choose
from copas.bots.matches import MatchResult, match
from copas.bots.report import Decision, Report, review

__all__ = ["LEVELS", "choose", "match", "MatchResult", "review", "Report", "Decision"]  # noqa: RUF022 (as in the reference)
