"""Chooses between the editor and the answer, and adds the rules in force and the ways to share."""

import htpy as h

from copas.activities.settle.answer import best_answer, trick_answer
from copas.activities.settle.editor import editor, obstacle_text
from copas.activities.settle.entry import TableTooFull
from copas.activities.settle.ruling import Analysis, Obstacle
from copas.activities.settle.state import SettlePage
from copas.engine.errors import BadDeal, BadRules
from copas.engine.rules import BURST_RANGE
from copas.engine.trick import Trick
from copas.i18n import Translator
from copas.records.links import for_anyone
from copas.ui import controls
from copas.ui.bad_links import bad_link_notice
from copas.ui.embed_code import embed_code
from copas.ui.house_rules import rule_set_note

_EMBED_HEIGHTS = {"trick": 540, "best": 860}


def view(state: SettlePage, t: Translator) -> h.Node:
    key = "answer" if state.is_settled else "editor"
    deck, has_pad = state.roster.deck or None, any(state.roster.names)
    return [
        controls.notice(_limit_exceeded(state.link_error, t), "warning")
        or bad_link_notice(state.bad_link, t),
        h.div(".stack", data_key=key, data_screen=True, data_deck=deck)[_screen(state, t)],
        has_pad and h.p[h.a(href="score.html")[t("Back to the pad")]],
    ]


def _limit_exceeded(error: ValueError | None, t: Translator) -> str:
    """Which limit a link breaks. Empty if it is merely damaged."""
    match error:
        case BadDeal(fault="players"):
            return t("We couldn't open this link: Copas is for 3, 4 or 5 players.")
        case BadDeal(fault="removed_card"):
            return t("We couldn't open this link: three players play without the two of clubs.")
        case TableTooFull(most=most):
            return t(
                "We couldn't open this link: it has too many cards on the table. The limit is {n}.",
                n=most,
            )
        case BadRules(field="burst_at"):
            return t(
                "We couldn't open this link: the total that ends the game must be from {least}"
                " to {most}.",
                least=BURST_RANGE[0],
                most=BURST_RANGE[-1],
            )
    return ""


def _screen(state: SettlePage, t: Translator) -> h.Node:
    ruling, seats = state.ruling, state.seats(t)
    if isinstance(ruling, Trick):
        return trick_answer(ruling, seats, t, _footer(state, t))
    if isinstance(ruling, Analysis):
        return best_answer(ruling, seats, t, _rules(state, t), _footer(state, t))
    if not state.embedded:
        return [editor(state, t), _rules(state, t)]
    if isinstance(ruling, Obstacle):
        return [controls.notice(obstacle_text(ruling, state, t), "warning"), _footer(state, t)]
    return [h.p[t("There are no cards to show here yet.")], _footer(state, t)]


def _rules(state: SettlePage, t: Translator) -> h.Node:
    """Only for a position: no house rule changes who takes a trick."""
    if state.entry.ask == "trick":
        return None
    notes = [rule_set_note(state.rule_set, t)]
    if state.embedded:
        return notes
    if state.own_rules_damaged:
        text = t("We can't read your saved house rules, so they aren't applied.")
        notes.append(controls.notice(text, "warning"))
    if state.rule_set != state.own_rules:
        text = t("This position came with different rules from your table's.")
        switch = controls.button(t("Use my table's rules"), "own-rules")
        notes.append(controls.notice([h.p[text], controls.bar(switch)]))
    return notes


def _footer(state: SettlePage, t: Translator) -> h.Node:
    if state.embedded:
        address = _address(state, "settle", t)
        return h.p[h.a(href=address, target="_blank", rel="noopener")[t("Open in Copas")]]
    buttons = controls.bar(
        controls.button(t("Change the cards"), "edit"),
        controls.button(t("Clear"), "clear"),
        state.site and controls.copy_link(for_anyone("settle", state.link, state.site), t),
    )
    title, height = t("Copas: an argument settled"), _EMBED_HEIGHTS[state.entry.ask]
    return [buttons, state.site and embed_code(_address(state, "embed", t), title, height, t)]


def _address(state: SettlePage, page: str, t: Translator) -> str:
    folder = f"{state.site}{t.language.code}/" if state.site else ""
    return f"{folder}{page}.html" + (f"#{state.link}" if state.link else "")
