"""Why a file is not a score sheet, as facts. `wording.py` makes the sentences."""

from typing import Literal

SheetFault = Literal[
    "too_large",
    "workbook",
    "not_text",
    "empty",
    "open_quote",
    "long_cell",
    "no_header",
    "round_for_header",
    "two_headers",
    "header_again",
    "players",
    "unnamed",
    "stray",
    "long_name",
    "duplicate_name",
    "count",
    "star",
    "sum",
    "running_totals",
    "numbering",
    "after_burst",
    "not_over",
    "totals_cell",
    "totals",
    "too_many_rounds",
    "version",
    "setting",
    "setting_again",
]
QUOTED_LENGTH = 40


class BadSheet(ValueError):
    """`row` is counted as a spreadsheet counts it, and is None for a fault of the whole file."""

    def __init__(self, fault: SheetFault, row: int | None = None, **facts: str | int) -> None:
        self.fault = fault
        self.row = row
        self.facts = {name: _shortened(fact) for name, fact in facts.items()}
        super().__init__(f"{fault} at row {row}: {self.facts}")


def _shortened(fact: str | int) -> str:
    text = str(fact)
    return text if len(text) <= QUOTED_LENGTH else text[:QUOTED_LENGTH] + "…"
