"""What the page of mistakes knows beyond the queue."""

from dataclasses import dataclass
from typing import Final

from copas.exercises.revision.state import Revision

KEPT_BY_CLEARING: Final = 100


@dataclass(frozen=True)
class MistakesPage(Revision):
    is_clearing: bool = False  # the reader is asked whether to forget the oldest
    bad_link: str = ""

    @property
    def surplus(self) -> int:
        """How many would be forgotten, if the reader cleared out the oldest."""
        return max(len(self.queue.standings) - KEPT_BY_CLEARING, 0)
