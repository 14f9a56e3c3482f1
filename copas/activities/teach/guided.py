"""The guided first round: a set deal, played by the steady bot under the table's own rules."""

import random
from functools import lru_cache

import htpy as h

from copas import bots
from copas.activities.teach.slide import Slide
from copas.activities.teach.state import TeachingPage
from copas.activities.teach.tricks import seats_at_table, shown_trick, worth_saying
from copas.engine.names import GUESTS
from copas.engine.position import hand_size
from copas.engine.round import Round
from copas.engine.rules import Rules
from copas.engine.scoresheet import Scoresheet
from copas.i18n import Translator
from copas.ui import cards
from copas.ui.name_fields import typed_name
from copas.ui.words import Seats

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
    round_ = played_round(state.players, state.rule_set.rules)
    seats = seats_at_table(state.players, t)
    if state.step == 0:
        return _layout(round_.rewind(), seats, t)
    if state.step <= len(round_.tricks):
        trick = round_.tricks[state.step - 1]
        remark = worth_saying(trick, t)
        picture = [shown_trick(trick, t), remark and h.p(".remark")[remark]]
        return Slide(t("Trick {n}", n=state.step), picture=picture)
    counts = (
        h.li[typed_name(name), cards.copas_taken(count, t)]
        for name, count in zip(seats.names, round_.copas, strict=True)
    )
    return Slide(
        t("Count the copas"),
        t("That was a whole round. Now we shuffle and play for points, with our cards hidden."),
        t("Have everyone count their copas, and check them here."),
        h.ul(".tally")[counts],
    )


def _layout(dealt: Round, seats: Seats, t: Translator) -> Slide:
    hands = [
        [h.h3[typed_name(name)], cards.row(hand, t)]
        for name, hand in zip(seats.names, dealt.hands, strict=True)
    ]
    return Slide(
        t("Lay out the deal"),
        do=t("Spread the deck face up, and let everyone pick out their own cards."),
        picture=h.div(".laid-out")[hands],
    )
