"""The answer: who takes the trick and why, or what each card costs and how."""

import htpy as h

from copas.activities.settle.ruling import Analysis
from copas.engine.cards import Card
from copas.engine.errors import IllegalPlay
from copas.engine.round import Round
from copas.engine.trick import Trick
from copas.i18n import Translator
from copas.ui import cards, controls, narration
from copas.ui.card_table import table
from copas.ui.words import Seats, card_name, copas_count, listed, the_card


def trick_answer(trick: Trick, seats: Seats, t: Translator, *after: h.Node) -> h.Node:
    played = dict(trick.plays)
    hands = [[played[seat]] for seat in range(trick.players)]
    before = Round.from_position(hands, leader=trick.leader)
    lead = narration.last_play(before.play(trick.cards[0]), seats, t)
    return [
        _headline(narration.trick_result(trick, seats, t)),
        controls.scene(
            h.div(".trick-only")[table(before.play_all(trick.cards).view(0), t, seats=seats)],
            h.p[" ".join([lead, *narration.trick_reasons(trick, t)])],
            *after,
        ),
    ]


def best_answer(analysis: Analysis, seats: Seats, t: Translator, *after: h.Node) -> h.Node:
    round_, best = analysis.round_, analysis.best
    name = seats.the(round_.turn, t)
    choice = t.plural(
        "Best for {name}: {cards}.",
        "Equally good for {name}: {cards}.",
        len(best),
        name=name,
        cards=listed([the_card(card, t) for card in best], t),
    )
    cost = t("That costs {copas} from here on.", copas=copas_count(analysis.costs[best[0]], t))
    by_cost = sorted(analysis.costs, key=analysis.costs.__getitem__)
    assumption = t(
        "We assume everyone can see every hand, and the others all play their best against"
        " {name}. Only copas are counted, not bonus rounds or sweeps.",
        name=name,
    )
    return [
        _headline(f"{choice} {cost}"),
        controls.scene(
            table(round_.view(0), t, seats=seats, open_hands=round_.hands, marked=best),
            h.div(".settle-costs")[(_cost(analysis, card, seats, t) for card in by_cost)],
            _ruled_out(round_, t),
            h.p(".muted")[assumption],
            *after,
        ),
    ]


def _headline(text: str) -> h.Element:
    return h.p(".notice.right.settle-headline", data_focus="now")[text]


def _cost(analysis: Analysis, card: Card, seats: Seats, t: Translator) -> h.Element:
    """Opens to show the line of play that leads to this cost."""
    tricks = analysis.round_.play_all(analysis.lines[card]).tricks
    last = max((at for at, trick in enumerate(tricks) if trick.copas), default=0)
    return h.details(data_key=str(card))[
        h.summary[
            h.span(aria_hidden="true")[cards.card(card, t)],
            h.span[card_name(card, t)],
            h.b(class_={"best": card in analysis.best})[copas_count(analysis.costs[card], t)],
        ],
        h.ol(".settle-line")[
            (
                h.li[cards.trick_row(trick, seats, t), h.p[narration.trick_result(trick, seats, t)]]
                for trick in tricks[: last + 1]
            )
        ],
        last + 1 < len(tricks) and h.p(".muted")[t("No copas are left after that.")],
    ]


def _ruled_out(round_: Round, t: Translator) -> h.Node:
    illegal = [card for card in round_.hands[round_.turn] if card not in round_.legal_cards]
    try:
        round_.play_all(illegal[:1])
    except IllegalPlay as error:
        refused = t.plural(
            "This card isn't allowed: {cards}.",
            "These cards aren't allowed: {cards}.",
            len(illegal),
            cards=listed([the_card(card, t) for card in illegal], t),
        )
        return h.p[refused, " ", narration.refusal(error, t)]
    return None
