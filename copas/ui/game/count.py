"""The table at the end of a round: the copas come out of each pile, and then the points."""

from collections.abc import Sequence
from typing import Final

import htpy as h

from copas.engine.cards import SUITS, Cards
from copas.engine.scoresheet import Scoresheet
from copas.engine.scoring import PENALTY
from copas.i18n import Translator
from copas.ui import cards
from copas.ui.game.highlights import Highlight
from copas.ui.html_cache import cached_html, joined
from copas.ui.portraits import portrait, portrait_of
from copas.ui.words import Seats, copas_count

_CONFETTI: Final = h.div(".confetti")[[cards.suit_sign(suit) for suit in SUITS] * 3]


def counted_table(
    sheet: Scoresheet,
    piles: Sequence[Cards],
    seats: Seats,
    title: h.Element,
    highlights: Sequence[Highlight],
    t: Translator,
) -> h.Element:
    main = highlights[0] if highlights else None
    is_win = main is not None and main.kind == "win"
    headline = h.div(".headline")[
        main and h.div(".hero")[portrait(portrait_of(main.seat, seats), crowned=is_win)],
        h.div[title, (h.p[each.sentence] for each in highlights)],
    ]
    rows = (_row(seat, sheet, pile, seats, t) for seat, pile in enumerate(piles))
    scores = h.table(".scores")[_headings(t), h.tbody[rows]]
    cheer = is_win and _CONFETTI
    felt = h.div(".felt", data_moment=main.kind if main else "count")[headline, scores, cheer]
    return h.div(".cloth")[h.div(".table")[felt]]


@cached_html
def _headings(t: Translator) -> h.Node:
    headings = (t("Player"), t("Copas taken"), t("Points"), t("Total"))
    return h.thead[h.tr[(h.th(scope="col")[heading] for heading in headings)]]


@cached_html
def _player(face: str, name: str) -> h.Node:
    return h.th(scope="row")[portrait(face), h.span(".name")[name]]


def _row(seat: int, sheet: Scoresheet, pile: Cards, seats: Seats, t: Translator) -> h.Element:
    line = sheet.rounds[-1]
    erased = line.reasons[seat] == "bonus_erased" and h.s(aria_hidden="true")[PENALTY]
    points = h.small[t("pending")] if seat == line.pending else f"+{line.points[seat]}"
    looks = {"won": seat in sheet.winners, "lost": seat in sheet.burst}
    cells: list[h.Node] = [
        _player(portrait_of(seat, seats), seats.label(seat, t)),
        _counted_out(pile, sum(line.copas[:seat]), t),
        h.td(".points")[h.span[erased, points]],
        h.td[h.b[line.totals[seat]]],
    ]
    return h.tr(class_=looks)[joined(cells)]


@cached_html
def _counted_out(pile: Cards, before: int, t: Translator) -> h.Node:
    """`before` copas are counted out of other piles first."""
    copas = [card for card in pile if card.is_copa]
    return h.td[
        h.div(".counted-out", role="img", aria_label=copas_count(len(copas), t))[
            h.span(".rest")[bool(pile) and cards.back()],
            (
                h.span(".slot", data_order=order)[cards.card(card, t)]
                for order, card in enumerate(copas, before)
            ),
        ]
    ]
