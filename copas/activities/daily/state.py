"""Everything that the daily page knows."""

from dataclasses import dataclass, field
from datetime import date
from typing import Final, Literal, NamedTuple

from copas.game.game import Game
from copas.game.review import Review
from copas.records.daily.deals import SEAT, DealSet, Showing
from copas.records.daily.journal import Journal, JournalEntry
from copas.ui.game.board import TableMessage
from copas.ui.game.mistake_check import MistakeCheck

Screen = Literal["invitation", "new-challenge", "table", "result", "spoiler", "comparison"]
LinkProblem = Literal["damaged", "unknown_bot", "future_day", "own_challenge", "unreadable"]

_MOST_UNFINISHED: Final = 5  # older ones are among the results
_PAGE: Final = 10


class History(NamedTuple):
    """The latest first."""

    unfinished: list[JournalEntry]
    pages: list[list[JournalEntry]]


@dataclass(frozen=True)
class DailyPage:
    today: date
    seed: int  # the next new challenge's
    site: str
    journal: Journal
    deals: DealSet
    game: Game  # as on show, which may be a few of the bots' cards behind the journal
    screen: Screen = "invitation"
    showings: tuple[Showing, ...] = ()  # from the link: a challenger's, then perhaps an answer
    review: Review | None = None
    lingering: bool = False  # a finished trick is still on the table
    aside: TableMessage = None  # lasts until the next card
    typed_name: str = ""  # with the spaces that the journal's has lost
    problem: LinkProblem | None = None
    refused_link: str = ""
    results_page: int | None = None  # None while the list is closed
    weighing: MistakeCheck = field(default_factory=MistakeCheck)

    @property
    def entry(self) -> JournalEntry:
        return self.journal.find(self.deals) or JournalEntry(self.deals)

    @property
    def history(self) -> History:
        """All but the entry on show, unless it has more to it than this screen."""
        shown = self.journal.find(self.deals)
        has_more = shown and (shown.other_tries or set(shown.friends) - {self.showings})
        left_out = None if has_more or self.screen == "new-challenge" else shown
        unfinished: list[JournalEntry] = []
        rest: list[JournalEntry] = []
        for entry in reversed(self.journal.entries):
            if entry is not left_out:
                waits = len(unfinished) < _MOST_UNFINISHED and not entry.is_finished
                (unfinished if waits else rest).append(entry)
        return History(unfinished, [rest[at : at + _PAGE] for at in range(0, len(rest), _PAGE)])

    @property
    def own_showing(self) -> Showing:
        return Showing(self.entry.plays, self.journal.name)

    @property
    def is_today(self) -> bool:
        """Whether this is what the page shows with no link."""
        return self.deals == DealSet(self.today) and not self.showings

    @property
    def may_play(self) -> bool:
        return self.screen == "table" and self.game.round_.turn == SEAT and not self.lingering
