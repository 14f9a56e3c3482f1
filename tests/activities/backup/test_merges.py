"""How each slot joins a backup's value to the one here."""

import json
from dataclasses import replace
from datetime import date
from functools import reduce

import pytest

from copas.records import drills
from copas.records.play.saved_game import SAVED_GAME
from copas.records.play.statistics import RECORD, LevelRecord, PlayRecord, Tally
from copas.records.progress import PROGRESS, Progress
from copas.records.score.draft import Draft
from copas.records.score.pad import Lineup, Pad
from copas.records.score.saved import PAD
from copas.records.storage import Clash
from copas.sheets.game import WrittenGame, WrittenRound
from tests.activities.backup.keeper import Keeper, file_of
from tests.activities.play.tab import READER, asked, new_game, played_until

ROUNDS = {"a": WrittenRound((3, 3, 4)), "b": WrittenRound((1, 1, 8)), "c": WrittenRound((5, 5, 0))}
HALF_ENTERED = Draft((4, None, None), 1)


def sheet(rounds, day=1):
    entries = tuple(ROUNDS[letter] for letter in rounds)
    return WrittenGame(("Ana", "Rui", "Eva"), entries=entries, started=date(2026, 3, day))


def test_sheets_are_united_and_the_open_game_stays_open():
    here = Pad(sheet("a", 3), HALF_ENTERED, past=(sheet("ab"),))
    brought = Pad(sheet("c", 2), past=(sheet("abc"), sheet("ac")))
    past = (sheet("abc"), sheet("c", 2), sheet("ac"))
    assert PAD.merge(brought, here) == replace(here, past=past)


def test_the_longer_copy_of_the_open_game_wins_with_its_own_half_entered_round():
    short, long = Pad(sheet("a"), Draft((1, None, None), 1)), Pad(sheet("ab"), HALF_ENTERED)
    assert PAD.merge(long, short) == PAD.merge(short, long) == long


def test_a_rematch_that_begins_alike_is_not_taken_for_the_game_before_it():
    for begun in ("", "a"):
        here = Pad(sheet(begun), past=(sheet("ab"),))
        assert PAD.merge(Pad(sheet("ab")), here) == here
    assert PAD.merge(Pad(sheet("ab")), Pad(sheet(""))) == Pad(sheet(""), past=(sheet("ab"),))


def test_with_no_game_here_the_files_opens_and_typed_names_stay():
    names, brought = Lineup(("Zé", "", "", "", "")), Pad(sheet("a"), HALF_ENTERED)
    assert PAD.merge(brought, Pad(lineup=names)) == replace(brought, lineup=names)


def test_half_done_typing_on_both_sides_is_a_choice_that_costs_no_sheet():
    here, brought = Pad(sheet("a"), HALF_ENTERED), Pad(sheet("b", 2), Draft((1, 1, None), 2))
    assert PAD.merge(brought, here) == Clash(
        replace(here, past=(brought.game,)), replace(brought, past=(here.game,))
    )
    keeper = Keeper(PAD.write(here)).choose(file_of(PAD.write(brought)))
    assert "Ana 1 · Rui 1 · Eva 8" in keeper.text
    assert "1 round Round 2, not yet saved: 1 · 1 · ?" in keeper.text


def test_the_saved_game_that_went_further_wins_and_two_different_ones_clash():
    early = played_until(new_game(burst_at=21), lambda game: len(game.round_.plays) == 6)
    later = played_until(early, lambda game: len(game.round_.plays) == 9)
    next_round = played_until(later, lambda game: game.number == 2)
    over = played_until(next_round, lambda game: game.is_over)
    for further in (later, next_round, over):
        assert SAVED_GAME.merge(early, further) == SAVED_GAME.merge(further, early) == further
    lead = early.rewind(0)
    other_card = next(card for card in lead.round_.legal_cards if card != early.round_.plays[0])
    for one, other in [
        (asked(lead, other_card), next_round),
        (new_game(1), early),
        (over, new_game(1)),
    ]:
        assert SAVED_GAME.merge(one, other) == Clash(other, one)


def round_ends(game):
    """The game each time that a round has ended."""
    while True:
        yield (game := played_until(game, lambda game: game.round_.is_over))
        if game.is_over:
            return
        game = asked(game, "deal")


def counting(ends, record=None):
    return reduce(PlayRecord.including, ends, record or PlayRecord())


def test_results_count_each_round_once_wherever_it_was_played_and_whenever_the_backup_was_made():
    games = [list(round_ends(new_game(seed, burst_at=21))) for seed in range(3)]
    ends = [*games[0], *games[1]]
    sheets = [game[-1].scored for game in games]
    whole = Tally(
        3,
        sum(READER in sheet.winners for sheet in sheets),
        sum(READER in sheet.losers for sheet in sheets),
        sum(len(sheet.rounds) for sheet in sheets),
        sum(sheet.totals[READER] for sheet in sheets),
    )
    for saved_at in range(len(ends) + 1):
        one, other = counting(ends), counting([*ends[:saved_at], *games[2]])
        for joined in (RECORD.merge(one, other), RECORD.merge(other, one)):
            assert list(joined.tallies.values()) == [whole]
            assert counting(ends, joined).tallies == joined.tallies


def test_a_game_that_went_on_in_two_browsers_counts_its_shared_rounds_once():
    one, other = (PlayRecord({"steady": LevelRecord(line)}) for line in ("5:3.4.w.", "5:3.9.1.l."))
    assert RECORD.merge(one, other).tallies == {"steady": Tally(2, 1, 1, 4, 17)}


def as_version_1(*tally):
    levels = {"steady": Tally(*tally)._asdict()}
    return {RECORD.key: json.dumps({"version": 1, "levels": levels, "counted": None})}


@pytest.mark.parametrize(
    ("choice", "games", "won"), [("here", 3, 3), ("file", 4, 0), ("both", 7, 3)]
)
def test_results_that_do_not_name_their_games_are_a_choice(choice, games, won):
    keeper = Keeper(as_version_1(3, 3, 0, 40, 90)).choose(file_of(as_version_1(4, 0, 4, 41, 200)))
    for shown in ("3 games · 3 wins · 40 r", "4 games · 0 wins · 41 r", "7 games · 3 wins · 81 r"):
        assert shown in keeper.text
    keeper.click("restore", **{RECORD.key: choice})
    assert RECORD.read(keeper.stored).tallies["steady"][:2] == (games, won)


def test_results_of_version_1_join_the_record_that_went_on_from_them():
    old = RECORD.read(as_version_1(3, 3, 0, 40, 90))
    later = counting(round_ends(new_game(burst_at=21)), old)
    assert RECORD.merge(old, later) == RECORD.merge(later, old) == later


def test_the_course_opens_where_a_later_backup_left_off():
    earlier, later = Progress({"a": 2}, ("a",), "a"), Progress({"a": 3, "b": 1}, last="b")
    assert PROGRESS.merge(later, earlier) == PROGRESS.merge(earlier, later) == later


def test_drills_keep_the_best_streak_and_what_is_owed_and_answered():
    ours = tuple(f"pile/{n}" for n in range(drills.MAX_ANSWERED - 1))
    here = drills.DrillRecord(2, 9, {"bonus": 1, "pile": 2}, ours)
    brought = drills.DrillRecord(4, 4, {"bonus": 2}, ("order/1", "order/2", "pile/3"))
    merged = drills.RECORD.merge(brought, here)
    assert merged == drills.DrillRecord(
        4, 9, {"bonus": 2, "pile": 2}, ("order/1", "order/2", *ours)
    )
    assert drills.RECORD.merge(brought, merged) == merged
