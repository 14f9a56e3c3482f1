"""The form, the link that shares it, and the offer that such a link makes."""

import htpy as h

from copas.activities.house_rules.state import State, write_link
from copas.activities.parts import controls
from copas.activities.parts.links import bad_link_message
from copas.activities.parts.rule_set import (
    MAX_SET_NAME_LENGTH,
    SWITCH_SENTENCES,
    RuleSet,
    differences,
    rule_set_title,
)
from copas.engine.rules import BURST_RANGE, CHOICES, STANDARD
from copas.i18n import Translator, mark

# Each switch's heading, and the sentence for its standard value.
_SWITCHES = {
    "direction": (mark("Direction of play"), mark("Dealing and play run anticlockwise.")),
    "copas_lead": (mark("Leading copas"), mark("A copa may be led at any time.")),
    "first_trick_copas": (mark("The first trick"), mark("Copas may be played on the first trick.")),
    "all_ten": (mark("Taking all ten copas"), mark("All ten copas bring a bonus round.")),
    "sweep": (
        mark("Taking every trick"),
        mark("Taking every trick costs each other player 10 points."),
    ),
}


def house_rules_view(state: State, t: Translator) -> h.Node:
    return h.div(".house-rules.stack")[
        controls.notice(state.bad_link and bad_link_message(state.bad_link, t), "wrong"),
        _offer(state.offered, state.mine, t) if state.offered else None,
        h.form(
            method="dialog",
            data_key=state.form_key,
            data_action="set",
            data_on_input="type",
            data_on_change="set",
            autocomplete="off",
        )[
            _limit_field(state, t),
            [_switch_field(switch, state.mine, t) for switch in CHOICES],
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
        controls.bar(controls.copy_link(f"#{write_link(mine)}", t, t("Copy a link to mine first"))),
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


def _limit_field(state: State, t: Translator) -> h.Node:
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
        h.label(for_="burst-at")[t("Points at which a player bursts")],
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


def _switch_field(switch: str, mine: RuleSet, t: Translator) -> h.Node:
    heading, standard = _SWITCHES[switch]
    default, *others = CHOICES[switch]
    labels: dict[str | bool, h.Node] = {
        default: [t(standard), " ", h.span(".muted")[t("(standard)")]],
        **{value: t(SWITCH_SENTENCES[switch, value]) for value in others},
    }
    chosen = getattr(mine.rules, switch)
    choices = [
        h.label(".choice")[
            h.input(type="radio", name=switch, value=str(value), checked=value == chosen),
            h.span[label],
        ]
        for value, label in labels.items()
    ]
    return h.fieldset[h.legend[t(heading)], choices]


def _name_field(state: State, t: Translator) -> h.Node:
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


def _outcome(state: State, t: Translator) -> h.Node:
    link = f"#{write_link(state.mine)}"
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
