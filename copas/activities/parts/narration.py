"""Sentences for what the engine reports: plays, tricks, refusals and scores."""

from copas.activities.parts.words import Seats, copas_count, points_count, suit_name, the_card
from copas.engine.cards import Card
from copas.engine.errors import IllegalPlay
from copas.engine.round import Round
from copas.engine.scoresheet import Scoresheet
from copas.engine.scoring import Reason, ScoredRound
from copas.engine.trick import Trick
from copas.engine.view import SeatView
from copas.i18n import Translator, mark

# No verb agrees with {name}, so these also read well for "You".
_SCORE_REASONS: dict[Reason, str] = {
    "copas": mark("{name}: one point for each copa, so {points}."),
    "bonus_owed": mark("{name}: all ten copas, so no points yet and a bonus round to play."),
    "bonus_erased": mark("{name}: no copa in the bonus round, so the pending ten are erased."),
    "bonus_failed": mark("{name}: {copas} in the bonus round, plus the pending ten: {points}."),
    "swept": mark("{name}: a sweep, with every trick, so no points and no bonus round."),
    "pays_for_sweep": mark("{name}: {points} for another player's sweep."),
    "erased_but_pays_for_sweep": mark(
        "{name}: the pending ten are erased, but another player's sweep costs {points}."
    ),
    "all_ten_plain": mark("{name}: all ten copas, which the house rules count as {points}."),
    "all_ten_free": mark("{name}: all ten copas, so by the house rules the others pay."),
    "pays_for_all_ten": mark("{name}: {points}, because another player took all ten copas."),
}


def last_play(round_: Round | SeatView, seats: Seats, t: Translator) -> str:
    """Who played the latest card. Empty before the first."""
    trick = latest_trick(round_)
    if not trick.cards:
        return ""
    seat, card = trick.plays[-1]
    facts = {"name": seats.names[seat], "card": the_card(card, t)}
    mine = seat == seats.reader
    if len(trick.cards) == 1:
        return t("You lead {card}.", **facts) if mine else t("{name} leads {card}.", **facts)
    if card.suit != trick.led:
        return t("You discard {card}.", **facts) if mine else t("{name} discards {card}.", **facts)
    return t("You play {card}.", **facts) if mine else t("{name} plays {card}.", **facts)


def latest_trick(round_: Round | SeatView) -> Trick:
    """The trick in progress or, until someone leads again, the one just finished."""
    return round_.tricks[-1] if round_.tricks and not round_.trick.cards else round_.trick


def latest_news(round_: Round | SeatView, seats: Seats, t: Translator) -> str:
    """Who played the latest card and, if it ended a trick, who takes that."""
    trick, played = latest_trick(round_), last_play(round_, seats, t)
    return f"{played} {trick_result(trick, seats, t)}" if trick.is_complete else played


def trick_taker(trick: Trick, seats: Seats, t: Translator) -> str:
    """Who takes a finished trick, and with which card."""
    card = the_card(trick.winning_card, t)
    if trick.winner == seats.reader:
        return t("You take the trick with {card}.", card=card)
    return t("{name} takes the trick with {card}.", name=seats.names[trick.winner], card=card)


def trick_result(trick: Trick, seats: Seats, t: Translator) -> str:
    """Who takes a finished trick, with which card, and what it holds."""
    taken = trick_taker(trick, seats, t)
    if not trick.copas:
        return taken + " " + t("It holds no copas.")
    return taken + " " + t.plural("It holds {n} copa.", "It holds {n} copas.", trick.copas)


def has_odd_rank(trick: Trick) -> bool:
    """Whether it is taken by a seven over a court card, or by a jack over a queen."""
    best = trick.winning_card
    beaten = {card.rank for card in trick.cards if best.beats(card)}
    return bool(beaten & {"7": {"Q", "J", "K"}, "J": {"Q"}}.get(best.rank, set()))


def trick_reasons(trick: Trick, t: Translator) -> list[str]:
    """Why that card takes the trick, with a word on each trap in it."""
    best = trick.winning_card
    beaten = {card.rank for card in trick.cards if best.beats(card)}
    suit = suit_name(best.suit, t)
    reasons = [t("The suit led was {suit}, and its highest card takes the trick.", suit=suit)]
    if best.rank == "7" and has_odd_rank(trick):
        reasons.append(t("The seven beats the king, the jack and the queen."))
    if best.rank == "J" and has_odd_rank(trick):
        reasons.append(t("The jack beats the queen."))
    if best.rank == "A" and "7" in beaten:
        reasons.append(t("Only the ace beats the seven."))
    if any(card.strength > best.strength or card.is_copa > best.is_copa for card in trick.cards):
        reasons.append(t("A card of another suit never takes the trick, however high it is."))
    return reasons


def refusal(error: IllegalPlay, t: Translator) -> str:
    """The rule that a card would break."""
    if error.fault == "must_follow" and error.led:
        return t(
            "You must follow suit: the suit led is {suit}, and you still hold a card of it.",
            suit=suit_name(error.led, t),
        )
    if error.fault == "first_trick":
        return t("House rule: no copa on the first trick, unless you hold nothing else.")
    if error.fault == "not_broken":
        return t("House rule: you may not lead a copa until one has been played.")
    if error.fault == "last_resort":
        return t("House rule: you may lead a copa only when you hold nothing else.")
    if error.fault == "round_over":
        return t("The round is over.")
    return t("That card is not in your hand.")


def refusal_of(card: Card, round_: Round, t: Translator) -> str:
    """The rule that this card would break now. Empty if it is legal."""
    try:
        round_.play(card)
    except IllegalPlay as error:
        return refusal(error, t)
    return ""


def score_reason(line: ScoredRound, seat: int, seats: Seats, t: Translator) -> str:
    return t(
        _SCORE_REASONS[line.reasons[seat]],
        name=seats.label(seat, t),
        copas=copas_count(line.copas[seat], t),
        points=points_count(line.points[seat], t),
    )


def unusual_scores(line: ScoredRound, seats: Seats, t: Translator) -> list[str]:
    """A reason for each score that is not simply a point a copa."""
    shared = ("pays_for_sweep", "pays_for_all_ten")
    sentences = [
        score_reason(line, seat, seats, t)
        for seat, reason in enumerate(line.reasons)
        if reason != "copas" and reason not in shared
    ]
    payers = [seat for seat, reason in enumerate(line.reasons) if reason in shared]
    if payers:
        names, points = seats.labels(payers, t), points_count(line.points[payers[0]], t)
        sentences.append(t("{names}: {points} each.", names=names, points=points))
    return sentences


def game_result(sheet: Scoresheet, seats: Seats, t: Translator) -> list[str]:
    """Who loses and who wins. Empty until someone bursts."""
    if not sheet.is_over:
        return []
    if not sheet.winners:
        return [t("Everyone bursts with the same total, so the game is drawn.")]

    def facts(who: tuple[int, ...]) -> dict[str, str]:
        return {"names": seats.labels(who, t), "points": points_count(sheet.totals[who[0]], t)}

    losers, winners = sheet.losers, sheet.winners
    return [
        t.plural(
            "Loser, bursting with {points}: {names}.",
            "Losers, bursting with {points}: {names}.",
            len(losers),
            **facts(losers),
        ),
        t.plural(
            "Winner, with {points}: {names}.",
            "Winners, with {points}: {names}.",
            len(winners),
            **facts(winners),
        ),
    ]
