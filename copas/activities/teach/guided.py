"""The guided first round: a set deal, played by the steady bot under the table's own rules."""

import random
from functools import lru_cache

import htpy as h

from copas import bots
from copas.activities.parts import cards, narration
from copas.activities.parts.reasons import reason_text
from copas.activities.parts.rule_set import RuleSet
from copas.activities.parts.sheet import sheet_table
from copas.activities.parts.words import GUESTS, Seats
from copas.activities.teach.slide import Slide
from copas.activities.teach.state import TeachingPage
from copas.bots.coach import Hint
from copas.bots.reasons import reason_for
from copas.bots.stakes import Standings
from copas.engine.position import hand_size
from copas.engine.round import Round
from copas.engine.rules import STANDARD, Rules
from copas.engine.scoresheet import Scoresheet
from copas.i18n import Translator

# Deals in which a seven beats a king, a jack beats a queen and a copa is discarded early.
_SEEDS = {3: 52, 4: 168, 5: 43}


@lru_cache(maxsize=8)
def played_round(players: int, rules: Rules) -> Round:
    round_ = Round.deal(_SEEDS[players], players=players, dealer=players - 1, rules=rules)
    sheet = Scoresheet(GUESTS[:players], rules)
    while not round_.is_over:
        round_ = round_.play(
            bots.choose("steady", round_.view(round_.turn), sheet, random.Random(0))
        )
    return round_


def guided_length(players: int) -> int:
    """The layout, each trick, and the score."""
    return hand_size(players) + 2


def guided_slide(state: TeachingPage, t: Translator) -> Slide:
    # The build draws the standard game alone: a whole round for each set of switches is too much.
    rules = state.rule_set.rules if isinstance(state.rule_set, RuleSet) else STANDARD
    round_ = played_round(state.players, rules)
    seats = Seats.numbered(state.players, t)
    if state.step == 0:
        return _layout(round_.rewind(), seats, t)
    if state.step <= len(round_.tricks):
        return _trick(round_, state.step, seats, t)
    sheet = Scoresheet(seats.names, round_.rules).add(round_.copas, round_.sweeper)
    return Slide(
        t("Count the copas"),
        t("That was a whole round. Now we shuffle, and play with our cards hidden."),
        t("Have everyone count their copas, and check them here."),
        sheet_table(sheet, t),
    )


def _layout(dealt: Round, seats: Seats, t: Translator) -> Slide:
    if dealt.rules.direction == "clockwise":
        do = t("You are player 1: count the others to your left. Lay out these hands face up.")
    else:
        do = t("You are player 1: count the others to your right. Lay out these hands face up.")
    hands = [
        [h.h3[name], cards.row(hand, t)]
        for name, hand in zip(seats.names, dealt.hands, strict=True)
    ]
    return Slide(t("Lay out the deal"), do=do, picture=h.div(".laid-out")[hands])


def _trick(round_: Round, number: int, seats: Seats, t: Translator) -> Slide:
    trick = round_.tricks[number - 1]
    moment = round_.rewind((number - 1) * round_.players)
    score, lines = Standings.opening(round_.players, round_.rules), []
    for seat, card in trick.plays:
        reason = reason_for(moment.view(seat), score, card)
        why = reason_text(Hint(card, reason), seats, t) if reason else ""
        moment = moment.play(card)
        lines.append(
            h.li[
                cards.card(card, t, look="marked" if card == trick.winning_card else None),
                h.p[h.b[narration.last_play(moment, seats, t)], " ", why],
            ]
        )
    outcome = [narration.trick_result(trick, seats, t), *narration.trick_reasons(trick, t)[1:]]
    return Slide(
        t("Trick {n}", n=number),
        picture=[h.ol(".talked-through")[lines], h.p(".answer", data_say=True)[" ".join(outcome)]],
    )
