"""A reader's place in a lesson, and the ways to move from it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Final

from copas.bots import coach
from copas.bots.stakes import Standings
from copas.bots.steady import steady_card
from copas.engine.cards import Card
from copas.engine.round import Round
from copas.game.game import PERSON, Game
from copas.game.lesson import Lesson, Note, Step, with_score

_PLACE: Final = re.compile(r"([0-9]{1,4})(?:/(ask)|/([2-7QJKA][CSHD]))?(/open)?(/read)?")


@dataclass(frozen=True)
class Viewer:
    """A step of a lesson, with the reader's answer there and their two switches.

    >>> round_ = Round.from_position(["5S KS", "2S AH", "7S 4H"]).play_all("5S 2S 7S")
    >>> viewer = Viewer(Lesson.of(round_).with_note("5S", "Lead low.", guess=True))
    >>> viewer.act("next").place, viewer.act("next").act("play", "KS").place
    ('1/ask', '1/KS')
    """

    lesson: Lesson
    at: int = 0  # a step
    asking: bool = False  # that step's card is still in the hand, for the reader to guess
    tried: Card | None = None  # their guess, or their card in place of the lesson's what-if
    refused: bool = False  # they guessed a card that may not be played
    is_open: bool = False  # they have opened every hand
    reading: bool = False  # they have turned the guesses off
    passes_forced: bool = True  # a card that had to be played gets no stop of its own

    @classmethod
    def opened(cls, lesson: Lesson, place: str) -> "Viewer":
        """The inverse of `place`. Raises ValueError for one that this lesson does not have."""
        if not (found := _PLACE.fullmatch(place or "0")):
            raise ValueError(f"not a place in a lesson: {place!r:.40}")
        at, asking, tried, is_open, reading = found.groups()
        card = Card(tried) if tried else None
        switches = {"is_open": bool(is_open), "reading": bool(reading)}
        viewer = cls(lesson, int(at), bool(asking), card, **switches)
        if not viewer._exists():
            raise ValueError(f"this lesson has no place {place!r}")
        return viewer

    @property
    def place(self) -> str:
        """For a link. Empty at the start."""
        parts = [
            "ask" if self.asking else self.tried,
            self.is_open and "open",
            self.reading and "read",
        ]
        place = "/".join([str(self.at), *map(str, filter(None, parts))])
        return "" if place == "0" else place

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The lesson's own or, after a what-if, those that a bot plays in their place."""
        key = self.lesson.what_if
        if key is None or self.tried is None:
            return self.lesson.steps
        return (*self.lesson.steps[:key], *_line(self.lesson, key, self.tried))

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    @property
    def guess(self) -> Card | None:
        return self.tried if self.lesson.what_if is None else None

    @property
    def is_supposed(self) -> bool:
        """On the line that follows a what-if."""
        return self.tried is not None and self.guess is None

    @property
    def shown(self) -> Round:
        """The cards as they lie."""
        before = self.step.before
        if before and self.guess:
            return before.play(self.guess)
        return before if before and self.asking else self.step.round_

    @property
    def seat(self) -> int:
        """At the bottom of the table. Whoever guesses a card sees the hand that held it."""
        before = self.step.before
        return before.turn if before and (self.asking or self.guess) else self.lesson.seat or 0

    @property
    def is_real(self) -> bool:
        """False while a guess hides the card that was played."""
        return not self.asking and self.guess in (None, self.step.card)

    @property
    def shows_every_hand(self) -> bool:
        is_peeking = self.step.note.peek and self.is_real
        return self.is_open or self.lesson.seat is None or is_peeking

    @property
    def is_last(self) -> bool:
        return self.at == len(self.steps) - 1 and self.is_real

    @property
    def passed(self) -> list[Step]:
        """The forced cards that came to the table together with this one."""
        earlier = takewhile(self._is_passed, range(self.at - 1, 0, -1))
        return [self.steps[index] for index in reversed(list(earlier))]

    @property
    def practice(self) -> Game | None:
        """A game against bots from here: from just before the card shown, if it was a choice
        of the reader's seat. None if no card is left.
        """
        step, seat = self.step, self.lesson.seat
        if seat is None or self.asking or self.guess:
            seat = (step.before or step.round_).turn
        start = self.shown
        if step.before and step.before.turn == seat and len(step.choices) > 1:
            start = step.before
        if start.is_over:
            return None
        levels = tuple(PERSON if each == seat else "steady" for each in range(start.players))
        return Game(0, levels, step.sheet, start)

    def act(self, action: str, value: str = "") -> "Viewer":
        """An action that is stale, or is not on offer, returns `self`."""
        lesson = self.lesson
        match action:
            case "next" if not self.is_real:
                return self.moved_to(self.at)
            case "next" if not self.is_last:
                later = range(self.at + 1, len(self.steps))
                return self.arriving(next(at for at in later if not self._is_passed(at)))
            case "back" if self._asks_at(self.at) and not self.asking:
                return self.arriving(self.at)
            case "back" if self.at:
                return self.moved_to(self.at - 1 - len(self.passed))
            case "show" if value.isascii() and value.isdecimal() and len(value) < 5:
                return self.arriving(int(value)) if int(value) < len(self.steps) else self
            case "play" if self.asking and value in map(str, self.step.choices):
                return replace(self, asking=False, tried=Card(value), refused=False)
            case "play" if self.asking and value in map(str, self.shown.hands[self.seat]):
                return replace(self, refused=True)
            case "try" if (key := lesson.what_if) and value in map(str, lesson.steps[key].choices):
                is_own = Card(value) == lesson.steps[key].card
                return replace(self, at=key, tried=None if is_own else Card(value))
            case "open-hands" if lesson.seat is not None:
                return replace(self, is_open=not self.is_open)
            case "just-read" if lesson.guesses:
                return replace(self.moved_to(self.at), reading=not self.reading)
        return self

    def moved_to(self, at: int) -> "Viewer":
        key = self.lesson.what_if
        tried = self.tried if key and at >= key else None
        return replace(self, at=at, asking=False, tried=tried, refused=False)

    def arriving(self, at: int) -> "Viewer":
        """At that step, with its question first if it has one."""
        moved = self.moved_to(at)
        return replace(moved, asking=True) if self._asks_at(at) else moved

    def every_place(self) -> Iterator["Viewer"]:
        """All that `place` can name in this lesson."""
        lesson, key = self.lesson, self.lesson.what_if
        plain = [Viewer(lesson, at) for at in range(len(lesson.steps))]
        places = [*plain, *(replace(each, reading=True) for each in plain if lesson.guesses)]
        for at in lesson.guesses:
            asked = Viewer(lesson, at, asking=True)
            places += [asked, *(asked.act("play", str(card)) for card in asked.step.choices)]
        for card in lesson.steps[key].choices if key else ():
            if (tried := self.act("try", str(card))).tried:
                places += map(tried.moved_to, range(tried.at, len(tried.steps)))
        yield from places
        yield from (replace(each, is_open=True) for each in places if lesson.seat is not None)

    def _asks_at(self, at: int) -> bool:
        return self.steps[at].note.guess and not self.reading

    def _is_passed(self, at: int) -> bool:
        step = self.steps[at]
        is_forced = len(step.choices) == 1 and not step.note.text
        ends_something = not step.round_.trick.cards or at == len(self.steps) - 1
        may_pass = self.passes_forced and self.lesson.seat is not None
        return may_pass and is_forced and not ends_something

    def _exists(self) -> bool:
        lesson, key = self.lesson, self.lesson.what_if
        if (self.reading and not lesson.guesses) or (self.is_open and lesson.seat is None):
            return False
        if key and self.tried:
            swapped = lesson.steps[key]
            is_other = self.tried in swapped.choices and self.tried != swapped.card
            return is_other and key <= self.at < len(self.steps)
        if self.at >= len(lesson.steps):
            return False
        if self.asking or self.tried:
            return self._asks_at(self.at) and self.tried in (None, *self.step.choices)
        return True


def verdicts_at(step: Step) -> Mapping[Card, coach.Verdict]:
    """The coach's verdict on each card that could have been played there. It takes a moment."""
    assert step.before
    # One seed for everyone, so that author and friend hear the same.
    return coach.verdicts(step.before.view(step.before.turn), Standings.of(step.sheet), 0)


def _line(lesson: Lesson, key: int, card: Card) -> Iterator[Step]:
    """Another card at the key step, then as many more by the steady bot as the lesson has."""
    step = lesson.steps[key]
    assert step.before
    step = replace(step, round_=step.before.play(card), note=Note(step.note.reply_to(card)))
    yield step
    for _ in takewhile(lambda later: later.before, lesson.steps[key + 1 :]):
        before = step.round_
        after = before.play(steady_card(before.view(before.turn)))
        step = Step(after, step.sheet, step.number, before=before)
        yield step
    yield from with_score(step)
