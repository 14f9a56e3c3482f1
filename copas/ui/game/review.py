"""A finished round with all hands open, and the coach's verdicts."""

import htpy as h

from copas.bots.coach import Verdict
from copas.engine.cards import Card
from copas.game.review import Review
from copas.i18n import Translator
from copas.ui import controls, narration
from copas.ui.card_table import table
from copas.ui.game.board import bonus_note
from copas.ui.lesson_links import lesson_for, lesson_link
from copas.ui.reasons import verdict_text
from copas.ui.words import Seats, the_card


def review_board(review: Review, t: Translator, below: h.Node) -> h.Node:
    shown, better = review.shown, _better_card(review)
    felt = table(
        shown.view(review.seat),
        t,
        seats=_seats(review),
        open_hands=shown.hands,
        marked=better,
        gathered=review.is_own_lead,
        notes=bonus_note(review.game.sheet, t),
    )
    return h.div(".board")[
        h.div(".findings")[_findings(review, t)],
        h.div(".cloth")[felt],
        h.div(".panel")[
            h.div(".controls.tools")[
                controls.button(t("Back"), "back", muted=review.at == 0, data_repeat=True),
                controls.button(
                    t("Next"), "next", muted=shown.is_over, data_repeat=True, data_focus=True
                ),
                controls.button(t("Retry from here"), "retry-here", muted=shown.is_over),
                controls.button(t("Close"), "resume"),
            ],
            h.p(class_=["message", {"advice": bool(better)}], data_say=True)[
                _commentary(review, t), _lesson(review, t)
            ],
            _tricks(review, t),
            h.p(".muted")[t("The coach judges each card only by what you could have known then.")],
            below,
        ],
    ]


def _seats(review: Review) -> Seats:
    return Seats(review.game.sheet.players, review.seat)


def _verdict(review: Review) -> Verdict | None:
    return None if review.lingering else review.by_place.get(review.at)


def _better_card(review: Review) -> list[Card]:
    verdict = _verdict(review)
    return [verdict.best.card] if verdict and verdict.is_mistake else []


def _lesson(review: Review, t: Translator) -> h.Node:
    verdict = _verdict(review)
    if not (verdict and verdict.is_mistake):
        return None
    lesson = lesson_for(verdict.best, review.shown.view(review.seat), review.game.sheet.pending)
    return [" ", lesson_link(lesson, t)]


def _findings(review: Review, t: Translator) -> h.Node:
    if not review.is_judged:
        return h.label[
            t("Weighing your choices…"),
            h.progress(max=len(review.decisions), value=len(review.verdicts)),
        ]
    if not review.costliest:
        return h.p(data_say=True)[t("The coach finds no clear mistake in this round.")]
    players = review.shown.players
    return [
        h.span(data_say=t("The coach has marked your costliest choices."))[t("Costliest:")],
        (
            controls.button(
                t("Trick {n}", n=place // players + 1),
                "show",
                place,
                aria_current="step" if place == review.at else None,
            )
            for place in review.costliest
        ),
    ]


def _commentary(review: Review, t: Translator) -> str:
    shown, seats = review.shown, _seats(review)
    verdict = _verdict(review)
    latest = t("Your lead.") if review.is_own_lead else narration.latest_news(shown, seats, t)
    if verdict:
        chose = t("Here you chose {card}.", card=the_card(verdict.played, t))
        said = [chose, verdict_text(verdict, seats, t)]
        is_brief = verdict.is_mistake and not review.is_own_lead
        return " ".join(said if is_brief else [latest, *said])
    return latest if shown.plays else t("Here are the cards as dealt, all face up.")


def _tricks(review: Review, t: Translator) -> h.Element:
    """A jump to the reader's turn in each trick."""
    players, verdicts = review.shown.players, review.by_place
    jumps = []
    for place in review.turns:
        number = place // players + 1
        costly = place in verdicts and verdicts[place].is_mistake
        jumps.append(
            controls.button(
                f"{number}!" if costly else str(number),
                "show",
                place,
                aria_label=t("Trick {n}: a costly choice", n=number)
                if costly
                else t("Trick {n}", n=number),
                aria_current="step" if place == review.at else None,
                data_costly=costly,
            )
        )
    return h.fieldset[h.legend[t("Go to your turn in a trick")], h.div(".controls.jumps")[jumps]]
