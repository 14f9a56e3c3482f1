"""What holds of every game, and of any text offered as notation."""

import contextlib
import random
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from copas import BadNotation, CopasError, IllegalPlay, Round, Rules, Scoresheet
from copas.engine.cards import DECK
from tests.bots.positions import CHOICES

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=30)
any_rules = st.builds(
    Rules,
    burst_at=st.integers(11, 60),
    **{field: st.sampled_from(values) for field, values in CHOICES.items()},
)
any_table = given(seed=st.integers(0, 10**6), players=st.integers(3, 5), rules=any_rules)
FROZEN_V1 = "1-2CAH.3CKH.4C7H.5C2H-l2-t1.0.3.2-p4C5C-rb31.cw"


def moments(round_, seed):
    chance = random.Random(seed)
    yield round_
    while not round_.is_over:
        round_ = round_.play(chance.choice(round_.legal_cards))
        yield round_


@seeded
@any_table
def test_a_whole_game_ends_in_a_burst_with_nothing_owed(seed, players, rules):
    sheet = Scoresheet(list("ABCDE"[:players]), rules)
    while not sheet.is_over:
        number = seed + len(sheet.rounds)
        dealt = Round.deal(number, players=players, dealer=sheet.duties.dealer, rules=rules)
        *_, over = moments(dealt, number)
        assert sorted(over.plays) == sorted(card for hand in dealt.hands for card in hand)
        before, sheet = sheet, sheet.add(over.copas, over.sweeper)
        assert all(new >= old for new, old in zip(sheet.totals, before.totals, strict=True))
    assert sheet.pending is None
    assert all(sheet.totals[seat] >= rules.burst_at for seat in sheet.losers)
    assert all(sheet.totals[seat] == min(sheet.totals) for seat in sheet.winners)


@seeded
@any_table
def test_exactly_the_legal_cards_are_accepted(seed, players, rules):
    for round_ in moments(Round.deal(seed, players=players, rules=rules), seed):
        accepted = []
        for card in DECK:
            with contextlib.suppress(IllegalPlay):
                round_.play(card)
                accepted.append(card)
        hand = round_.hands[round_.turn]
        following = [card for card in hand if card.suit == round_.trick.led]
        assert accepted == list(round_.legal_cards)
        assert set(accepted) <= set(following or hand)


@seeded
@any_table
def test_a_shown_void_is_a_real_void(seed, players, rules):
    for round_ in moments(Round.deal(seed, players=players, rules=rules), seed):
        for hand, voids in zip(round_.hands, round_.view(0).voids, strict=True):
            assert not voids & {card.suit for card in hand}


@seeded
@any_table
def test_notation_round_trips_and_fits_in_a_link(seed, players, rules):
    history = list(moments(Round.deal(seed, players=players, rules=rules), seed))
    for round_ in history[::13]:
        assert Round.from_text(str(round_)) == eval(repr(round_)) == round_
        assert history[-1].rewind(len(round_.plays)) == round_
        assert quote(str(round_)) == str(round_)


def test_version_1_notation_still_opens():
    rules = Rules(burst_at=31, direction="clockwise")
    hands = ["2C AH", "3C KH", "4C 7H", "5C 2H"]
    expected = Round.from_position(hands, leader=2, copas=[1, 0, 3, 2], rules=rules)
    assert Round.from_text(FROZEN_V1) == expected.play_all("4C 5C")
    assert Round.from_text(f" {FROZEN_V1.upper()}\n") == Round.from_text(FROZEN_V1)


def test_damaged_notation_gives_a_round_or_a_typed_error():
    chance, refused = random.Random(1), 0
    for _ in range(3000):
        text = list(FROZEN_V1)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text[at : at + chance.randint(0, 3)] = chance.choice([*"-.0129lstprbAH²ß%", ""])
        try:
            round_ = Round.from_text("".join(text))
        except CopasError:
            refused += 1
        else:
            assert Round.from_text(str(round_)) == round_
    assert 0 < refused < 3000


def test_oversized_notation_is_refused():
    with pytest.raises(BadNotation, match="the limit is 400"):
        Round.from_text("1-" + "7H" * 10**5)
