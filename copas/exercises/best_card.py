"""Which card? A position from a whole round, with the other hands hidden."""

from dataclasses import dataclass

import htpy as h

from copas.bots import coach
from copas.bots.stakes import Standings
from copas.bots.themes import theme_of
from copas.engine.cards import SUITS, Card, Cards
from copas.engine.round import Round
from copas.engine.view import SeatView
from copas.exercises.choice import ANSWER, Answer, ChoiceQuestion
from copas.exercises.drawing import card_choice
from copas.i18n import Translator
from copas.records.game_position import GamePosition
from copas.ui.card_table import score_notes, table
from copas.ui.lesson_links import lesson_link
from copas.ui.reasons import reason_text
from copas.ui.tracker import tracker
from copas.ui.words import Seats, capitalised, decimal, listed, suit_name, the_card

_COMPARISONS = ("saves", "better_placed", "close_call")


@dataclass(frozen=True)
class WhichCard(ChoiceQuestion):
    round_: Round  # the reader is the seat to play
    score: Standings
    best: coach.Hint
    costs: tuple[tuple[Card, float], ...]  # of each clearly worse card; 0 if only for the game

    @classmethod
    def from_game(cls, position: GamePosition) -> "WhichCard | None":
        """About the reader's last card there, if the coach still counts it as a mistake."""
        round_, score = position.played.rewind(-1), position.score
        judged = coach.verdicts(round_.view(round_.turn), score, position.seed)
        own = judged[position.played.plays[-1]]
        # Where the reason is a comparison, it is with the card that the reader played.
        return cls(round_, score, own.best, coach.mistakes(judged)) if own.is_mistake else None

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, self.round_.legal_cards))

    @property
    def solution(self) -> tuple[str, ...]:
        return tuple(map(str, self._right))

    def is_right(self, answer: Answer) -> bool:
        return answer.done and answer.picked[0] in self.solution

    def prompt(self, t: Translator) -> str:
        return t("Which card would you play?")

    def hint(self, t: Translator) -> str:
        return t("Think about who could take this trick, and which cards you'd be left with.")

    def view(self, answer: Answer, t: Translator) -> h.Node:
        view, is_open = self._view, not answer.done
        judged = () if is_open else (*self._right, Card(answer.picked[0]))
        felt = table(
            view,
            t,
            seats=self._seats,
            action=ANSWER if is_open else None,
            redrawn={card: card_choice(self, card, answer, t) for card in judged},
            gathered=True,
            notes=score_notes(self.score.totals, self.score.pending, t),
        )
        known = is_open and bool(view.tricks) and [tracker(view, t), self._voids(t)]
        return h.div(".which-card")[felt, known]

    def what_is_wrong(self, answer: Answer, t: Translator) -> list[str]:
        card = Card(answer.picked[0])
        facts = {"card": the_card(card, t), "best": the_card(self.best.card, t)}
        if not (cost := dict(self.costs)[card]):
            return [t("At this score, {card} leaves you less likely to win than {best}.", **facts)]
        points = decimal(cost, t)
        return [
            t(
                "On average, {card} costs you {points} points more than {best}.",
                points=points,
                **facts,
            )
        ]

    def reasons(self, t: Translator) -> list[str]:
        return self._advice(reason_text(self.best, self._seats, t), t)

    def correction(self, t: Translator) -> h.Node:
        """The reader's card has just been compared with the best, so no other card is."""
        advice = self._advice("", t) if self.best.reason.kind in _COMPARISONS else self.reasons(t)
        lesson = theme_of(self.best.reason, self._view, self.score.pending)
        if not all(cost for _, cost in self.costs):
            lesson = "the-score"
        return [" ".join(advice), " ", lesson_link(lesson, t)]

    def _advice(self, why: str, t: Translator) -> list[str]:
        best = t("The coach would play {card}.", card=the_card(self.best.card, t))
        sentences = [best, why] if why else [best]
        if equal := [the_card(card, t) for card in self._right if card != self.best.card]:
            alike = t.plural(
                "{cards} is about as good.",
                "{cards} are about as good.",
                len(equal),
                cards=listed(equal, t),
            )
            sentences.append(capitalised(alike))
        return sentences

    @property
    def _view(self) -> SeatView:
        return self.round_.view(self.round_.turn)

    @property
    def _right(self) -> Cards:
        return tuple(card for card in self.round_.legal_cards if card not in dict(self.costs))

    @property
    def _seats(self) -> Seats:
        """The others have the names that they have in a game."""
        players, reader = self.round_.players, self.round_.turn
        names = Seats.guests(players).names
        return Seats(tuple(names[(seat - reader - 1) % players] for seat in range(players)), reader)

    def _voids(self, t: Translator) -> h.Node:
        """Only in suits that someone else still holds: the tracker shows the rest."""
        view, sentences = self._view, []
        out = [suit for suit in SUITS if any(card.suit == suit for card in view.unseen)]
        for seat, voids in enumerate(view.voids):
            if seat != view.seat and (suits := [suit_name(s, t) for s in out if s in voids]):
                facts = {"name": self._seats.the(seat, t), "suits": listed(suits, t)}
                # Other languages cannot put a list joined by "and" after their "has no".
                lacks = t.plural(
                    "{name} is out of {suits}.", "{name} is out of {suits}.", len(suits), **facts
                )
                sentences.append(capitalised(lacks))
        return bool(sentences) and h.p(".muted")[" ".join(sentences)]
