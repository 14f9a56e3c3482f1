"""Where a stored mistake was made, and its question again."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Final

from copas.exercises.best_card import WhichCard
from copas.exercises.course.course import Step, course
from copas.exercises.drills.kinds import DRILLS, DrillId
from copas.exercises.question import Attempt
from copas.records.game_position import GamePosition
from copas.records.mistakes import CHECK, DRILL, GAME

Origin = Step | DrillId | GamePosition

_DRILL: Final = rf"{DRILL}/(?:{'|'.join(DRILLS)})/[0-9]{{1,9}}"
_DRILL_OR_GAME: Final = re.compile(rf"{_DRILL}|{GAME}/1-[^/]+/[0-9]+\.")


@lru_cache(maxsize=128)
def origin_of(position: str) -> Origin | None:
    """None for a position that this release cannot ask."""
    source, _, name = position.partition("/")
    if source == CHECK and (step := course().steps.get(name)) and step.review:
        return step
    if re.fullmatch(_DRILL, position):
        return drill if (drill := DrillId.parse(name)).exists else None
    if source == GAME:
        with suppress(ValueError):
            return GamePosition.from_text(position)
    return None


def seems_askable(position: str) -> bool:
    """A guess that is quick enough for thousands: `origin_of` plays a game's cards again."""
    if position.startswith(CHECK):
        return origin_of(position) is not None
    return _DRILL_OR_GAME.match(position) is not None


def ask_again(origin: Origin) -> Attempt | None:
    """A fresh attempt, with one try, which may take a search. None if it is no longer a mistake."""
    if isinstance(origin, GamePosition):
        question = WhichCard.from_game(origin)
        return question.begin(one_try=True) if question else None
    asked = origin.question
    if isinstance(asked, WhichCard) and not asked.costs:
        return None
    return asked.begin(origin.hints if isinstance(origin, Step) else (), one_try=True)
