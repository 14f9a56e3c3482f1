"""Everything that the daily page knows."""

from dataclasses import dataclass
from datetime import date
from typing import Final, Literal, NamedTuple

from copas.game.controller import Controller
from copas.game.game import Game
from copas.records.daily.deals import DealSet, Showing
from copas.records.daily.journal import Journal, JournalEntry
from copas.ui.game.card_check import CardCheck

Screen = Literal["invitation", "new-challenge", "game", "spoiler", "comparison"]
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
    controller: Controller  # its game may be a few of the bots' cards behind the journal
    check: CardCheck
    screen: Screen = "invitation"
    showings: tuple[Showing, ...] = ()  # from the link: a challenger's, then perhaps an answer
    typed_name: str = ""  # with the spaces that the journal's has lost
    problem: LinkProblem | None = None
    refused_link: str = ""
    results_page: int | None = None  # None while the list is closed

    @property
    def game(self) -> Game:
        return self.controller.table.game

    @property
    def shown_screen(self) -> str:
        return self.controller.screen if self.screen == "game" else self.screen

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
