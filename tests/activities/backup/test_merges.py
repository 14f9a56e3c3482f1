"""How each slot joins a backup's value to the one here."""

import random
from dataclasses import replace
from datetime import date

from copas.activities.drills import record as drills
from copas.activities.play.record import RECORD, Counted, PlayRecord, Tally
from copas.activities.play.saving import SAVED_GAME
from copas.activities.play.settings import SETTINGS, PlaySettings
from copas.activities.score.draft import Draft
from copas.activities.score.pad import Lineup, Pad
from copas.activities.score.saved import PAD
from copas.sheets.game import WrittenGame, WrittenRound
from tests.activities.play.sitting import asked, new_game, played_until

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


def test_any_two_pads_keep_every_round_and_a_second_restore_adds_nothing():
    chance = random.Random(1)

    def any_sheet(fewest):
        return sheet(chance.choices("ab", k=chance.randint(fewest, 3)), chance.randint(1, 2))

    def any_pad():
        game = chance.choice([None, any_sheet(0), any_sheet(0)])
        lineup = chance.choice([None, Lineup(amends=game is not None)])
        past = tuple(any_sheet(1) for _ in range(chance.randrange(4)))
        return Pad(game, game and chance.choice([None, HALF_ENTERED]), lineup=lineup, past=past)

    def games(pad):
        return [game for game in (pad.game, *pad.past) if game and game.entries]

    for _ in range(500):
        brought, here = any_pad(), any_pad()
        merged = PAD.merge(brought, here)
        assert PAD.read(PAD.write(merged)) == merged
        assert PAD.merge(brought, merged) == merged
        assert len(games(merged)) >= max(len(games(brought)), len(games(here)))
        for game in games(brought) + games(here):
            cut = (replace(g, entries=g.entries[: len(game.entries)]) for g in games(merged))
            assert game in cut


def test_the_saved_game_that_went_further_wins_and_two_unfinished_ones_clash():
    early = played_until(new_game(burst_at=21), lambda game: len(game.round_.plays) == 6)
    later = played_until(early, lambda game: len(game.round_.plays) == 9)
    next_round = played_until(later, lambda game: game.number == 2)
    over = played_until(next_round, lambda game: game.is_over)
    for further in (later, next_round, over):
        assert SAVED_GAME.merge(early, further) == SAVED_GAME.merge(further, early) == further
    lead = early.rewind(0)
    other_card = next(card for card in lead.round_.legal_cards if card != early.round_.plays[0])
    assert SAVED_GAME.merge(asked(lead, other_card), next_round) is None
    assert SAVED_GAME.merge(new_game(1), early) is None
    assert SAVED_GAME.merge(new_game(1), over) == SAVED_GAME.merge(over, new_game(1)) == new_game(1)


def test_results_keep_the_fuller_tally_of_each_level_and_never_double():
    few, many = Tally(1, 1, 0, 12, 20), Tally(3, 0, 2, 40, 130)
    here = PlayRecord({"steady": few, "expert": many}, Counted(5, 2))
    brought = PlayRecord({"steady": many, "expert": few, "beginner": few}, Counted(5, 4))
    merged = RECORD.merge(brought, here)
    assert merged == PlayRecord({"steady": many, "expert": many, "beginner": few}, Counted(5, 4))
    assert RECORD.merge(brought, merged) == merged


def test_default_settings_give_way_and_chosen_ones_clash():
    fast, slow = PlaySettings(speed="fast"), PlaySettings(speed="slow")
    assert SETTINGS.merge(fast, PlaySettings()) == SETTINGS.merge(PlaySettings(), fast) == fast
    assert SETTINGS.merge(fast, slow) is None


def test_drills_keep_the_best_streak_and_what_is_owed_and_answered():
    ours = tuple(f"pile/{n}" for n in range(drills.MAX_ANSWERED - 1))
    here = drills.DrillRecord(2, 9, {"bonus": 1, "pile": 2}, ours)
    brought = drills.DrillRecord(4, 4, {"bonus": 2}, ("order/1", "order/2", "pile/3"))
    merged = drills.RECORD.merge(brought, here)
    assert merged == drills.DrillRecord(4, 9, {"bonus": 2, "pile": 2}, ("order/2", *ours))
    assert drills.RECORD.merge(brought, merged) == merged
