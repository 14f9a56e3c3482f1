"""The kinds of drill."""

from collections.abc import Callable
from typing import Final, NamedTuple

from copas.activities.drills import card_questions, choices, endings, score_questions
from copas.activities.drills.chance import Chance
from copas.exercises.base import Question
from copas.exercises.ending.ending import Ending
from copas.i18n import mark


class Drill(NamedTuple):
    title: str
    make: Callable[[Chance], Question | Ending]  # links hold the seed, so its draws never change
    mixed: bool = True  # whether it comes up without being chosen


# In the menu's order. The keys are in links and in storage, so they never change.
DRILLS: Final = {
    "trick": Drill(mark("Who takes the trick?"), card_questions.who_takes),
    "order": Drill(mark("Put cards in order"), card_questions.put_in_order),
    "playable": Drill(mark("Cards you may play"), card_questions.which_may_play),
    "pile": Drill(mark("Count the copas"), card_questions.count_copas),
    "round": Drill(mark("Score a round"), score_questions.score_round),
    "bonus": Drill(mark("Score a bonus round"), score_questions.score_bonus_round),
    "outcome": Drill(mark("Who bursts, who wins?"), score_questions.who_wins),
    "card": Drill(mark("Which card?"), choices.which_card),
    "easy": Drill(mark("Endings: easy"), endings.easy),
    "medium": Drill(mark("Endings: medium"), endings.medium, mixed=False),
    "hard": Drill(mark("Endings: hard"), endings.hard, mixed=False),
}
