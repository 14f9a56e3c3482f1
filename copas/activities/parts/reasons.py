"""The coach's reasons and verdicts, in words."""

from typing import Final

from copas.activities.parts.words import Seats, copas_count, decimal, suit_name, the_card
from copas.bots.coach import Hint, Verdict
from copas.bots.reasons import Kind
from copas.i18n import Translator, mark

_REASONS: Final[dict[Kind, str]] = {
    "only_card": mark("It is the only card that you may play."),
    "all_alike": mark("All the cards that you may play are worth the same here."),
    "settled": mark("No card can change the score now."),
    "go_for_sweep": mark("You have taken every trick so far: try to take them all, for a sweep."),
    "go_for_all_ten": mark("Nobody else has taken a copa, so it is worth trying for all ten."),
    "stop_sweep": mark("{name} has taken every trick so far, and this card stops the sweep."),
    "stop_all_ten": mark("Only {name} has taken copas: by taking one, you stop all ten."),
    "duck": mark("It is your highest card that still loses this trick."),
    "duck_low": mark("It loses this trick, and you keep a higher card for later."),
    "free_trick": mark("You play last and the trick has no copas, so taking it costs no points."),
    "shed_high": mark("The trick has no copas yet: a good moment to be rid of a high card."),
    "forced_low": mark("All that you may play beats {other}; this is the easiest to overtake."),
    "forced_high": mark("All that you may play beats {other}, so be rid of the highest."),
    "take_now": mark("It takes {copas} now, but you keep a lower card for later."),
    "discard_copa": mark("You cannot follow suit, so this copa goes to whoever takes the trick."),
    "discard_to_void": mark("It is your last card in {suit}: you can then discard on that suit."),
    "discard_high": mark("You cannot follow suit, so be rid of your highest card in {suit}."),
    "lead_safe": mark("The others hold only higher {suit}, so it cannot take the trick."),
    "lead_to_void": mark("It is your last card in {suit}: you can then discard on that suit."),
    "lead_high": mark("Nobody has been seen to lack {suit}: a good moment to lead a high one."),
    "lead_low": mark("It is your lowest card in {suit}, and someone holds a higher one."),
    "best_on_average": mark("It does best on average over the ways the unseen cards may lie."),
}


def reason_text(hint: Hint, seats: Seats, t: Translator) -> str:
    reason = hint.reason
    return t(
        _REASONS[reason.kind],
        name="" if reason.seat is None else seats.names[reason.seat],
        other=the_card(reason.other, t) if reason.other else "",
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
    return cost + " " + reason_text(verdict.best, seats, t)
