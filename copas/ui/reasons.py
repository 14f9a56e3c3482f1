"""The coach's reasons and verdicts, in words."""

from typing import Final

from copas.bots.coach import Hint, Verdict
from copas.bots.reasons import Kind, Reason
from copas.i18n import Translator, mark
from copas.ui.words import Seats, capitalised, copas_count, decimal, suit_name, the_card

_REASONS: Final[dict[Kind, str]] = {
    "only_card": mark("It's the only card you can play."),
    "all_alike": mark("Here, every card you can play comes to the same thing."),
    "settled": mark("No card can change the score now."),
    "go_for_sweep": mark("You've taken every trick so far: try to take the rest, for a sweep."),
    "go_for_all_ten": mark(
        "Nobody else has taken a copa. Try for all ten: a bonus round with no copas erases"
        " the points."
    ),
    "make_others_pay": mark(
        "Nobody else has taken a copa. Try for all ten: at this table, the others would pay."
    ),
    "stop_sweep": mark("{name} has taken every trick so far, and this card stops the sweep."),
    "stop_all_ten": mark("Only {name} has taken copas. Take one, and nobody can get all ten."),
    "dodge_in_bonus": mark(
        "This card can't take the trick, and in your bonus round one copa would cost you 11 points."
    ),
    "spoil_bonus": mark("{name} is sure to take this copa, which spoils their bonus round."),
    "duck": mark("It's the highest card you can play without taking the trick."),
    "free_trick": mark("You play last and the trick has no copas, so taking it costs no points."),
    "shed_high": mark("The trick has no copas yet: it's a good time to get rid of a high card."),
    "forced_low": mark(
        "You can't stay under {other}, so play your lowest: someone may still go higher."
    ),
    "forced_high": mark("You can't stay under {other}, so get rid of your highest."),
    "take_now": mark("You take {copas} now, but you keep a lower card for later."),
    "discard_copa": mark("You can't follow suit, so this copa goes to whoever takes the trick."),
    "make_void": mark("It's your last card in {suit}: if that suit is led later, you can discard."),
    "discard_high": mark(
        "You can't follow suit: use the chance to get rid of your highest card in {suit}."
    ),
    "lead_safe": mark("The others hold only higher {suit}, so this card can't take the trick."),
    "lead_high": mark(
        "As far as you know, everyone has {suit}: it's a good time to lead a high one."
    ),
    "lead_low": mark("It's your lowest card in {suit}, and someone holds a higher one."),
    "better_placed": mark(
        "It may not save you points, but it tends to leave you better placed against the others"
        " than {other} would."
    ),
    "close_call": mark("It's a close call: {other} does about as well."),
}


def reason_text(hint: Hint, seats: Seats, t: Translator) -> str:
    reason = hint.reason
    other = the_card(reason.other, t) if reason.other else ""
    if reason.kind == "saves":
        return _saving(reason, other, t)
    sentence = t(
        _REASONS[reason.kind],
        name="" if reason.seat is None else seats.the(reason.seat, t),
        other=other,
        copas=copas_count(reason.count, t),
        suit=suit_name(hint.card.suit, t),
    )
    return capitalised(sentence)


def hint_text(hint: Hint, seats: Seats, t: Translator) -> str:
    return t("Play {card}.", card=the_card(hint.card, t)) + " " + reason_text(hint, seats, t)


def verdict_text(verdict: Verdict, seats: Seats, t: Translator) -> str:
    if verdict.best.card == verdict.played:
        return t("The coach finds nothing better.")
    better = the_card(verdict.best.card, t)
    if not verdict.is_mistake:
        return t(
            "The coach would play {card}, but the difference is small or uncertain.", card=better
        )
    cost = t(
        "On average, {card} saves {points} points.", card=better, points=decimal(verdict.cost, t)
    )
    is_said = verdict.best.reason.kind == "saves"
    return cost if is_said else cost + " " + reason_text(verdict.best, seats, t)


def _saving(reason: Reason, other: str, t: Translator) -> str:
    if round(2 * reason.points) == 1:
        return t("It should save you about half a point compared with {other}.", other=other)
    return t.plural(
        "It should save you about {n} point compared with {other}.",
        "It should save you about {n} points compared with {other}.",
        round(reason.points),
        other=other,
    )
