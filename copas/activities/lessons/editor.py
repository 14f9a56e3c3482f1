"""Writing a lesson: its notes, its guesses, its title and names, and the cards still to play."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from copas.bots.steady import steady_card
from copas.engine.round import Round
from copas.game.lesson import Lesson, Note, Reply, Step
from copas.game.viewer import Viewer
from copas.records.lessons.fields import writable
from copas.records.roster import NAME_FIELDS
from copas.ui.action import Action


@dataclass(frozen=True)
class Editor:
    name: str  # the lesson's id on the shelf
    lesson: Lesson
    at: int = 0
    is_open: bool = True  # every hand
    advised: int | None = None  # the step whose card the coach has looked at
    revision: int = 0  # counts the changes to a text that were not typed into its field

    @property
    def viewer(self) -> Viewer:
        is_open = self.is_open and self.lesson.seat is not None
        return Viewer(self.lesson, self.at, is_open=is_open, reading=True, passes_forced=False)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.at]

    @property
    def text(self) -> str:
        """At the last score, what to remember."""
        return self.lesson.done_text if self.step.is_score else self.step.note.text

    @property
    def takes_a_note(self) -> bool:
        return not self.step.is_score or self.viewer.is_last

    @property
    def may_guess(self) -> bool:
        return _may_guess(self.lesson, self.step)

    @property
    def may_take_back(self) -> bool:
        """Not a card with a note, which would be lost."""
        last = self.lesson.rounds[-1]
        plays = last.round_.plays
        return self.viewer.is_last and bool(plays) and plays[-1] not in last.notes

    def act(self, action: Action) -> "Editor":
        fields = {name: writable(text) for name, text in action.fields.items()}
        action = replace(action, fields=fields)
        # A field names its step, as the reader may type on while Next is on its way.
        at = action.index_below(len(self.lesson.steps), "at")
        last, is_last = self.lesson.rounds[-1].round_, self.viewer.is_last
        match action.name:
            case "note" if at is not None and "note" in fields:
                return self._with_text(at, fields["note"], guess="guess" in fields)
            case "use-coach" if at is not None and "note" in fields:
                text = f"{fields['note'].rstrip()} {writable(action.value)}".lstrip()
                after = self._with_text(at, text, guess="guess" in fields)
                return replace(after, revision=self.revision + 1)
            case "replies" if at is not None:
                return self._with_replies(at, fields)
            case "details" if "title" in fields:
                return self._with_details(action)
            case "think":
                return replace(self, advised=self.at)
            case "add-card" if is_last and action.value in map(str, last.legal_cards):
                return self._with_plays(last.play(action.value))
            case "bots-finish" if is_last:
                while not last.is_over:
                    last = last.play(steady_card(last.view(last.turn)))
                return self._with_plays(last)
            case "take-back" if self.may_take_back:
                return self._with_plays(last.rewind(-1))
            case "open-hands":
                return replace(self, is_open=not self.is_open)
            case "next" | "back" | "show":
                return replace(self, at=self.viewer.act(action.name, action.value).at)
        return self

    def _with_text(self, at: int, text: str, *, guess: bool) -> "Editor":
        step = self.lesson.steps[at]
        note = replace(step.note, text=text, guess=guess and _may_guess(self.lesson, step))
        return self._with_note(at, note)

    def _with_replies(self, at: int, fields: Mapping[str, str]) -> "Editor":
        step = self.lesson.steps[at]
        others = [card for card in step.choices if card != step.card]
        texts = {card: fields.get(str(card), step.note.reply_to(card)) for card in others}
        replies = tuple(Reply((card,), text) for card, text in texts.items() if text)
        return self._with_note(at, replace(step.note, instead=replies)) if others else self

    def _with_note(self, at: int, note: Note) -> "Editor":
        return replace(self, lesson=self.lesson.noted(at, note))

    def _with_details(self, action: Action) -> "Editor":
        fields, players = action.fields, len(self.lesson.players)
        lesson = replace(
            self.lesson,
            title=fields["title"],
            names=tuple(fields.get(name, "") for name in NAME_FIELDS[:players]),
            seat=action.index_below(players, "seat"),
        )
        return replace(self, lesson=lesson)

    def _with_plays(self, round_: Round) -> "Editor":
        rounds = self.lesson.rounds
        lesson = self.lesson.with_round(len(rounds) - 1, replace(rounds[-1], round_=round_))
        return replace(self, lesson=lesson, at=len(lesson.steps) - 1, advised=None)


def _may_guess(lesson: Lesson, step: Step) -> bool:
    return len(step.choices) > 1 and lesson.what_if is None
