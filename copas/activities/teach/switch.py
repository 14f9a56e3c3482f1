"""Which rules are being taught, and the one tap between the table's and the standard ones."""

from dataclasses import replace

import htpy as h

from copas.activities.teach.state import TeachingPage
from copas.formulas import when
from copas.i18n import Translator
from copas.records.rule_set import is_plain
from copas.ui import controls
from copas.ui.house_rules import rule_set_note


def rules_switch(state: TeachingPage, t: Translator) -> h.Node:
    other = f"#{replace(state, standard=not state.standard).link}"
    if state.standard:
        back = t("Back to your rules")
        parts: h.Node = [h.p[t("These are the standard rules.")], controls.link_button(back, other)]
    else:
        away = controls.link_button(t("Show the standard rules"), other)
        parts = [rule_set_note(state.stored, t), away]
    return when(is_plain(state.stored), None, h.div(".rules-switch")[parts])
