import pytest

from copas import BadNames, ImpossibleScore, Rules, Scoresheet

ALL_TO_A, ALL_TO_B = [10, 0, 0, 0], [0, 10, 0, 0]
WORKED_SHEET = [
    ([3, 0, 5, 2], None, (3, 0, 5, 2), None),
    ([0, 10, 0, 0], None, (3, 0, 5, 2), 1),
    ([4, 0, 6, 0], None, (7, 0, 11, 2), None),
    ([10, 0, 0, 0], None, (7, 0, 11, 2), 0),
    ([2, 3, 5, 0], None, (19, 3, 16, 2), None),
    ([0, 0, 10, 0], None, (19, 3, 16, 2), 2),
    ([0, 0, 0, 10], None, (19, 3, 16, 2), 3),
    ([0, 0, 0, 10], None, (19, 3, 16, 22), None),
    ([0, 10, 0, 0], 1, (29, 3, 26, 32), None),
    ([0, 0, 1, 9], None, (29, 3, 27, 41), None),
    ([0, 0, 0, 10], None, (29, 3, 27, 41), 3),
    ([4, 2, 3, 1], None, (33, 5, 30, 52), None),
]


def sheet_after(*rounds, players="ABCD", **rules):
    sheet = Scoresheet(list(players), Rules(**rules))
    for copas in rounds:
        sheet = sheet.add(copas)
    return sheet


def standing(sheet):
    return sheet.totals, sheet.pending


def test_the_worked_sheet():
    sheet = sheet_after()
    for copas, sweeper, totals, pending in WORKED_SHEET:
        assert sheet.winners == sheet.losers == ()
        sheet = sheet.add(copas=copas, sweeper=sweeper)
        assert standing(sheet) == (totals, pending)
    assert (sheet.winners, sheet.losers) == ((1,), (3,))
    assert eval(repr(sheet)) == sheet


def test_a_total_of_ten_from_two_rounds_is_no_bonus_round():
    assert standing(sheet_after([4, 6, 0, 0], [6, 4, 0, 0])) == ((10, 10, 0, 0), None)


def test_a_clean_bonus_round_erases_the_ten():
    assert standing(sheet_after(ALL_TO_A, [0, 5, 3, 2])) == ((0, 5, 3, 2), None)


def test_one_copa_in_a_bonus_round_costs_eleven():
    assert standing(sheet_after(ALL_TO_A, [1, 4, 3, 2])) == ((11, 4, 3, 2), None)


def test_r3_a_sweep_prevails_over_all_ten():
    assert standing(sheet_after().add(ALL_TO_A, sweeper=0)) == ((0, 10, 10, 10), None)


def test_r4_the_deal_moves_on_for_a_bonus_round():
    duties = Scoresheet(list("ABCD"), first_dealer=3).add(ALL_TO_A).duties
    assert (duties.dealer, duties.shuffler, duties.cutter, duties.leader) == (0, 1, 3, 1)


def test_r5_pending_points_do_not_burst():
    assert not sheet_after([9, 1, 0, 0], ALL_TO_A, burst_at=11).is_over


def test_r6_all_ten_again_costs_twenty_and_ends_the_matter():
    assert standing(sheet_after(ALL_TO_A, ALL_TO_A)) == ((20, 0, 0, 0), None)


def test_r7_all_ten_to_someone_else_passes_the_bonus_round_on():
    assert standing(sheet_after(ALL_TO_A, ALL_TO_B)) == ((0, 0, 0, 0), 1)


def test_r8_someone_elses_sweep_erases_the_ten_but_is_charged():
    assert standing(sheet_after(ALL_TO_A).add(ALL_TO_B, sweeper=1)) == ((10, 0, 10, 10), None)


def test_r9_sweeping_ones_own_bonus_round_costs_everyone():
    assert standing(sheet_after(ALL_TO_A).add(ALL_TO_A, sweeper=0)) == ((20, 10, 10, 10), None)


def test_r10_tied_players_share_the_win():
    sheet = sheet_after(*[[4, 1, 1, 4]] * 9, *[[5, 1, 1, 3]] * 3)
    assert (sheet.totals, sheet.winners, sheet.losers) == ((51, 12, 12, 45), (1, 2), (0,))


def test_r10_tied_players_share_the_loss():
    assert sheet_after(*[[5, 5, 0, 0]] * 3, burst_at=11).losers == (0, 1)


def test_r10_equal_totals_are_a_draw():
    sheet = sheet_after(*[[2] * 5] * 6, players="ABCDE", burst_at=11)
    assert (sheet.is_over, sheet.winners, sheet.losers) == (True, (), ())


def test_of_several_who_burst_the_highest_loses():
    assert sheet_after([5, 5, 0, 0], [5, 5, 0, 0], [4, 6, 0, 0], burst_at=11).losers == (1,)


def test_fifty_does_not_burst():
    assert not sheet_after(*[[5, 5, 0, 0]] * 10).is_over


@pytest.mark.parametrize(
    ("rules", "sweeper", "expected"),
    [
        ({"all_ten": "plain"}, None, ((10, 0, 0, 0), None)),
        ({"all_ten": "plain"}, 0, ((0, 10, 10, 10), None)),
        ({"all_ten": "others_pay"}, None, ((0, 10, 10, 10), None)),
        ({"all_ten": "others_pay"}, 0, ((0, 10, 10, 10), None)),
        ({"sweep": False}, 0, ((0, 0, 0, 0), 0)),
        ({"sweep": False, "all_ten": "plain"}, 0, ((10, 0, 0, 0), None)),
    ],
)
def test_house_rules_change_what_all_ten_cost(rules, sweeper, expected):
    assert standing(sheet_after(**rules).add(ALL_TO_A, sweeper)) == expected


@pytest.mark.parametrize(
    ("copas", "sweeper", "cause"),
    [
        ([3, 3, 3, 0], None, "add up to 9"),
        ([5, 5, 0], None, "3 counts for 4 players"),
        ([11, -1, 0, 0], None, "0 to 10 copas, not 11"),
        ([5.0, 5, 0, 0], None, "not 5.0"),
        ([9, True, 0, 0], None, "not True"),
        (None, None, "a list by seat"),
        ([9, 1, 0, 0], 0, "seat 0 took 9"),
        ([0, 0, 0, 10], -1, "a seat from 0 to 3"),
    ],
)
def test_an_impossible_round_names_its_cause_and_changes_nothing(copas, sweeper, cause):
    sheet = sheet_after([1, 2, 3, 4])
    with pytest.raises(ImpossibleScore, match=cause):
        sheet.add(copas, sweeper)
    assert sheet == sheet_after([1, 2, 3, 4])


def test_no_round_follows_a_burst():
    with pytest.raises(ImpossibleScore, match="game is over"):
        sheet_after([9, 1, 0, 0], [9, 1, 0, 0], [9, 1, 0, 0], burst_at=11)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["A", "B"], "not 2"),
        (["A", "B", "A"], "two players are called 'A'"),
        (["A", "B", " "], "needs a name"),
        (["A", "B", "C" * 101], "at most 100"),
        ("ABCD", "a list of names"),
    ],
)
def test_bad_names_are_refused(names, cause):
    with pytest.raises(BadNames, match=cause):
        Scoresheet(names)
