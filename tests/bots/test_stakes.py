"""The same cards, played differently as the score and the house rules change."""

import random

from copas import Round, Rules, Scoresheet, bots

FRESH = Scoresheet(["Ana", "Rui", "Eva", "Gil"])
TAKES_ALL_TEN, DUCKS = "AH", "2H"


def expert(round_: Round, sheet: Scoresheet) -> str:
    return str(bots.choose("expert", round_.view(0), sheet, random.Random(1)))


def with_seven(sheet: Scoresheet) -> str:
    """Ana has seven copas. She can take the last three, or leave them to Rui."""
    hands = ["AH 2H", "3H 2S", "5S 3S", "6S 4S"]
    round_ = Round.from_position(hands, leader=1, copas=[7, 0, 0, 0], rules=sheet.rules)
    return expert(round_.play_all("3H 5S 6S"), sheet)


def with_five(sheet: Scoresheet) -> str:
    hands = ["AH 2H", "5H 2S", "4H 3S", "3H 4S"]
    round_ = Round.from_position(hands, leader=1, copas=[5, 0, 0, 0], rules=sheet.rules)
    return expert(round_.play_all("5H 4H 3H"), sheet)


def after(*rounds: list[int], rules: Rules = FRESH.rules) -> Scoresheet:
    sheet = Scoresheet(FRESH.players, rules)
    for copas in rounds:
        sheet = sheet.add(copas)
    return sheet


def test_all_ten_is_better_than_seven_but_worse_than_five() -> None:
    assert (with_seven(FRESH), with_five(FRESH)) == (TAKES_ALL_TEN, DUCKS)


def test_all_ten_is_not_worth_taking_where_it_costs_ten() -> None:
    assert with_seven(after(rules=Rules(all_ten="plain"))) == DUCKS


def test_all_ten_is_always_worth_taking_where_the_others_pay() -> None:
    assert with_five(after(rules=Rules(all_ten="others_pay"))) == TAKES_ALL_TEN


def test_all_ten_is_not_worth_taking_in_ones_own_bonus_round() -> None:
    assert with_seven(after([10, 0, 0, 0])) == DUCKS


def test_it_gives_copas_to_a_player_in_their_bonus_round() -> None:
    assert with_seven(after([0, 10, 0, 0])) == DUCKS


def test_it_takes_all_ten_to_put_off_bursting() -> None:
    rounds = [[3, 3, 2, 2]] * 2 + [[2, 1, 3, 4]]
    assert with_five(after(*rounds)) == DUCKS
    assert with_five(after(*rounds, rules=Rules(burst_at=13))) == TAKES_ALL_TEN


def test_it_accepts_points_to_burst_a_player_while_it_leads() -> None:
    rounds = [[0, 4, 3, 3]] * 3
    assert with_seven(after(*rounds)) == TAKES_ALL_TEN
    assert with_seven(after(*rounds, rules=Rules(burst_at=15))) == DUCKS


def test_it_takes_a_trick_to_stop_a_sweep_only_where_sweeps_count() -> None:
    def card(rules: Rules) -> str:
        hands = ["AS 2S", "3S 3C", "4S 4C", "KS AC"]
        round_ = Round.from_position(hands, leader=3, copas=[0, 0, 0, 10], sweeping=3)
        return expert(round_.play("KS"), after(rules=rules))

    assert (card(Rules()), card(Rules(sweep=False))) == ("AS", "2S")


def test_it_goes_for_its_own_sweep() -> None:
    hands = ["AS 2S", "KS 3C", "4C 5C", "6C AC"]
    round_ = Round.from_position(hands, copas=[10, 0, 0, 0], sweeping=0)
    assert expert(round_, FRESH) == "AS"
    assert expert(round_, after(rules=Rules(sweep=False))) == "2S"
