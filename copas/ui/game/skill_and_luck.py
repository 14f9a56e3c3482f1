"""After a round: what the reader's choices gave away, and whether the cards were kind."""

from typing import Final

import htpy as h

from copas.bots.report import Hand, Report
from copas.game.credit import Credit, Help
from copas.game.review import Review
from copas.i18n import Translator, mark
from copas.ui.words import copas_count, decimal

_NOTHING: Final = 0.05  # points, which would be written as 0.0
_CLEAR_LUCK: Final = 2.0  # points: less is within what any round does
_MANY_COPAS: Final = 3

# Alone, and with praise.
_HANDS: Final[dict[Hand, tuple[str, str]]] = {
    "easy": (mark("It was an easy hand."), mark("It was an easy hand, and you played it well.")),
    "ordinary": (
        mark("It was an ordinary hand."),
        mark("It was an ordinary hand, and you played it well."),
    ),
    "hard": (mark("It was a hard hand."), mark("It was a hard hand, and you played it well.")),
}


def skill_and_luck(review: Review | None, help_: Help, t: Translator) -> h.Element:
    """For a result that counts towards the reader's level."""
    is_ready = review is not None and review.report is not None
    said = h.p(data_say=is_ready)[skill_text(review, help_, t)]
    return h.div(".skill-and-luck")[said, is_ready and level_link(t)]


def skill_text(review: Review | None, help_: Help, t: Translator) -> str:
    if review and review.report:
        return " ".join(sentences(review, help_, t))
    return t("Weighing your choices…")


def level_link(t: Translator) -> h.Element:
    return h.a(href="practise.html")[t("See your level, and what to practise")]


def sentences(review: Review, help_: Help, t: Translator, *, praise: bool = True) -> list[str]:
    report, credit = review.report, Credit.of(review, help_)
    assert report
    is_good = praise and credit.is_good and not review.had_stand_in
    said = [
        _hand(review, report, is_good, t),
        _given_away(credit, t),
        _luck(report, t),
        _left_out(credit, t),
    ]
    return list(filter(None, said))


def _hand(review: Review, report: Report, is_good: bool, t: Translator) -> str:
    line = review.game.scored.rounds[-1]
    copas = line.copas[review.seat]
    # All ten, a sweep and a bonus round cost something else than the copas taken.
    has_cost = line.reasons[review.seat] == "copas" and copas >= _MANY_COPAS
    if is_good and has_cost and report.hand == "hard":
        return t(
            "You took {copas}, but it was a hard hand and you played it well.",
            copas=copas_count(copas, t),
        )
    return t(_HANDS[report.hand][is_good])


def _given_away(credit: Credit, t: Translator) -> str:
    if not credit.own:
        return "" if credit.had_help else t("You had no choice that could change the score.")
    cost = credit.given_away
    if cost < _NOTHING:
        if credit.had_help:
            return t("The choices you made without help gave nothing away.")
        return t("Your choices gave nothing away.")
    points = decimal(cost, t)
    if credit.had_help:
        return t(
            "The choices you made without help gave away about {points} points.", points=points
        )
    return t("Your choices gave away about {points} points.", points=points)


def _luck(report: Report, t: Translator) -> str:
    if abs(report.luck) < _CLEAR_LUCK:
        return ""
    if report.luck > 0:
        return t("You were lucky in how the cards fell.")
    return t("You were unlucky in how the cards fell.")


def _left_out(credit: Credit, t: Translator) -> str:
    hinted = t.plural(
        "{n} card played after a hint earns no credit.",
        "{n} cards played after a hint earn no credit.",
        credit.hinted,
    )
    undone = t.plural(
        "{n} card played after taking one back earns no credit.",
        "{n} cards played after taking one back earn no credit.",
        credit.undone,
    )
    return " ".join([hinted] * bool(credit.hinted) + [undone] * bool(credit.undone))
