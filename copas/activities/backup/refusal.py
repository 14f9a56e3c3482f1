"""Why a file was not restored."""

from typing import Literal

Cause = Literal[
    "too_large",
    "not_json",
    "too_deep",
    "not_a_backup",
    "damaged",
    "newer",
    "empty",
    "damaged_part",
    "no_room",
    "unreadable_here",
    "other_tab",
]


class Refusal(ValueError):
    """`key` names the part at fault, if one is."""

    def __init__(self, cause: Cause, key: str = "") -> None:
        super().__init__(f"{cause} {key}".strip())
        self.cause = cause
        self.key = key
