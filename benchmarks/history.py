"""How much longer pages take to open for someone who has played every day for ten years."""

import statistics
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import cycle

from benchmarks.browser import Visit, visiting
from benchmarks.harness import Bench, Row, report
from copas.records.daily.deals import DealSet, Showing, played_by_bot, plays_after
from copas.records.daily.journal import Journal, JournalEntry
from copas.records.game_position import GamePosition
from copas.records.mistakes import NEW, MistakeQueue
from copas.records.play.statistics import RECORD, LevelRecord, PlayRecord
from copas.records.score.pad import Pad
from copas.records.score.saved import PAD
from copas.sheets.game import WrittenGame, WrittenRound

DAYS = 3653
MOST = 1.5
# By page: its goal in `goals.js`, and what shows that the history was read.
PAGES = {
    "index": ("homeShown", "positions are due"),
    "daily": ("pythonLive", "Your results"),
    "mistakes": ("pythonLive", "positions are due"),
}


def ten_years() -> dict[str, str]:
    """Daily: the deal, a game, two mistakes never cleared. Weekly: a challenge, a score sheet."""
    days = [date.today() - timedelta(ago) for ago in range(DAYS, 0, -1)]
    entries, standings = [], {}
    for number, day in enumerate(days):
        game = played_by_bot(DealSet(day))
        entries.append(JournalEntry(DealSet(day), plays_after("", game)))
        for place, standing in zip(game.places_of(0)[3:5], (NEW, f"{day} 1"), strict=True):
            standings[str(GamePosition.at(game, place))] = standing
        if number % 7 == 0:
            entries.append(_answered_challenge(DealSet(number, 3)))
    copas = cycle([(3, 0, 5, 2), (1, 6, 0, 3), (4, 2, 3, 1)])
    rounds = tuple(WrittenRound(next(copas)) for _ in range(18))
    sheet = WrittenGame(("Ana", "Rui", "Eva", "Gil"), entries=rounds)
    pad = Pad(past=tuple(replace(sheet, started=day) for day in days[::7]))
    games = " ".join(f"{10**9 + number}:{'3.' * 15}w." for number in range(DAYS))
    stored = PAD.write(pad) | RECORD.write(PlayRecord({"steady": LevelRecord(games)}))
    return stored | Journal(tuple(entries), "Ana").saved | MistakeQueue(standings).saved


def _answered_challenge(deals: DealSet) -> JournalEntry:
    game, plays = played_by_bot(deals), ""
    for each in (*map(game.after_round, range(len(game.earlier))), game):
        plays = plays_after(plays, each)
    return JournalEntry(deals, plays, ((Showing(plays, "Ana"), Showing(plays, "Rui")),))


def rows(bench: Bench) -> Iterator[Row]:
    history = ten_years()
    report(f"ten years are {sum(map(len, history.values())):,} characters")
    with visiting(bench.site) as visit:
        for page in PAGES:
            # In turns, so that whatever else the machine is doing slows both alike.
            pairs = [
                (_opening(visit, page, {}), _opening(visit, page, history))
                for _ in range(bench.runs)
            ]
            new, old = map(statistics.median, zip(*pairs, strict=True))
            yield Row(
                f"Opening `{page}.html` with ten years of history",
                f"{old / new:.2f} times a new reader's ({old:.2f} s against {new:.2f} s)",
                f"within {MOST} times",
                old <= MOST * new,
            )


def _opening(visit: Visit, name: str, stored: dict[str, str]) -> float:
    """Seconds, in a fresh profile that holds only this."""
    browser = visit.page.context.browser
    assert browser
    goal, proof = PAGES[name]
    with browser.new_context(viewport=visit.page.viewport_size) as profile:
        profile.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
        writer, reader = profile.new_page(), profile.new_page()
        for tab in (writer, reader):
            tab.goto(f"{visit.server.address}blank")
        writer.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
        # A tab that is closed at once may take its writes with it.
        reader.wait_for_function("(keys) => localStorage.length === keys", arg=len(stored))
        profile.unroute_all()
        for tab in (writer, reader):
            tab.close()
        page = profile.new_page()
        seconds = replace(visit, page=page).reach(f"en/{name}.html", goal)
        if stored:
            page.get_by_text(proof).first.wait_for()
    return seconds
