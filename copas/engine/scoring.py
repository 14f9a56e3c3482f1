"""What one round costs each player, and why."""

from dataclasses import dataclass
from typing import Final, Literal

from copas.engine.cards import ALL_COPAS
from copas.engine.rules import Rules

PENALTY: Final = 10

Reason = Literal[
    "copas",  # a point for each copa
    "bonus_owed",  # took all ten: nothing yet
    "bonus_erased",  # took no copa in their bonus round
    "bonus_failed",  # ten, and a point for each copa in their bonus round
    "swept",  # took every trick
    "pays_for_sweep",
    "erased_but_pays_for_sweep",  # someone else swept their bonus round
    "all_ten_plain",
    "all_ten_free",  # took all ten where the others pay
    "pays_for_all_ten",
]


@dataclass(frozen=True)
class ScoredRound:
    """One line of a score sheet. Tuples are by seat."""

    copas: tuple[int, ...]
    sweeper: int | None
    points: tuple[int, ...]
    reasons: tuple[Reason, ...]
    totals: tuple[int, ...]
    pending: int | None  # who owes a bonus round after this one


def score_round(
    copas: tuple[int, ...],
    sweeper: int | None,
    *,
    totals: tuple[int, ...],
    pending: int | None,
    rules: Rules,
) -> ScoredRound:
    counted_sweeper = sweeper if rules.sweep else None
    charges = [_charge(seat, copas, counted_sweeper, pending, rules) for seat in range(len(copas))]
    points = tuple(points for points, _ in charges)
    reasons = tuple(reason for _, reason in charges)
    return ScoredRound(
        copas=copas,
        sweeper=sweeper,
        points=points,
        reasons=reasons,
        totals=tuple(total + more for total, more in zip(totals, points, strict=True)),
        pending=reasons.index("bonus_owed") if "bonus_owed" in reasons else None,
    )


def _charge(
    seat: int, copas: tuple[int, ...], sweeper: int | None, pending: int | None, rules: Rules
) -> tuple[int, Reason]:
    taken = copas[seat]
    if sweeper is not None and seat != sweeper:
        return PENALTY, "erased_but_pays_for_sweep" if seat == pending else "pays_for_sweep"
    if seat == pending:
        return (PENALTY + taken, "bonus_failed") if taken else (0, "bonus_erased")
    if seat == sweeper:
        return 0, "swept"
    if ALL_COPAS in copas and rules.all_ten == "others_pay":
        return (0, "all_ten_free") if taken else (PENALTY, "pays_for_all_ten")
    if taken == ALL_COPAS:
        return (taken, "all_ten_plain") if rules.all_ten == "plain" else (0, "bonus_owed")
    return taken, "copas"


def copas_and_sweeper(line: str) -> tuple[list[int], int | None]:
    """A round as people write it: "3 0 5 2", or "0 10* 0 0" for a sweep."""
    cells = line.split()
    starred = [seat for seat, cell in enumerate(cells) if cell.endswith("*")]
    if len(starred) > 1:
        raise ValueError("a round has at most one sweeper")
    return [int(cell.removesuffix("*")) for cell in cells], next(iter(starred), None)
