import pickle

import pytest

from copas import BadDeal, BadRules, Card, IllegalPlay, Round, Rules

SUITED = [[rank + suit for rank in "23456QJK7A"] for suit in "CSHD"]
# Seat 0 leads. Seat 1 has no clubs, and some copas.
MIXED = [
    "2C 3C 4C 5C 6C QC JC KC 2H 3H",
    "2S 3S 4S 5S 6S QS JS KS 4H 5H",
    "7C 7S 2D 3D 4D 5D 6H QH JH KH",
    "AC AS 6D QD JD KD 7D AD 7H AH",
]


def legal(round_):
    return " ".join(map(str, round_.legal_cards))


def fault_of(round_, card):
    with pytest.raises(IllegalPlay) as refusal:
        round_.play(card)
    return refusal.value.fault


def play_out(round_):
    while not round_.is_over:
        round_ = round_.play(round_.legal_cards[0])
    return round_


@pytest.mark.parametrize(("players", "cards"), [(3, 13), (4, 10), (5, 8)])
def test_everyone_is_dealt_the_same_number_of_cards(players, cards):
    assert [len(hand) for hand in Round.deal(1, players=players).hands] == [cards] * players


def test_three_players_play_without_the_two_of_clubs():
    assert all(Card("2C") not in hand for hand in Round.deal(1, players=3).hands)


def test_a_seed_always_gives_the_same_deal():
    assert str(Round.deal(1)).startswith("1-3C4C6C5SJSJH7H6D7DAD.JCKC6S7SAS5H6HAH3DQD.")
    assert Round.deal(1) != Round.deal(2)


def test_the_first_dealer_is_drawn_unless_chosen():
    assert {Round.deal(seed).dealer for seed in range(40)} == {0, 1, 2, 3}
    assert Round.deal(1, dealer=2).dealer == 2


@pytest.mark.parametrize("direction", ["anticlockwise", "clockwise"])
def test_the_seat_after_the_dealer_leads(direction):
    rules = Rules(direction=direction)
    assert [Round.from_hands(SUITED, dealer, rules).turn for dealer in range(4)] == [1, 2, 3, 0]


def test_a_player_must_follow_suit():
    round_ = Round.from_position(["5S 2D", "2S AH", "3S 3D"]).play("5S")
    assert legal(round_) == "2S"
    assert fault_of(round_, "AH") == "must_follow"


def test_a_player_who_cannot_follow_may_play_anything():
    assert legal(Round.from_position(["5S 2D", "4C AH", "3S 3D"]).play("5S")) == "4C AH"


def test_the_taker_gets_the_copas_and_leads():
    round_ = Round.from_position(["5S 2D", "4C AH", "6S 3D"]).play_all("5S AH 6S")
    assert (round_.copas, round_.turn) == ((0, 0, 1), 2)


def test_an_illegal_play_changes_nothing():
    round_ = Round.from_hands(MIXED, dealer=3)
    assert fault_of(round_, "AH") == "not_held"
    assert round_ == Round.from_hands(MIXED, dealer=3)


def test_nothing_can_be_played_once_the_round_is_over():
    over = play_out(Round.deal(1))
    assert over.legal_cards == ()
    assert fault_of(over, "AH") == "round_over"


def test_r1_a_copa_may_be_led_or_discarded_on_the_first_trick():
    round_ = Round.from_hands(MIXED, dealer=3)
    assert Card("2H") in round_.legal_cards
    assert Card("4H") in round_.play("2C").legal_cards


def test_r2_play_goes_on_when_the_copas_are_gone():
    round_ = Round.from_position(["AH 2S", "2H 3S", "3H 4S"], copas=[7, 0, 0], sweeping=0)
    round_ = round_.play_all("AH 2H 3H")
    assert (round_.copas, round_.is_over, round_.sweeper) == ((10, 0, 0), False, None)


def test_taking_every_trick_is_a_sweep():
    assert play_out(Round.from_hands(SUITED, dealer=0)).sweeper == 1


def test_all_ten_copas_without_every_trick_is_no_sweep():
    round_ = Round.from_position(["AH 2S", "2H 3S", "3H 4S"], copas=[7, 0, 0], sweeping=0)
    assert play_out(round_.play("AH")).sweeper is None


def test_taking_the_last_tricks_of_an_ending_is_no_sweep():
    assert play_out(Round.from_position(["AH", "2H", "3H"], copas=[7, 0, 0])).sweeper is None


