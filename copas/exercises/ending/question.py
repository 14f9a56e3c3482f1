"""An ending as a question: right cards stand, and wrong ones are played out and taken back."""

from dataclasses import dataclass, replace
from typing import Self

import htpy as h

from copas.engine.cards import Card, Cards
from copas.engine.round import Round
from copas.exercises.drawing import strip
from copas.exercises.ending import wording
from copas.exercises.ending.ending import Ending
from copas.exercises.question import Attempt, Question, QuestionView, hint_button
from copas.i18n import Translator
from copas.ui import controls, narration
from copas.ui.action import Action
from copas.ui.card_table import score_notes, table

_CARD_PAUSE, _TRICK_PAUSE, _READING_PAUSE = 650, 1400, 3200  # milliseconds


@dataclass(frozen=True)
class PlayEnding(Question):
    ending: Ending
    goal_name: str = "at-most"  # as lessons name it; it chooses the words
    totals: tuple[int, ...] = ()  # before this round; empty where the score plays no part
    pending: int | None = None  # the seat whose bonus round this is
    done_text: str | None = None  # untranslated; said once the goal is met

    def begin(self, hints: tuple[str, ...] = (), *, one_try: bool = False) -> "EndingAttempt":
        return EndingAttempt(self, self.ending.start, own_hints=hints)

    def praise(self, attempt: "EndingAttempt", t: Translator) -> h.Node:
        last, seats = attempt.round_.tricks[-1], wording.seats_of(self.ending)
        words = [narration.trick_result(last, seats, t)] if self.ending.one_trick else []
        words += [t(self.done_text)] if self.done_text else []
        return [h.b[t("Right!")], " ", " ".join(words)]

    def reminder(self, t: Translator) -> h.Node:
        """Shown while there is no other message."""
        return None


@dataclass(frozen=True)
class EndingAttempt(Attempt):
    """Takes `play`, `hint` and `undo`, and `step` or `skip` for the cards that play themselves."""

    question: PlayEnding
    round_: Round  # as it is on the table
    coming: Cards = ()  # cards that are about to play themselves
    wrong_at: Round | None = None  # where to go back to, while a wrong card is on the table
    refused: Card | None = None  # the illegal card just tried

    @property
    def ending(self) -> Ending:
        return self.question.ending

    @property
    def solved(self) -> bool:
        return self.ending.outcome(self.round_) is True and not self.wrong_at

    @property
    def is_choosing(self) -> bool:
        return not (self.coming or self.wrong_at or self.solved)

    @property
    def shows_solution(self) -> bool:
        return self.is_choosing and not self._hints_left

    def act(self, action: Action) -> Self:
        if self.coming and action.name in ("step", "skip"):
            count = 1 if action.name == "step" else len(self.coming)
            round_ = self.round_.play_all(self.coming[:count])
            return replace(self, round_=round_, coming=self.coming[count:])
        if self.wrong_at and action.name == "undo":
            return replace(self, round_=self.wrong_at, coming=(), wrong_at=None)
        if self.is_choosing and action.name == "hint":
            return self._hint()
        if self.is_choosing and action.name == "play":
            held = {str(card): card for card in self.round_.hands[self.ending.learner]}
            return self._play(held[action.value]) if action.value in held else self
        return self

    def view(self, t: Translator) -> QuestionView:
        task = wording.goal_text(self.ending, self.question.goal_name, t)
        picture = [self._table(t), self._unseen(t)]
        return QuestionView(task, picture, self._message(t), self._control(t))

    @property
    def _opening_hints(self) -> tuple[str, ...]:
        """A lesson's hints are about the first card only."""
        return self.own_hints if self.round_ == self.ending.start else ()

    @property
    def _hints_left(self) -> int:
        """The lesson's hints or else a nudge, then a card to rule out, then the solution."""
        return (len(self._opening_hints) or 1) + 2 - self.hints_used

    def _hint(self) -> Self:
        if self.shows_solution:
            return replace(self, refused=None) if self.refused else self
        seen = self.saw_solution or self._hints_left == 1
        return replace(self, refused=None, hints_used=self.hints_used + 1, saw_solution=seen)

    def _play(self, card: Card) -> Self:
        ending, before = self.ending, self.round_
        if card not in before.legal_cards:
            return replace(self, refused=card, mistakes=self.mistakes + (card != self.refused))
        coming = ending.replies(before, card)
        played = replace(self, round_=before.play(card), coming=coming, refused=None)
        if card in ending.right_cards(before):
            return replace(played, hints_used=0)
        return replace(played, wrong_at=before, mistakes=self.mistakes + 1)

    def _table(self, t: Translator) -> h.Node:
        """It plays the others' cards by itself, and says each one aloud."""
        ending, round_, seats = self.ending, self.round_, wording.seats_of(self.ending)
        said = narration.latest_news(round_, seats, t)
        between_tricks = _READING_PAUSE if self.wrong_at else _TRICK_PAUSE
        pause = _CARD_PAUSE if round_.trick.cards else between_tricks
        # What a wrong card costs can be followed only with every card in view.
        is_open = ending.open_hands or (self.wrong_at and not ending.one_trick)
        return h.div(".ending")[
            table(
                round_.view(ending.learner),
                t,
                seats=seats,
                open_hands=round_.hands if is_open else (),
                action="play" if self.is_choosing else None,
                marked=ending.right_cards(round_) if self.shows_solution else (),
                dim_illegal=self.refused is not None,
                notes=score_notes(self.question.totals, self.question.pending, t),
            ),
            h.span(hidden=True, data_say=said) if said else None,
            h.span(hidden=True, data_auto="step", data_delay=pause) if self.coming else None,
        ]

    def _unseen(self, t: Translator) -> h.Node:
        """Hidden hands are shown pooled, as a player who counts the cards would know them."""
        if self.ending.open_hands or self.ending.one_trick or self.wrong_at:
            return None
        unseen = self.round_.view(self.ending.learner).unseen
        return strip(t("The others hold"), unseen, t) if unseen else None

    def _message(self, t: Translator) -> h.Node:
        round_, before = self.round_, self.wrong_at
        if self.solved:
            return controls.notice(self.question.praise(self, t), "right")
        if before and self.coming:
            return controls.notice(wording.watching_text(self.ending, before, round_, t), "wrong")
        if before:
            cost = wording.cost_text(self.ending, self.question.goal_name, before, round_, t)
            return controls.notice(cost, "wrong")
        if self.refused:
            return controls.notice(narration.refusal_of(self.refused, round_, t), "warning")
        if self.is_choosing and self.hints_used:
            return controls.notice(self._hint_text(t))
        return self.question.reminder(t)

    def _hint_text(self, t: Translator) -> str:
        if self.shows_solution:
            return wording.solution_text(self.ending, self.round_, t)
        if self._hints_left == 1:
            return wording.ruling_out_text(self.ending, self.round_, t)
        own = self._opening_hints
        return t(own[self.hints_used - 1]) if own else wording.nudge_text(self.round_, t)

    def _control(self, t: Translator) -> h.Node:
        if self.wrong_at and self.coming:
            return controls.button(t("Skip ahead"), "skip", data_focus=True)
        if self.wrong_at:
            return controls.button(t("Take it back"), "undo", primary=True, data_focus=True)
        spent = self.shows_solution or not self.is_choosing
        return hint_button(t, gives_solution=self._hints_left <= 1, muted=spent)
