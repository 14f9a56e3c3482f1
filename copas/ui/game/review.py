"""A finished round in the viewer, with the coach's verdicts for notes."""

import htpy as h

from copas.bots.themes import theme_of
from copas.game.credit import Help
from copas.game.review import Review
from copas.i18n import Translator
from copas.records.lessons import links
from copas.ui import controls
from copas.ui.charts.turning_points import round_chart
from copas.ui.game.skill_and_luck import sentences
from copas.ui.lesson_links import lesson_link
from copas.ui.reasons import verdict_text
from copas.ui.viewer.screen import Extras, viewer_screen
from copas.ui.viewer.story import seats_of


def review_board(
    review: Review, t: Translator, share: h.Node, below: h.Node, *, must_stay: bool
) -> h.Node:
    """Where the page `must_stay` open, to keep a seat, other pages open in a new tab."""
    target = "_blank" if must_stay else None
    verdict, verdicts, viewer = review.verdict, review.by_place, review.viewer
    editor = f"{links.PAGE}.html#{links.write_link(viewer.lesson, str(viewer.at), edit=True)}"
    annotate = controls.button(t("Write notes"), "annotate", data_open=editor, data_target=target)
    extras = Extras(
        comment=_comment(review, t, target),
        marked=[verdict.best.card] if verdict and verdict.is_mistake else [],
        stops={at + 1: at in verdicts and verdicts[at].is_mistake for at in review.turns},
        tools=[annotate, share],
        chart=_skill_and_luck(review, t),
        below=[
            h.p(".muted")[t("The coach judges each card only by what you could have known then.")],
            below,
        ],
    )
    return [
        h.div(".findings")[
            _findings(review, t), controls.button(t("Close"), "resume", data_closes=True)
        ],
        viewer_screen(viewer, t, extras),
    ]


def _skill_and_luck(review: Review, t: Translator) -> h.Node:
    """With no praise, since a link or a shared table does not say which cards had a hint."""
    if review.report is None:
        return None
    said = " ".join(sentences(review, Help(), t, praise=False))
    return [round_chart(review, review.report, t), h.p(".skill-and-luck")[said]]


def _comment(review: Review, t: Translator, target: str | None) -> h.Node:
    verdict, step = review.verdict, review.viewer.step
    if not (verdict and step.before):
        return None
    said = verdict_text(verdict, seats_of(review.viewer.lesson), t)
    if not verdict.is_mistake:
        return said
    lesson = theme_of(verdict.best.reason, step.before.view(review.seat), step.sheet.pending)
    return h.span(".advice")[said, " ", lesson_link(lesson, t, target)]


def _findings(review: Review, t: Translator) -> h.Node:
    if not review.is_judged:
        return h.label[
            t("Weighing your choices…"),
            h.progress(max=len(review.decisions), value=len(review.verdicts)),
        ]
    if not review.costliest:
        return h.p(data_say=True)[t("The coach finds no clear mistake in this round.")]
    players = review.game.round_.players
    return h.p[
        h.span(data_say=t("The coach has marked your costliest choices."))[t("Costliest tricks:")],
        (
            controls.button(
                str(trick := place // players + 1),
                "show",
                place + 1,
                aria_label=t("Trick {n}", n=trick),
                aria_current="step" if place + 1 == review.at else None,
            )
            for place in review.costliest
        ),
    ]
