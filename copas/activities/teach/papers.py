"""Things to print. Each `.paper` fits one page of A4 or Letter."""

import htpy as h

from copas.activities.teach import phrases
from copas.activities.teach.state import TeachingPage
from copas.engine.cards import DECK
from copas.engine.rules import STANDARD
from copas.engine.trick import Trick
from copas.i18n import Translator
from copas.ui import cards
from copas.ui.name_fields import typed_name
from copas.ui.personal import filled, shown_unless
from copas.ui.reader_rules import house_mark, reader_differences, reader_own_words, reader_title
from copas.ui.setting_words import whose_rules
from copas.ui.words import Seats

_ROUNDS_A_SHEET = 20
_CARDS_A_PAGE = 9


def rules_card(state: TeachingPage, t: Translator) -> h.Element:
    players, deck = state.players, state.deck
    trick = Trick.of(["4C", "AH", "JC", "QC", "AD"][:players])
    playing = " ".join([phrases.trick(t), phrases.following(t), phrases.discarding(t)])

    def told(sentence: h.Node, *switches: str) -> h.Node:
        return [house_mark(" ".join(switches), t), sentence]

    sections: list[tuple[str, h.Node]] = [
        (t("Get the deck ready"), h.p[phrases.preparing(deck, players, t)]),
        (
            t("The order of the cards"),
            [h.p[phrases.order(deck, t)], cards.row((card for card in DECK if card.is_copa), t)],
        ),
        (t("Dealing"), h.p[told(phrases.dealing(players, t), "direction")]),
        (
            t("A trick"),
            [
                h.p[playing, " ", told(phrases.limits_on_copas(t), *phrases.LIMITS)],
                cards.trick_row(trick, Seats.numbered(players, t), t),
            ],
        ),
        (t("Count the copas"), h.p[told(phrases.counting(t), *phrases.OTHER_SCORING)]),
        (
            t("All ten copas"),
            h.p[
                told(phrases.all_ten(t), "all_ten"),
                " ",
                told(phrases.sweep(t), "sweep"),
            ],
        ),
        (t("How the game ends"), h.p[told(phrases.bursting(t), "burst_at")]),
    ]
    return h.div(".paper.rules-card", data_deck=deck)[
        _letterhead(state, t),
        h.p(".aim")[phrases.aim(deck, t)],
        [h.section[h.h4[title], body] for title, body in sections],
        reader_own_words(t),
        h.p(".small-print")[whose_rules(t)],
    ]


def blank_sheet(state: TeachingPage, t: Translator) -> h.Element:
    names = (typed_name(filled(f"name:{seat}")) for seat in range(state.players))
    pair = [h.th(scope="col")[t("Copas")], h.th(scope="col")[t("Total")]]
    return h.div(".paper.blank-sheet")[
        _letterhead(state, t),
        h.table[
            h.thead[
                h.tr(".names")[
                    h.th(scope="row")[t("Name")], [h.td(colspan=2)[name] for name in names]
                ],
                h.tr[h.th(scope="col")[t("Round")], pair * state.players],
            ],
            h.tbody[
                [
                    h.tr[h.th(scope="row")[number + 1], [h.td, h.td] * state.players]
                    for number in range(_ROUNDS_A_SHEET)
                ]
            ],
        ],
        h.p[
            t("Each round's copas add up to 10."),
            shown_unless(
                "changed", [" ", t("A player bursts at {n} points.", n=STANDARD.burst_at)]
            ),
            reader_differences(lambda sentence: [" ", sentence], t),
        ],
    ]


def deck_pages(t: Translator) -> list[h.Element]:
    faces = [cards.card(card, t) for card in DECK]
    pages = [faces[at : at + _CARDS_A_PAGE] for at in range(0, len(faces), _CARDS_A_PAGE)]
    backs = [cards.back()] * _CARDS_A_PAGE
    return [h.div(".paper.cut-outs", data_deck="portuguese")[page] for page in (*pages, backs)]


def _letterhead(state: TeachingPage, t: Translator) -> h.Element:
    players = t.plural("{n} player", "{n} players", state.players)
    return h.div(".letterhead")[h.h3(translate="no")["Copas"], h.p[players, " · ", reader_title(t)]]
