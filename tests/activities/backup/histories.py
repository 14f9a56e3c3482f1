"""For each slot: how a reader adds to it, and what it means that nothing of it is lost."""

import operator
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from typing import Any, NamedTuple

from copas.engine.round import Round
from copas.engine.rules import Rules
from copas.game.lesson import Lesson
from copas.records.daily.deals import DealSet, Showing
from copas.records.daily.journal import Journal, JournalEntry
from copas.records.drills import MAX_ANSWERED, DrillRecord
from copas.records.five_minutes import FiveMinutes
from copas.records.lessons.shelf import Shelf
from copas.records.mistakes import MistakeQueue
from copas.records.notebook_edits import NOTEBOOK_TITLES, Cell, NotebookEdits
from copas.records.play.settings import PlaySettings
from copas.records.play.statistics import LevelRecord, PlayRecord, Tally
from copas.records.progress import Progress
from copas.records.puzzles import PuzzleRecord
from copas.records.rated_rounds import RatedRounds
from copas.records.roster import Roster
from copas.records.rule_set import RuleSet
from copas.records.score.draft import Draft
from copas.records.score.pad import Correction, Lineup, Pad
from copas.sheets.game import WrittenGame, WrittenRound
from tests.activities.play.tab import asked, is_readers_turn, new_game, played_until


class History(NamedTuple):
    blank: Any
    used: Callable  # (value, chance): the value after one more use
    holds: Callable = operator.eq  # (joined, side): all of that side is there
    holds_undisputed: Callable = lambda joined, side: True  # the same, of a side not chosen


def course_used(progress, chance):
    step, stars = chance.choice("abcd"), chance.randint(1, 3)
    missed = {*progress.missed, step} if stars < 3 else set(progress.missed) - {step}
    best = {**progress.stars, step: max(stars, progress.stars.get(step, 0))}
    return Progress(best, tuple(sorted(missed)), step, dict.fromkeys(missed, "lesson"))


def course_holds(joined, side):
    return all(joined.stars[step] >= stars for step, stars in side.stars.items()) and all(
        step in joined.causes and step in joined.missed
        for step in side.missed
        if joined.stars[step] == side.stars[step]
    )


def drills_used(record, chance):
    for _ in range(chance.choice([1, MAX_ANSWERED])):
        question = f"{chance.choice(['pile', 'bonus'])}/{chance.randrange(999)}"
        record = record.after(question, right=chance.random() < 0.8)
    return record


def puzzles_used(record, chance):
    return record.after(chance.randrange(12), right=chance.random() < 0.7)


def puzzles_hold(joined, side):
    return side.answers.keys() <= joined.answers.keys()


def drills_hold(joined, side):
    return (
        joined.streak >= side.streak
        and joined.best >= side.best
        and set(joined.answered) >= set(side.answered)
        and all(joined.owed[kind] >= count for kind, count in side.owed.items())
    )


def mistakes_used(queue, chance):
    for _ in range(chance.choice([0, 80])):
        queue = queue.adding(f"drill/pile/{chance.randrange(9999)}")
    standing = chance.choice(["", f"2026-03-1{chance.randrange(9)} 0"])
    return MistakeQueue({**queue.standings, f"drill/pile/{chance.randrange(3)}": standing})


def mistakes_hold(joined, side):
    return all(joined.standings[position] >= due for position, due in side.standings.items())


def daily_used(journal, chance):
    for _ in range(chance.choice([1, 40])):
        deals = DealSet(chance.choice([date(2026, 3, chance.randint(1, 31)), chance.randrange(30)]))
        entry = journal.find(deals) or JournalEntry(deals)
        entry = replace(entry, plays=(entry.plays + chance.choice("01"))[: deals.length])
        if chance.random() < 0.2:
            entry = entry.with_friends((Showing("0" * deals.length, chance.choice("AB")),))
        journal = journal.including(entry)
    return replace(journal, name=chance.choice([journal.name] * 3 + ["Ana", "Rui"]))


def results_of_days_hold(joined, side):
    pairs = [(joined.find(entry.deals), entry) for entry in side.entries]
    return all(
        set(kept.friends) >= set(entry.friends)
        and all(any(each.startswith(plays) for each in kept.tries) for plays in entry.tries)
        for kept, entry in pairs
    )


def daily_holds(joined, side):
    return results_of_days_hold(joined, side) and side.name in ("", joined.name)


def game_used(game, chance):
    if game is None or game.is_over or chance.random() < 0.2:
        begun = new_game(chance.randrange(3), level="beginner", burst_at=11)
        game = played_until(begun, is_readers_turn)
    for _ in range(chance.choice([1, 3, 40])):
        if not game.is_over:
            card = "deal" if game.round_.is_over else chance.choice(game.round_.legal_cards)
            game = played_until(asked(game, card), lambda game: not game.is_bots_turn)
    return game


def record_used(record, chance):
    level = chance.choice(["beginner", "expert"])
    kept = record.levels.get(level)
    if kept is None and chance.random() < 0.5:
        kept = LevelRecord(older=(Tally(3, chance.randrange(3), 0, 40, 99),))
    else:
        kept, seed = kept or LevelRecord(), chance.choice([1, 2, 12])
        if not set(steps := kept.steps_of(seed)) & set("wl"):
            steps += chance.choice([["1"], ["10"], ["3", "w"], ["3", "l"]])
            kept = kept.with_lines([f"{seed}:{'.'.join(steps)}."])
    return PlayRecord({**record.levels, level: kept})


def lines_hold(joined, side):
    return all(
        f" {line}" in f" {joined.levels[level].lines}"
        for level, kept in side.levels.items()
        for line in kept.lines.split()
    )


