"""The form, the link that shares it, and the offer that such a link makes."""

import htpy as h

from copas.activities.house_rules.state import RulesForm
from copas.activities.parts import controls
from copas.activities.parts.links import bad_link_notice
from copas.activities.parts.rule_set import (
    RuleSet,
    differences,
    rule_set_title,
)
from copas.activities.parts.setting_words import SWITCH_WORDS
from copas.activities.parts.switches import switch_choices
from copas.engine.names import MAX_SET_NAME_LENGTH
from copas.engine.rules import BURST_RANGE, STANDARD, SWITCHES
from copas.i18n import Translator


def house_rules_view(state: RulesForm, t: Translator) -> h.Node:
    return h.div(".house-rules.stack")[
        bad_link_notice(state.bad_link, t),
        _offer(state.offered, state.mine, t) if state.offered else None,
        h.form(
            method="dialog",
            data_key=state.form_key,
            data_action="set",
            data_on_input="type",
            data_on_change="set",
            autocomplete="off",
        )[
            [_switch_field(name, state, t) for name in SWITCHES],
            _name_field(state, t),
        ],
        _outcome(state, t),
    ]


def _offer(offered: RuleSet, mine: RuleSet, t: Translator) -> h.Node:
    if offered == mine:
        return controls.notice(t("You are already using the rules in this link."), "right")
    replaces = mine != RuleSet() and [
        h.p[t("They would replace the rules that you have now:")],
        _summary(mine, t),
        controls.bar(controls.copy_link(f"#{mine.link}", t, t("Copy a link to mine first"))),
    ]
    return h.div(".notice.warning.stack", data_key="offer", data_focus="now")[
        h.h2[t("This link brings a set of rules")],
        _summary(offered, t),
        replaces,
        controls.bar(
            controls.button(t("Use these rules"), "adopt", primary=True),
            controls.button(t("Keep mine"), "decline"),
        ),
    ]


def _summary(rule_set: RuleSet, t: Translator) -> h.Node:
    sentences = differences(rule_set.rules, t) or [t("Nothing differs from the standard game.")]
    return h.div[h.b[rule_set_title(rule_set, t)], h.ul[[h.li[each] for each in sentences]]]


def _limit_field(heading: str, state: RulesForm, t: Translator) -> h.Node:
    span = {"lowest": BURST_RANGE[0], "highest": BURST_RANGE[-1]}
    if state.limit_refused:
        note = controls.notice(
            t(
                "The limit must be a whole number from {lowest} to {highest}, so it stays at {n}.",
                n=state.mine.rules.burst_at,
                **span,
            ),
            "wrong",
        )
    else:
        note = h.span(".muted")[
            t("From {lowest} to {highest}. The standard is {n}.", n=STANDARD.burst_at, **span)
        ]
    return h.div(".entry")[
        h.label(for_="burst-at")[heading],
        h.input(
            "#burst-at",
            type="text",
            inputmode="numeric",
            name="burst_at",
            value=state.typed_limit,
            size=5,
            aria_invalid=controls.flag(state.limit_refused),
            aria_describedby="burst-at-note",
        ),
        h.div("#burst-at-note")[note],
    ]


def _switch_field(name: str, state: RulesForm, t: Translator) -> h.Node:
    if SWITCHES[name].is_number:
        return _limit_field(t(SWITCH_WORDS[name].heading), state, t)
    return switch_choices(name, state.mine.rules, t)


def _name_field(state: RulesForm, t: Translator) -> h.Node:
    return h.div(".entry")[
        h.label(for_="set-name")[t("A name for these rules, if you like")],
        h.input(
            "#set-name",
            type="text",
            name="name",
            value=state.typed_name,
            maxlength=MAX_SET_NAME_LENGTH,
        ),
    ]


def _outcome(state: RulesForm, t: Translator) -> h.Node:
    link = f"#{state.mine.link}"
    address = f"{state.site}{t.language.code}/house-rules.html{link}" if state.site else link
    undo = state.replaced is not None and controls.button(t("Undo"), "undo")
    reset = state.mine != RuleSet() and controls.button(t("Back to the standard rules"), "standard")
    key = "replaced" if state.replaced else "edited"
    return h.div(".outcome.stack", data_key=key, data_focus="now" if state.replaced else True)[
        h.h2[t("Your table's rules")],
        h.div(data_say=True)[_summary(state.mine, t)],
        h.p(".muted")[
            t(
                "Changes are saved in this browser as you make them. New games, the score pad, the"
                " teaching script and the printed card follow them. Send this link to share them:"
            )
        ],
        h.p(".address", translate="no")[h.a(href=link)[address]],
        controls.bar(controls.copy_link(address, t), reset, undo),
    ]
