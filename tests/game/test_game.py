import random
from dataclasses import replace

import pytest

from copas import IllegalPlay, Round, Rules
from copas.game.game import PERSON, Game
from copas.game.moves import Move, RefusedMove
from tests.bots.positions import any_rules, with_hidden_cards_swapped

NAMES = ("Ana", "Rui", "Eva", "Gil", "Inês")


def four_people(seed=1):
    return Game.begin(seed, NAMES[:4], [PERSON] * 4)


def first_legal(game):
    view = game.view(game.round_.turn)
    return view.move(view.round_.legal_cards[0])


def after_cards(game, count):
    for _ in range(count):
        game = game.after(first_legal(game))
    return game


def fault_of(game, move):
    with pytest.raises(RefusedMove) as refusal:
        game.after(move)
    return refusal.value.fault


@pytest.mark.parametrize("seed", range(18))
def test_any_mix_of_people_and_bots_plays_to_the_burst_and_no_move_counts_twice(seed):
    chance, players = random.Random(seed), 3 + seed % 3
    levels = [chance.choice([PERSON, PERSON, "beginner", "steady"]) for _ in range(players)]
    game = Game.begin(seed, NAMES[:players], levels, any_rules(chance), short=True)
    while not game.is_over:
        view = game.view(game.round_.turn)
        if game.round_.is_over:
            move = game.view(chance.randrange(players)).move("deal")
        elif game.is_bots_turn:
            assert levels[view.seat] is not PERSON
            move = game.bot_move()
        else:
            assert levels[view.seat] is PERSON
            move = view.move(chance.choice(view.round_.legal_cards))
        game = game.after(move)
        assert fault_of(game, move) == "stale"
    rounds = [*(Round.from_text(past.text) for past in game.earlier), game.round_]
    assert [line.copas for line in game.scored.rounds] == [each.copas for each in rounds]
    first = game.sheet.first_dealer
    assert [each.dealer for each in rounds] == [(first + n) % players for n in range(len(rounds))]
    assert fault_of(game, game.view(0).move("deal")) == "not_offered"


def test_a_seat_cannot_play_for_another():
    game = four_people()
    move = first_legal(game)
    assert fault_of(game, replace(move, seat=(move.seat + 1) % 4)) == "not_your_turn"


def test_an_illegal_card_names_its_rule():
    game = after_cards(four_people(), 1)
    view = game.view(game.round_.turn)
    other_suit = next(card for card in view.round_.hand if card not in view.round_.legal_cards)
    with pytest.raises(IllegalPlay, match="must follow"):
        game.after(view.move(other_suit))


@pytest.mark.parametrize("request_", ["deal", "undo", "play_out", "win"])
def test_a_fresh_deal_offers_nothing_but_a_card(request_):
    game = four_people()
    assert fault_of(game, Move(2, game.turn_id, request_)) == "not_offered"


def test_an_answer_to_a_card_that_was_taken_back_is_refused():
    game = four_people()
    leader = game.view(game.round_.turn)
    led = game.after(leader.move(leader.round_.legal_cards[0]))
    late = first_legal(led)
    led_again = led.after(led.view(leader.seat).move("undo")).after(
        leader.move(leader.round_.legal_cards[1])
    )
    assert fault_of(led_again, late) == "stale"


@pytest.mark.parametrize("seat", range(4))
def test_undo_goes_back_to_that_seats_latest_card_even_across_a_deal(seat):
    ended = after_cards(four_people(), 40)
    dealt = ended.after(ended.view(0).move("deal"))
    back = dealt.after(dealt.view(seat).move("undo"))
    assert (back.number, back.round_.turn, len(back.round_.hands[seat])) == (1, seat, 1)
    assert back == after_cards(four_people(), len(back.round_.plays))


@pytest.mark.parametrize("seat", range(4))
def test_a_seats_view_holds_no_seed_and_no_other_hand(seat):
    game = after_cards(four_people(), 6)
    other = replace(game, seed=99, round_=with_hidden_cards_swapped(game.round_, seat))
    assert other.round_ != game.round_
    assert other.view(seat) == game.view(seat)


def test_a_short_game_lowers_the_limit_and_calls_it_no_house_rule():
    game = Game.begin(1, NAMES[:3], [PERSON] * 3, Rules(sweep=False), short=True)
    assert (game.sheet.rules.burst_at, game.house_rules) == (18, Rules(sweep=False))


def test_a_table_that_cannot_be_is_refused():
    with pytest.raises(ValueError, match="'genius' is not a level"):
        Game.begin(1, NAMES[:3], [PERSON, "genius", PERSON])
    with pytest.raises(ValueError, match="each seat needs a name"):
        Game.begin(1, NAMES[:3], [PERSON] * 4)
