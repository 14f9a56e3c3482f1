"""Rounds as they were played, with notes. Examples, readers' lessons and reviews are all these."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from copas.engine.base import CopasError
from copas.engine.cards import Card, Cards
from copas.engine.names import GUESTS, MAX_SET_NAME_LENGTH, tidy_name
from copas.engine.round import Round
from copas.engine.scoresheet import Scoresheet

Opinion = Literal["", "good", "bad"]  # the author's, of a card
SheetLine = tuple[tuple[int, ...], int | None]  # a round's copas by seat, and its sweeper


class Reply(NamedTuple):
    """What the author says to a reader who picks one of these cards instead."""

    cards: Cards
    text: str
    opinion: Opinion = ""


@dataclass(frozen=True)
class Note:
    text: str = ""
    guess: bool = False  # the reader chooses a card before seeing this one
    what_if: bool = False  # the reader may swap this card, and see a bot play on
    peek: bool = False  # the text speaks of hidden cards, so every hand opens
    opinion: Opinion = ""
    instead: tuple[Reply, ...] = ()

    def reply_to(self, card: Card) -> str:
        return next((reply.text for reply in self.instead if card in reply.cards), "")


@dataclass(frozen=True)
class NotedRound:
    round_: Round  # with all its plays
    text: str = ""  # shown before the first card
    notes: Mapping[Card, Note] = field(default_factory=dict)


@dataclass(frozen=True)
class Step:
    """One stop on the way through a lesson: a round's opening, a card played, or the score."""

    round_: Round
    sheet: Scoresheet  # the rounds before this one or, at the score, with it
    number: int  # the round's, among the lesson's, from 0
    note: Note = Note()
    before: Round | None = None  # just before the card, if this step plays one
    is_score: bool = False

    @property
    def card(self) -> Card | None:
        return self.round_.plays[-1] if self.before else None

    @property
    def choices(self) -> Cards:
        return self.before.legal_cards if self.before else ()


@dataclass(frozen=True)
class Lesson:
    """A round with a title and notes. Make one with `of`, then add to it with `with_note`.

    >>> round_ = Round.from_position(["5S KS", "2S AH", "7S 4H"]).play_all("5S 2S 7S")
    >>> lesson = Lesson.of(round_, "Lead low").with_note("5S", "Someone must beat it.", guess=True)
    >>> [step.note.text for step in lesson.steps]
    ['', 'Someone must beat it.', '', '']
    """

    rounds: tuple[NotedRound, ...]
    title: str = ""
    seat: int | None = 0  # whose side it is seen from; None opens every hand
    names: tuple[str, ...] = ()  # as typed, so any may be blank
    before: tuple[SheetLine, ...] = ()  # the game's earlier rounds
    idea_text: str = ""  # for a list of lessons
    done_text: str = ""  # what to remember
    picture: Cards = ()  # for a list of lessons

    @classmethod
    def of(
        cls,
        round_: Round,
        title: str = "",
        *,
        seat: int | None = 0,
        names: Iterable[str] = (),
        sheet: Scoresheet | None = None,
    ) -> "Lesson":
        """`round_` holds the cards played, and `sheet` the rounds before it."""
        before = tuple((line.copas, line.sweeper) for line in sheet.rounds) if sheet else ()
        return cls((NotedRound(round_),), title, seat, tuple(names), before)

    def with_note(self, card: Card | str, text: str, *, guess: bool = False) -> "Lesson":
        return self.noted(self.step_of(card), Note(text, guess))

    def step_of(self, card: Card | str) -> int:
        """The first at which this card is played."""
        played = [step.card for step in self.steps]
        if Card(card) not in played:
            raise CopasError(f"{card} is not played in this lesson")
        return played.index(Card(card))

    def noted(self, index: int, note: Note) -> "Lesson":
        """With another note at that step. An opening and the last score take only its text."""
        step = self.steps[index]
        noted = self.rounds[step.number]
        if step.is_score:
            return replace(self, done_text=note.text) if step is self.steps[-1] else self
        if step.card is None:
            return self.with_round(step.number, replace(noted, text=note.text))
        notes = {**noted.notes, step.card: note}
        kept = {card: each for card, each in notes.items() if each != Note()}
        return self.with_round(step.number, replace(noted, notes=kept))

    def with_round(self, number: int, noted: NotedRound) -> "Lesson":
        return replace(self, rounds=(*self.rounds[:number], noted, *self.rounds[number + 1 :]))

    @cached_property
    def typed_names(self) -> tuple[str, ...]:
        """One for each seat, tidy, and empty if it has none."""
        seats = range(self.rounds[0].round_.players)
        names = (*self.names, *[""] * len(seats))
        return tuple(tidy_name(names[seat], MAX_SET_NAME_LENGTH) for seat in seats)

    @cached_property
    def players(self) -> tuple[str, ...]:
        """Everyone's name. A seat with none, or with an earlier seat's, gets a guest's."""
        names: list[str] = []
        for seat, typed in enumerate(self.typed_names):
            taken = (*names, *self.typed_names)
            spare = (guest for guest in (*GUESTS[seat:], *GUESTS) if guest not in taken)
            names.append(typed if typed and typed not in names else next(spare))
        return tuple(names)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """Raises `ImpossibleScore` if the rounds do not make a game."""
        sheet = Scoresheet(self.players, self.rounds[0].round_.rules)
        for copas, sweeper in self.before:
            sheet = sheet.add(copas, sweeper)
        steps: list[Step] = []
        for number, noted in enumerate(self.rounds):
            steps += _steps(noted, sheet, number)
            sheet = steps[-1].sheet
        return tuple(steps)

    @cached_property
    def guesses(self) -> list[int]:
        """The steps at which the reader is asked."""
        return [index for index, step in enumerate(self.steps) if step.note.guess]

    @cached_property
    def what_if(self) -> int | None:
        """The step whose card the reader may swap."""
        return next((index for index, step in enumerate(self.steps) if step.note.what_if), None)


def with_score(last: Step) -> Iterator[Step]:
    """The score after a round's last step, if all ten copas are in someone's pile."""
    round_ = last.round_
    if round_.is_scorable:
        sheet = last.sheet.add(round_.copas, round_.sweeper)
        yield Step(round_, sheet, last.number, is_score=True)


def _steps(noted: NotedRound, sheet: Scoresheet, number: int) -> Iterator[Step]:
    step = Step(noted.round_.rewind(), sheet, number, Note(noted.text))
    yield step
    for card in noted.round_.plays:
        note = noted.notes.get(card, Note())
        step = Step(step.round_.play(card), sheet, number, note, step.round_)
        yield step
    yield from with_score(step)
