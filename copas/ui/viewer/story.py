"""The words at one step of a lesson: the engine's, the author's and the coach's."""

from collections.abc import Callable

import htpy as h

from copas.bots.coach import Hint, Verdict
from copas.bots.reasons import reason_for
from copas.bots.stakes import Standings
from copas.engine.cards import Card
from copas.game.lesson import Lesson, Step
from copas.game.viewer import Viewer, verdicts_at
from copas.i18n import Translator
from copas.ui import narration
from copas.ui.reasons import reason_text
from copas.ui.words import Seats, capitalised, decimal, the_card

Wording = Callable[[str], h.Node]  # shows an author's text


def as_typed(text: str) -> h.Node:
    """A reader's own words, in whatever language and direction they wrote them."""
    return h.bdi(".typed")[text.strip()]


def seats_of(lesson: Lesson) -> Seats:
    """The seat that a lesson is seen from is "you", unless its author gave it a name."""
    is_named = lesson.seat is None or lesson.typed_names[lesson.seat]
    return Seats(lesson.players, None if is_named else lesson.seat)


def story(viewer: Viewer, t: Translator, wording: Wording | None, comment: h.Node) -> h.Node:
    """With no `wording`, the author's words are left out."""
    step, seats = viewer.step, seats_of(viewer.lesson)

    def told(text: str) -> h.Node:
        return wording(text) if wording and text.strip() else None

    if viewer.asking:
        return _question(viewer, seats, t)
    if viewer.guess and not viewer.is_real:
        return _reply(step, viewer.guess, told(step.note.reply_to(viewer.guess)), seats, t)
    done = viewer.is_last and told(viewer.lesson.done_text)
    remember = done and h.p(".remember")[h.b[t("Remember:")], " ", done]
    note = comment or told(step.note.text)
    if step.is_score:
        unusual = " ".join(narration.unusual_scores(step.sheet.rounds[-1], seats, t))
        usual = t("Everyone gets a point for each copa they took. The fewer, the better.")
        return remember or h.p[h.b[t("The round is over.")], " ", unusual or usual]
    if not step.before:
        return [h.p[note or t("Here are the cards as dealt.")], remember]
    trick = narration.latest_trick(step.round_)
    passed = [narration.last_play(each.round_, seats, t) + " " for each in viewer.passed]
    said = h.p(class_={"right": bool(viewer.guess)})[
        bool(viewer.guess) and h.b[t("That's it!"), " "],
        bool(passed) and h.span(".unseen")[passed],
        h.b[narration.last_play(step.round_, seats, t)],
        " ",
        step.note.peek and [h.i[t("A peek at the other hands:")], " "],
        note or _why_unnoted(viewer, t),
    ]
    outcome = trick.is_complete and h.p(".outcome")[narration.trick_result(trick, seats, t)]
    return [said, outcome, remember]


def own_reason(step: Step, card: Card, seats: Seats, t: Translator) -> str:
    """What speaks for this card there, if anything simple does."""
    assert step.before
    reason = reason_for(step.before.view(step.before.turn), Standings.of(step.sheet), card)
    return reason_text(Hint(card, reason), seats, t) if reason else ""


def _why_unnoted(viewer: Viewer, t: Translator) -> str:
    before = viewer.step.before
    if viewer.lesson.seat is not None or not before:
        return ""
    if len(before.hands[before.turn]) == 1:
        return t("It's their last card.")
    if len(before.legal_cards) > 1 and viewer.is_supposed:
        return t("The computer chose this card, to show how things might go.")
    if [card.suit for card in before.legal_cards] == [before.trick.led]:
        return t("There's no choice: that hand holds just one card of the suit led.")
    return ""


def _question(viewer: Viewer, seats: Seats, t: Translator) -> h.Node:
    round_ = viewer.shown
    if round_.turn == seats.reader:
        turn = t("Your turn.") if round_.trick.cards else t("Your lead.")
    else:
        turn = capitalised(t("{name} is to play.", name=seats.the(round_.turn, t)))
    refusals = (narration.refusal_of(card, round_, t) for card in round_.hands[round_.turn])
    return [
        h.p(".question")[turn, " ", h.b[t("Which card would you play?")]],
        viewer.refused and h.p(".wrong")[next(filter(None, refusals))],
    ]


def _reply(step: Step, card: Card, foreseen: h.Node, seats: Seats, t: Translator) -> h.Node:
    """To a guess that is not the card played. The coach speaks where the author has not."""
    verdicts = verdicts_at(step)
    assert step.card
    verdict, played = verdicts[card], verdicts[step.card]
    why: h.Node
    if foreseen:
        why = foreseen
    elif verdict.is_worse:
        better = t("The coach would play {card}.", card=the_card(verdict.best.card, t))
        is_said = verdict.best.reason.kind in ("saves", "better_placed", "close_call")
        why = better if is_said else f"{better} {reason_text(verdict.best, seats, t)}"
    else:
        why = own_reason(step, card, seats, t)
    judged = h.b[capitalised(_judgement(verdict, played, t))]
    return h.p(class_="wrong" if verdict.is_worse else "right")[judged, " ", why]


def _judgement(verdict: Verdict, played: Verdict, t: Translator) -> str:
    card = the_card(verdict.played, t)
    if verdict.is_mistake:
        cost = decimal(verdict.cost, t)
        return t("On average, {card} costs {points} extra points.", card=card, points=cost)
    if verdict.is_worse:
        return t("{card} tends to leave you worse placed against the others.", card=card)
    if played.is_worse:
        return t("Good: the coach prefers {card} to the card that was played.", card=card)
    return t("Good: {card} does just as well.", card=card)
