"""What makes a page tell the reader's own game: its heading, and the passages that vary."""

from typing import Final

import htpy as h
from docutils import nodes
from sphinx.util.docutils import SphinxDirective
from sphinx.writers.html5 import HTML5Translator

from copas.engine.notation import read_rules
from copas.formulas import LINK, by, when
from copas.hosts.prerender import with_formulas
from copas.i18n import Translator
from copas.records.rule_set import (
    RULE_SET,
    RuleSet,
    are_same,
    as_stored,
    is_plain,
    link_to,
    setting,
)
from copas.site.figures.picture import ScriptedNode
from copas.site.translation import site_translator
from copas.ui import controls
from copas.ui.any_rules import AS_LINKED, AS_STORED
from copas.ui.bad_links import bad_link_message
from copas.ui.house_rules import rule_set_title, what_differs

# Whose rules are on show, as `rules.js` tells it.
_SHOWING: Final = ("own", "offered", "replacing", "standard")
# These follow the rules that are stored, so they would not know of those in a link.
_FOLLOWERS: Final = ("teach", "score", "settle", "play", "together", "learn", "house-rules")


class Rulebook(SphinxDirective):
    """`{copas-rulebook}`: names the rules that the reader has, or that the link brings."""

    def run(self) -> list[nodes.Node]:
        t = site_translator(self.config.language)
        unreadable = t(
            "The house rules saved in this browser can't be read, so these are the standard ones."
        )
        content = {
            "key": RULE_SET.key,
            "linked": as_stored(AS_LINKED),
            "stored": when(are_same(AS_STORED, RuleSet()), "", as_stored(AS_STORED)),
            "notation": AS_STORED.notation,
            "limit": setting(AS_STORED, "burst_at"),
            "heading": by(LINK, _SHOWING, lambda showing: _heading(showing, t)),
            "question": by(LINK, _SHOWING, lambda showing: _question(showing, t)),
            "followers": ",".join(f'a[href$="{page}.html"]' for page in _FOLLOWERS),
            "badLink": str(controls.notice(bad_link_message("", t), "warning")),
            "unreadable": str(controls.notice(unreadable, "warning")),
            "unsaved": str(
                controls.notice(
                    t("This browser's storage is blocked or full, so nothing here will be saved."),
                    "warning",
                )
            ),
        }
        place = h.div(".copas.rulebook", data_rulebook=with_formulas(content), aria_live="polite")
        asking = h.div(".copas")[h.dialog(".rules-question", aria_labelledby="rules-question")]
        return [ScriptedNode("", str(h.fragment[place, asking]), format="html")]


def _button(label: str, does: str, *, primary: bool = False) -> h.Element:
    key = "switch" if does in ("standard", "table") else does
    return h.button(
        class_=["button", {"primary": primary}], type="button", data_does=does, data_key=key
    )[label]


def _way_to_use(showing: str, t: Translator) -> h.Element:
    if showing == "offered":
        return _button(t("Use these rules"), "adopt", primary=True)
    # Rules that the reader already has are replaced only where there is an Undo.
    form = f"house-rules.html#{link_to(AS_STORED)}"
    if showing == "replacing":
        return controls.link_button(t("Use these rules"), form, primary=True)
    return controls.link_button(t("Change"), form)


def _question(showing: str, t: Translator) -> h.Node:
    """For a reader who leaves a link's rules, without having taken them, for a page that would."""
    if showing not in ("offered", "replacing"):
        return None
    without = t("Go on with the standard rules") if showing == "offered" else t("Keep mine")
    question = h.div(".stack")[
        h.p("#rules-question.title")[t("Take these rules with you?")],
        h.p[h.b[rule_set_title(AS_STORED, t)]],
        h.p[t("If you use them, they apply to teaching, the score pad and new games.")],
        controls.bar(
            _way_to_use(showing, t), _button(without, "leave"), _button(t("Cancel"), "stay")
        ),
    ]
    return when(is_plain(AS_STORED), None, question) if showing == "offered" else question


def _heading(showing: str, t: Translator) -> h.Element:
    title = rule_set_title(AS_STORED, t)
    if showing == "standard":
        back = _button(t("Back to your rules ({title})", title=title), "table")
        return h.div(".cover.standard")[h.p[t("These are the standard rules.")], controls.bar(back)]
    plain = is_plain(AS_STORED)
    return h.div(".cover")[
        h.p(".title")[title],
        when(plain, h.p[t("Nothing differs from the standard game.")], None),
        what_differs(AS_STORED, t),
        controls.bar(
            when(plain, None, _button(t("Show the standard rules"), "standard")),
            _way_to_use(showing, t),
            _button(t("Print as a booklet"), "print"),
        ),
    ]


class VariantNode(nodes.General, nodes.Element):
    """Shown with any of its `words` in the reader's rules or, if `unless`, with none."""


class Variant(SphinxDirective):
    """`{copas-if} plain pay` and `{copas-unless} plain pay`, in the engine's notation."""

    required_arguments = 1
    final_argument_whitespace = has_content = True

    def run(self) -> list[nodes.Node]:
        words, unless = self.arguments[0].split(), self.name.endswith("unless")
        try:
            for word in words:
                read_rules(word)
        except ValueError as error:
            raise self.error(f"{self.name}: {error}") from error
        return [VariantNode("", *self.parse_content_to_nodes(), words=words, unless=unless)]


def open_variant(writer: HTML5Translator, node: VariantNode) -> None:
    words, t = " ".join(node["words"]), site_translator(writer.config.language)
    if node["unless"]:
        writer.body.append(f'<div data-unless="{words}">')
    else:
        mark = h.span(".house-mark")[t("House rule")]
        writer.body.append(f'<div data-if="{words}" hidden>{mark}')


def close_variant(writer: HTML5Translator, node: VariantNode) -> None:
    writer.body.append("</div>")
