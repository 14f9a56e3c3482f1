"""The yardsticks play legally, sensibly and unlike the steady player."""

from random import Random

import pytest

from copas import Card, Rules, Scoresheet, SeatView, bots
from scripts.yardsticks import YARDSTICKS

STRICT = Rules(copas_lead="last_resort", first_trick_copas=False, all_ten="others_pay")

pytestmark = pytest.mark.parametrize("name", YARDSTICKS)


@pytest.mark.parametrize("rules", [Rules(), STRICT], ids=["standard", "strict"])
@pytest.mark.parametrize("players", [3, 4, 5])
def test_it_plays_legally(name: str, players: int, rules: Rules) -> None:
    def checked(view: SeatView, sheet: Scoresheet, rng: Random) -> Card:
        card = YARDSTICKS[name](view, sheet, rng)
        assert card in view.legal_cards
        return card

    bots.match(checked, checked, players=players, rounds=10, rules=rules, seed=1)


def test_it_beats_the_beginner(name: str) -> None:
    result = bots.match(YARDSTICKS[name], "beginner", rounds=160, seed=1)
    assert result.ratio + result.margin < 1


def test_it_often_differs_from_steady(name: str) -> None:
    differs: list[bool] = []

    def compared(view: SeatView, sheet: Scoresheet, rng: Random) -> Card:
        card = YARDSTICKS[name](view, sheet, rng)
        if len(view.legal_cards) > 1:
            differs.append(card != bots.choose("steady", view, sheet, rng))
        return card

    bots.match(compared, "steady", rounds=100, seed=1)
    assert sum(differs) / len(differs) >= 0.25