def test_once_broken_bars_a_copa_lead_until_one_is_played():
    round_ = Round.from_hands(MIXED, dealer=3, rules=Rules(copas_lead="once_broken"))
    assert fault_of(round_, "2H") == "not_broken"
    assert fault_of(round_.play_all("2C 2S 7C AC"), "AH") == "not_broken"
    assert Card("AH") in round_.play_all("2C 4H 7C AC").legal_cards


def test_last_resort_bars_a_copa_lead_even_after_one_is_played():
    round_ = Round.from_hands(MIXED, dealer=3, rules=Rules(copas_lead="last_resort"))
    assert fault_of(round_.play_all("2C 4H 7C AC"), "AH") == "last_resort"


def test_a_house_rule_can_bar_copas_from_the_first_trick_only():
    round_ = Round.from_hands(MIXED, dealer=3, rules=Rules(first_trick_copas=False))
    assert fault_of(round_, "2H") == fault_of(round_.play("2C"), "4H") == "first_trick"
    assert Card("AH") in round_.play_all("2C 2S 7C AC").legal_cards


@pytest.mark.parametrize(
    "rules",
    [
        Rules(copas_lead="once_broken"),
        Rules(copas_lead="last_resort"),
        Rules(first_trick_copas=False),
    ],
)
def test_a_hand_of_nothing_but_copas_may_always_play_one(rules):
    round_ = Round.from_hands(SUITED, dealer=1, rules=rules)
    assert len(round_.legal_cards) == 10
    assert round_.play("2H").view(0).voids[2] == {"C", "S", "D"}


def test_a_view_shows_who_has_failed_to_follow():
    view = Round.from_hands(MIXED, dealer=3).play_all("2C 4H").view(3)
    assert view.voids == (set(), {"C"}, set(), set())


def test_a_view_is_the_same_when_hidden_cards_are_swapped():
    swapped = [MIXED[0], MIXED[1], MIXED[3], MIXED[2]]
    assert Round.from_hands(MIXED, 3).view(0) == Round.from_hands(swapped, 3).view(0)


def test_a_view_does_not_show_another_seats_legal_cards():
    assert Round.from_hands(MIXED, dealer=3).view(1).legal_cards == ()


@pytest.mark.parametrize(
    ("hands", "dealer", "cause"),
    [
        (SUITED[:2], 0, "3, 4 or 5 players, not 2"),
        ([*SUITED[:3], SUITED[3][:9]], 0, "seat 3 has 9"),
        ([*SUITED[:3], SUITED[2]], 0, "2H appears twice"),
        (SUITED, 4, "dealer must be a seat from 0 to 3"),
        (SUITED, True, "dealer must be a seat"),
        ("7H 2C", 0, "one hand a player"),
        ([[*SUITED[at], *SUITED[3][at * 3 :][:3]] for at in range(3)], 0, "without 2C"),
    ],
)
def test_a_bad_deal_names_its_cause(hands, dealer, cause):
    with pytest.raises(BadDeal, match=cause):
        Round.from_hands(hands, dealer)


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"copas": [8, 0, 0]}, "only 7 have gone"),
        ({"copas": [1, 1]}, "one whole number a seat"),
        ({"copas": 2}, "a list by seat"),
        ({"copas": [6, 1, 0], "sweeping": 0}, "has every copa gone"),
        ({"leader": -1}, "leader must be a seat"),
    ],
)
def test_an_impossible_ending_names_its_cause(facts, cause):
    with pytest.raises(BadDeal, match=cause):
        Round.from_position(["AH", "2H", "3H"], **facts)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("burst_at", 10),
        ("burst_at", 202),
        ("burst_at", 51.0),
        ("burst_at", "51"),
        ("direction", "left"),
        ("copas_lead", None),
        ("first_trick_copas", 1),
        ("all_ten", "moon"),
        ("sweep", "no"),
    ],
)
def test_a_bad_house_rule_names_its_field(field, value):
    with pytest.raises(BadRules, match=field):
        Rules(**{field: value})


def test_an_error_keeps_its_facts_across_processes():
    with pytest.raises(IllegalPlay) as refusal:
        Round.from_hands(MIXED, dealer=3).play("AH")
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (copy.fault, copy.card, str(copy)) == ("not_held", Card("AH"), str(refusal.value))
