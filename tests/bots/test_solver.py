import random

import pytest

from copas import BadDeal, Card, Round
from copas.bots.solver import FEWEST_COPAS, Objective, TooHard, solve
from tests.bots.positions import any_rules, ending, plain_minimax


def values(round_: Round, objective: Objective = FEWEST_COPAS) -> dict[str, int]:
    return {str(card): value for card, value in solve(round_, objective).values.items()}


def test_losing_the_lead_in_time_avoids_the_copas() -> None:
    assert values(Round.from_position(["3C AS", "4C 2H", "5C 3H"])) == {"3C": 0, "AS": 2}


def test_the_defence_keeps_one_copa_from_a_player_going_for_all_ten() -> None:
    round_ = Round.from_position(["3C AS", "4C 2H", "5C 3H"], copas=[8, 0, 0])
    assert values(round_, Objective("most")) == {"3C": 8, "AS": 9}


def test_on_the_defences_turn_the_best_card_is_the_one_that_hurts() -> None:
    round_ = Round.from_position(["3C AS", "2D 2H", "4C 5C"]).play("AS")
    assert solve(round_, learner=0).best == (Card("2H"),)


def test_a_finished_round_is_worth_what_was_taken() -> None:
    solution = solve(Round.from_position(["AS", "2H", "3H"]).play_all("AS 2H 3H"))
    assert (solution.value, solution.values, solution.line()) == (2, {}, ())


@pytest.mark.parametrize("seed", range(60))
def test_the_solver_agrees_with_brute_force_and_its_lines_prove_it(seed: int) -> None:
    chance = random.Random(seed)
    players = chance.choice([3, 4, 5])
    round_ = ending(chance, players, 4 if players == 3 else 3, any_rules(chance))
    for _ in range(chance.randrange(players)):
        round_ = round_.play(chance.choice(round_.legal_cards))
    learner = chance.randrange(players)
    objective = Objective(
        chance.choice(["fewest", "most"]),
        chance.choice(["copas", "copas", "tricks"]),
        chance.choice([None, chance.randrange(players)]),
    )
    solution = solve(round_, objective, learner=learner)
    assert solution.values == {
        card: plain_minimax(round_.play(card), objective, learner) for card in round_.legal_cards
    }
    for card, value in solution.values.items():
        end = round_.play_all(solution.line(card))
        assert end.is_over
        assert objective.tally(end, learner) == value


def test_a_position_too_big_to_solve_is_refused() -> None:
    with pytest.raises(TooHard, match="more than 1000 steps"):
        solve(Round.deal(1), limit=1000)


def test_a_bad_objective_is_refused() -> None:
    with pytest.raises(ValueError, match="fewest or most"):
        Objective("least")  # type: ignore[arg-type]
    with pytest.raises(BadDeal, match="objective's seat"):
        solve(Round.deal(1), Objective(seat=4))
