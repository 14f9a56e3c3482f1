import pickle

import pytest

from copas import BadCard, BadDeal, Card, Trick


def winner_of(cards):
    return str(Trick.of(cards).winning_card)


def test_cards_rank_two_to_six_then_queen_jack_king_seven_ace():
    shuffled = [Card(rank + "S") for rank in "A2K37J4Q65"]
    assert "".join(card.rank for card in sorted(shuffled)) == "23456QJK7A"


def test_the_jack_beats_the_queen():
    assert winner_of("QS JS 6S AH") == "JS"


def test_the_seven_beats_the_king():
    assert winner_of("KD 7D JD QD") == "7D"


def test_the_ace_beats_the_seven():
    assert winner_of("7C AC 3C") == "AC"


def test_a_high_card_of_another_suit_takes_nothing():
    assert winner_of("2C AS AH AD 7H") == "2C"


def test_the_winner_is_counted_round_from_the_leader():
    assert Trick.of("3S 4S AS 5S", leader=3).winner == 1


def test_a_trick_cannot_hold_a_card_twice():
    with pytest.raises(BadDeal, match="3S appears twice"):
        Trick.of("3S 3S AS 5S")


def test_a_card_is_read_in_any_letter_case():
    assert Card(" qh ") == Card("QH")


@pytest.mark.parametrize("text", ["8H", "10H", "7X", "H7", "", "7", "7HH", 7, None])
def test_a_malformed_card_is_refused_by_name(text):
    with pytest.raises(BadCard, match="is not a card") as refusal:
        Card(text)
    assert repr(text) in str(refusal.value)


def test_a_card_survives_its_repr_and_a_pickle():
    card = Card("7H")
    assert eval(repr(card)) == pickle.loads(pickle.dumps(card)) == card


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        Card("7H").rank = "A"
