"""What is here, and how far a restore has come."""

from dataclasses import dataclass

from copas.activities.backup.holdings import Holdings, Parts
from copas.activities.backup.merger import Merger
from copas.activities.backup.refusal import Refusal


@dataclass(frozen=True)
class Choosing:
    brought: Parts
    merger: Merger


@dataclass(frozen=True)
class Writing:
    """Lasts one picture, in which the host finds out whether storage takes the writes."""

    merger: Merger


@dataclass(frozen=True)
class Restored:
    merger: Merger


@dataclass(frozen=True)
class BackupPage:
    here: Holdings
    today: str
    restore: Choosing | Writing | Restored | Refusal | None = None
    files: int = 0  # how many were chosen, so that each gets a fresh form and message
