import re

import pytest

from tests.activities.drills.frozen import CARDS, SHEETS
from tests.activities.reader import Reader


@pytest.mark.parametrize("link", CARDS)
def test_a_link_always_shows_the_same_cards(link):
    assert " ".join(re.findall(r'data-card="(..)"', Reader("drills", link).html)) == CARDS[link]


@pytest.mark.parametrize("link", SHEETS)
def test_a_link_always_shows_the_same_scores(link):
    line = Reader("drills", link).state.attempt.question.sheet.rounds[-1]
    assert (line.copas, line.totals) == SHEETS[link]
