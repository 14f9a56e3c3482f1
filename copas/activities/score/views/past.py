"""The games that have been put away."""

import htpy as h

from copas.activities.parts import controls, narration
from copas.activities.parts.rule_set import rule_set_title
from copas.activities.parts.words import Seats
from copas.activities.score.pad import rule_set_of
from copas.activities.score.state import PadState
from copas.activities.score.views import messages
from copas.i18n import Translator
from copas.sheets.game import WrittenGame


def past_view(state: PadState, t: Translator) -> h.Node:
    games = [
        h.li(".stack", data_key=f"{at}/{len(state.pad.past)}")[
            _summary(game, at, t), _confirmation(at, t) if at == state.doomed else _buttons(at, t)
        ]
        for at, game in enumerate(state.pad.past)
    ]
    return h.div(".score.past.stack", data_key="past")[
        h.div(".heading", data_focus="now")[
            h.h2[t("Past games")], controls.button(t("Back to the pad"), "back", data_focus=True)
        ],
        messages.problem(state, t),
        h.ul(".stack")[games] if games else controls.notice(t("There are no past games.")),
    ]


def _summary(game: WrittenGame, at: int, t: Translator) -> h.Node:
    sheet = game.sheet
    facts = [
        game.started.isoformat() if game.started else "",
        t.plural("{n} round", "{n} rounds", len(sheet.rounds)),
        rule_set_title(rule_set_of(game), t),
    ]
    totals = zip(game.players, sheet.totals, strict=True)
    result = narration.game_result(sheet, Seats(game.players), t)
    return h.div(id=_summary_id(at))[
        h.p(".muted")[" · ".join(map(str, filter(None, facts)))],
        h.p(".totals")[[h.span[h.bdi[name], " ", h.b[total], " "] for name, total in totals]],
        h.p[" ".join(result) or t("Nobody has burst yet.")],
    ]


def _buttons(at: int, t: Translator) -> h.Node:
    return controls.bar(
        controls.button(t("Open this game"), "open", at, aria_describedby=_summary_id(at)),
        controls.button(t("Delete"), "ask-delete", at, aria_describedby=_summary_id(at)),
    )


def _confirmation(at: int, t: Translator) -> h.Node:
    answers = controls.bar(
        controls.button(t("Keep it"), "keep", data_focus="now"),
        controls.button(t("Delete for good"), "delete", at),
    )
    return controls.notice(
        [h.p[t("Delete this game? It cannot be brought back.")], answers], "wrong"
    )


def _summary_id(at: int) -> str:
    return f"past-game-{at}"
