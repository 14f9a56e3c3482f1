"""The title and a one-line summary of each stored record."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from copas.game.game import Game
from copas.i18n import Translator, mark
from copas.records.daily.journal import Journal
from copas.records.drills import DrillRecord
from copas.records.examples import Finished
from copas.records.five_minutes import FiveMinutes
from copas.records.lessons.shelf import Shelf
from copas.records.mistakes import MistakeQueue
from copas.records.notebook_edits import NOTEBOOK_TITLES, NotebookEdits
from copas.records.play.settings import PlaySettings
from copas.records.play.statistics import PlayRecord
from copas.records.progress import Progress
from copas.records.puzzles import PuzzleRecord
from copas.records.rated_rounds import RatedRounds
from copas.records.roster import Roster
from copas.records.rule_set import RuleSet
from copas.records.score.pad import Pad
from copas.ui.dates import spoken_date
from copas.ui.house_rules import differences
from copas.ui.name_fields import roster_seats
from copas.ui.setting_words import SPEED_NAMES, level_name
from copas.ui.words import listed


def title(key: str, t: Translator) -> str:
    """A part that has no words here is still saved and restored, under its key."""
    if key in NOTEBOOK_TITLES:
        return t("Notebook: {title}", title=t(NOTEBOOK_TITLES[key]))
    return t(_PARTS[key][0]) if key in _PARTS else key


def summary(key: str, value: object, t: Translator) -> str:
    return _PARTS[key][1](value, t) if key in _PARTS else ""


def in_order(keys: Iterable[str]) -> list[str]:
    places = {key: place for place, key in enumerate(_PARTS)}
    return sorted(keys, key=lambda key: places.get(key, len(places)))


def _course(progress: Progress, t: Translator) -> str:
    stars = sum(progress.stars.values())
    return t.plural("You've earned {n} star.", "You've earned {n} stars.", stars)


def _drills(record: DrillRecord, t: Translator) -> str:
    return t("Your best streak is {n}.", n=record.best)


def _puzzles(record: PuzzleRecord, t: Translator) -> str:
    count = len(record.answers)
    return t.plural("You've tried {n} puzzle.", "You've tried {n} puzzles.", count)


def _mistakes(queue: MistakeQueue, t: Translator) -> str:
    count = len(queue.standings)
    return t.plural(
        "You have {n} position to try again.", "You have {n} positions to try again.", count
    )


def _examples(finished: Finished, t: Translator) -> str:
    return t.plural("You've finished {n} example.", "You've finished {n} examples.", len(finished))


def _lessons(shelf: Shelf, t: Translator) -> str:
    return t.plural("{n} lesson", "{n} lessons", len(shelf.kept))


def _game(game: Game, t: Translator) -> str:
    round_ = game.round_
    if game.is_over:
        return t(
            "This game for {players} ended in round {round}.",
            players=round_.players,
            round=game.number,
        )
    return t(
        "This game for {players} has reached trick {trick} of round {round}.",
        players=round_.players,
        trick=len(round_.tricks) + (not round_.is_over),
        round=game.number,
    )


def _results(record: PlayRecord, t: Translator) -> str:
    rounds = sum(tally.rounds for tally in record.tallies.values())
    return t.plural("You've played {n} round.", "You've played {n} rounds.", rounds)


def _rated(record: RatedRounds, t: Translator) -> str:
    count = len(record.rounds)
    return t.plural("The coach has weighed {n} round.", "The coach has weighed {n} rounds.", count)


def _five_minutes(done: FiveMinutes, t: Translator) -> str:
    return t("You last practised on {date}.", date=spoken_date(done.day, t))


def _settings(settings: PlaySettings, t: Translator) -> str:
    facts = [
        t.plural("{n} player", "{n} players", settings.players),
        level_name(settings.level, t),
        t(SPEED_NAMES[settings.speed]),
        t("Show the cards already played") if settings.tracker else "",
    ]
    return " · ".join(filter(None, facts))


def _daily(journal: Journal, t: Translator) -> str:
    days = sum(entry.deals.day is not None for entry in journal.entries)
    facts = [
        t.plural("{n} deal of the day", "{n} deals of the day", days),
        t.plural("{n} challenge", "{n} challenges", len(journal.entries) - days),
    ]
    return " · ".join(facts)


def _sheets(pad: Pad, t: Translator) -> str:
    return t.plural("The pad holds {n} game.", "The pad holds {n} games.", len(pad.games))


def _roster(roster: Roster, t: Translator) -> str:
    return listed(roster_seats(roster, t).names, t)


def _rules(rule_set: RuleSet, t: Translator) -> str:
    rules = " ".join(differences(rule_set.rules, t)) or t("Nothing differs from the standard game.")
    return " · ".join(filter(None, [rule_set.name, rules, rule_set.own.replace("\n", " · ")]))


def _notebook(edits: NotebookEdits, t: Translator) -> str:
    if not edits.written:
        return t("You've removed or moved cells.")
    return t.plural("You've changed {n} cell.", "You've changed {n} cells.", len(edits.written))


_PARTS: Final[dict[str, tuple[str, Callable[[Any, Translator], str]]]] = {
    "copas.course": (mark("Course"), _course),
    "copas.examples": (mark("Examples"), _examples),
    "copas.lessons": (mark("Your lessons"), _lessons),
    "copas.drills": (mark("Drills"), _drills),
    "copas.puzzles": (mark("Puzzles"), _puzzles),
    "copas.mistakes": (mark("Your mistakes"), _mistakes),
    "copas.play.game": (mark("Game against the computer"), _game),
    "copas.play.record": (mark("Your results"), _results),
    "copas.rated": (mark("Your level"), _rated),
    "copas.five-minutes": (mark("Today's five minutes"), _five_minutes),
    "copas.play.settings": (mark("Game settings"), _settings),
    "copas.daily": (mark("Deals of the day and challenges"), _daily),
    "copas.company": (mark("Who is at your table"), _roster),
    "copas.score": (mark("Score pad"), _sheets),
    "copas.rules": (mark("House rules"), _rules),
    **{key: (name, _notebook) for key, name in NOTEBOOK_TITLES.items()},
}