def record_holds(joined, side):
    return lines_hold(joined, side) and all(
        set(joined.levels[level].older) >= set(kept.older)
        and all(map(operator.ge, joined.tallies[level], kept.tally))
        for level, kept in side.levels.items()
    )


def rated_used(record, chance):
    lines = dict(record.lines)
    for _ in range(chance.choice([1, 20])):
        key, mark = f"{chance.randrange(9)}.{chance.randint(1, 3)}", chance.choice(["h", "duc5/40"])
        if key not in lines:
            lines[key] = f"2026-03-1{chance.randrange(9)} {mark}"
        elif lines[key].count(",") < 9:
            lines[key] += f",{mark}"
    return RatedRounds(lines)


def rated_holds(joined, side):
    """A trick that both sides played counts once, so only how far each round went is compared."""
    return all(joined.lines[key].count(",") >= line.count(",") for key, line in side.lines.items())


def five_minutes_used(done, chance):
    day = done.day + timedelta(chance.randrange(2))
    done = done if day == done.day else FiveMinutes(day)
    part = chance.choice(["mistakes", "puzzles"])
    return replace(done, **{part: getattr(done, part) + 1})


def five_minutes_hold(joined, side):
    is_further = joined.mistakes >= side.mistakes and joined.puzzles >= side.puzzles
    return joined.day > side.day or (joined.day == side.day and is_further)


def pad_used(pad, chance):
    names = (chance.choice(["Ana", "Zé", "Inês"]), "Rui", "Eva")
    entry = chance.choice([WrittenRound((3, 3, 4)), WrittenRound((0, 10, 0), 1)])
    draft = Draft((chance.randrange(2), chance.choice([None, 5]), None), 2)
    match chance.choice(["round"] * 3 + ["draft", "correct", "names", "start"]), pad.game:
        case "names", _:
            return replace(pad, lineup=Lineup((*names, "", "")))
        case ("start", _) | (_, None):
            return pad.opening(WrittenGame(names, started=date(2026, 3, chance.randint(1, 2))))
        case "draft", _:
            return replace(pad, draft=draft)
        case "correct", game if game.entries:
            return replace(pad, correction=Correction(0, draft))
    return replace(pad.with_entry(pad.game, entry), lineup=None)


def copies(game, pad):
    rounds = len(game.entries)
    return [each for each in pad.games if replace(each, entries=each.entries[:rounds]) == game]


def sheets_hold(joined, side):
    played = [game for game in side.games if game.entries]
    return len(joined.games) >= len(played) and all(copies(game, joined) for game in played)


def pad_holds(joined, side):
    """Names may have become a game, and half a round a whole one."""
    names = {game.players for game in joined.games} | {joined.lineup and joined.lineup.names[:3]}
    typed = [side.game and side.game.players, side.lineup and side.lineup.names[:3]]
    has_draft = (
        not side.draft
        or any(each != side.game for each in copies(side.game, joined))
        or (
            joined.game == side.game
            and all(
                n in (None, m) for n, m in zip(side.draft.typed, joined.draft.typed, strict=True)
            )
        )
    )
    has_correction = side.correction in (None, joined.correction)
    has_names = set(filter(None, typed)) <= names
    return sheets_hold(joined, side) and has_draft and has_correction and has_names


def notebook_used(edits, chance):
    cell = Cell(f"cell-{len(edits.cells)}", "code", f"olá = {chance.randrange(3)}", True)
    return replace(edits, cells=(*edits.cells, cell))


def examples_used(finished, chance):
    return tuple(dict.fromkeys([*finished, chance.choice("abcdef")]))


def lessons_used(shelf, chance):
    if shelf.kept and chance.random() < 0.5:
        name = chance.choice(list(shelf.kept))
        return shelf.with_lesson(name, replace(shelf.get(name), title=chance.choice("xyz")))
    return shelf.adding(Lesson.of(Round.deal(chance.randrange(4))))[0]


def lessons_hold(joined, side):
    return all(kept in joined.kept.values() for kept in side.kept.values())


def one_field_changed(**options):
    def used(value, chance):
        name = chance.choice(list(options))
        return replace(value, **{name: chance.choice(options[name])})

    return used


HISTORIES = {
    "copas.course": History(Progress(), course_used, course_holds),
    "copas.examples": History((), examples_used, lambda joined, side: set(side) <= set(joined)),
    "copas.lessons": History(Shelf(), lessons_used, lessons_hold),
    "copas.drills": History(DrillRecord(), drills_used, drills_hold),
    "copas.puzzles": History(PuzzleRecord(), puzzles_used, puzzles_hold),
    "copas.mistakes": History(MistakeQueue(), mistakes_used, mistakes_hold),
    "copas.daily": History(Journal(), daily_used, daily_holds, results_of_days_hold),
    "copas.play.game": History(None, game_used, lambda joined, side: joined.continues(side)),
    "copas.play.record": History(PlayRecord(), record_used, record_holds, lines_hold),
    "copas.play.settings": History(
        PlaySettings(), one_field_changed(players=[3, 4], speed=["normal", "fast"])
    ),
    "copas.rated": History(RatedRounds(), rated_used, rated_holds),
    "copas.five-minutes": History(
        FiveMinutes(date(2026, 3, 14)), five_minutes_used, five_minutes_hold
    ),
    "copas.score": History(Pad(), pad_used, pad_holds, sheets_hold),
    "copas.rules": History(
        RuleSet(), one_field_changed(rules=[Rules(burst_at=31)], name=["", "Avó"], own=["Sing"])
    ),
    "copas.company": History(
        Roster(),
        one_field_changed(players=[3, 5], deck=["french"], names=[("Zé", "", "", "", "Eva")]),
    ),
    **dict.fromkeys(NOTEBOOK_TITLES, History(NotebookEdits("first", ()), notebook_used)),
}
