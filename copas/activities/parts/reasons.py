"""The coach's reasons and verdicts, in words."""

from typing import Final

from copas.activities.parts.words import Seats, copas_count, decimal, suit_name, the_card
from copas.bots.coach import Hint, Verdict
from copas.bots.reasons import Kind, Reason
from copas.i18n import Translator, mark

_REASONS: Final[dict[Kind, str]] = {
    "only_card": mark("It is the only card that you may play."),
    "all_alike": mark("All the cards that you may play are worth the same here."),
    "settled": mark("No card can change the score now."),
    "go_for_sweep": mark("You have taken every trick so far: try to take them all, for a sweep."),
    "go_for_all_ten": mark(
        "Nobody else has taken a copa, so try for all ten: a clean bonus round would erase them."
    ),
    "make_others_pay": mark(
        "Nobody else has taken a copa, so try for all ten: at this table, the others would pay."
    ),
    "stop_sweep": mark("{name} has taken every trick so far, and this card stops the sweep."),
    "stop_all_ten": mark("Only {name} has taken copas: by taking one, you stop all ten."),
    "dodge_in_bonus": mark(
        "One copa would cost you 11 points in your bonus round, and this card can't take the trick."
    ),
    "spoil_bonus": mark("{name} is sure to take this copa, and it spoils their bonus round."),
    "duck": mark("It is your highest card that still loses this trick."),
    "free_trick": mark("You play last and the trick has no copas, so taking it costs no points."),
    "shed_high": mark("The trick has no copas yet: a good moment to be rid of a high card."),
    "forced_low": mark("All that you may play beats {other}; this is the easiest to overtake."),
    "forced_high": mark("All that you may play beats {other}, so be rid of the highest."),
    "take_now": mark("It takes {copas} now, but you keep a lower card for later."),
    "discard_copa": mark("You cannot follow suit, so this copa goes to whoever takes the trick."),
    "make_void": mark("It's your last card in {suit}: if that suit is led later, you can discard."),
    "discard_high": mark("You cannot follow suit, so be rid of your highest card in {suit}."),
    "lead_safe": mark("The others hold only higher {suit}, so it cannot take the trick."),
    "lead_high": mark("Nobody has been seen to lack {suit}: a good moment to lead a high one."),
    "lead_low": mark("It is your lowest card in {suit}, and someone holds a higher one."),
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
    return t(
        _REASONS[reason.kind],
        name="" if reason.seat is None else seats.names[reason.seat],
        other=other,
        copas=copas_count(reason.count, t),
        suit=suit_name(hint.card.suit, t),
    )


def hint_text(hint: Hint, seats: Seats, t: Translator) -> str:
    return t("Play {card}.", card=the_card(hint.card, t)) + " " + reason_text(hint, seats, t)


def verdict_text(verdict: Verdict, seats: Seats, t: Translator) -> str:
    if verdict.best.card == verdict.played:
        return t("The coach finds nothing better.")
    better = the_card(verdict.best.card, t)
    if not verdict.is_mistake:
        return t("The coach would play {card}, but the difference is small or unsure.", card=better)
    cost = t(
        "On average, {card} saves {points} points.", card=better, points=decimal(verdict.cost, t)
    )
    is_said = verdict.best.reason.kind == "saves"
    return cost if is_said else cost + " " + reason_text(verdict.best, seats, t)


def _saving(reason: Reason, other: str, t: Translator) -> str:
    if round(2 * reason.points) == 1:
        return t("Expect about half a point fewer than with {other}.", other=other)
    return t.plural(
        "Expect about {n} point fewer than with {other}.",
        "Expect about {n} points fewer than with {other}.",
        round(reason.points),
        other=other,
    )
