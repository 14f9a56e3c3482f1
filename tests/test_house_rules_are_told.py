"""Wherever the game is told, each house rule must change the telling. A new one joins in."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from copas import Rules
from copas.engine.rules import SWITCHES
from copas.i18n import LANGUAGES, translator
from copas.records.rule_set import RULE_SET, RuleSet
from copas.site.figures.glance import game_at_a_glance
from copas.site.translation import site_translator
from copas.ui.setting_words import switch_sentence
from tests.activities.reader import Reader, text_of
from tests.activities.scripts import personalised

DOCS = Path(__file__).parent.parent / "docs"
# Of a number's many values, one is enough.
SETTINGS = [
    (name, value)
    for name, switch in SWITCHES.items()
    for value in list(switch.words)[: 1 if switch.is_number else None]
]
every_setting = pytest.mark.parametrize(("name", "value"), SETTINGS)
every_language = pytest.mark.parametrize("code", [language.code for language in LANGUAGES])


def teacher(screen, rules, code):
    stored = RULE_SET.write(RuleSet(rules))
    return Reader("teach", f"4-french/{screen}", language=code, stored=stored)


def told(html, selector):
    """Without the marks and the note that merely say that some rule differs."""
    page = BeautifulSoup(html, "html.parser")
    for mark in page.select(".house-mark, .letterhead"):
        mark.extract()
    return " ".join(map(text_of, page.select(selector)))


def script(rules, code):
    reader, said = teacher("script", rules, code), []
    while reader.state.screen == "script":
        said.append(told(reader.html, ".say"))
        reader.send("next")
    return said


def card(rules, code):
    return told(teacher("card", rules, code).html, ".rules-card")


def glance(rules, code):
    facts = teacher("card", rules, code).frame["facts"]
    html = str(game_at_a_glance(site_translator(translator(code).language.locale)))
    return told(personalised({"html": html, "facts": facts}), ".glance p")


@every_language
@every_setting
@pytest.mark.parametrize("telling", [script, card, glance])
def test_each_setting_is_told_unlike_the_standard_game_and_its_other_settings(
    telling, name, value, code
):
    rules = Rules(**{name: value})
    others = [each for other, each in SETTINGS if other == name and each != value]
    for other in (SWITCHES[name].standard, *others):
        assert telling(rules, code) != telling(replace(rules, **{name: other}), code)


@every_setting
def test_the_blank_sheet_names_each_setting(name, value):
    sheet = teacher("sheet", Rules(**{name: value}), "en")
    assert switch_sentence(name, value, translator("en")) in sheet.text


@every_setting
def test_the_rules_page_has_a_passage_for_each_setting(name, value):
    source = (DOCS / "rules.md").read_text("utf-8")
    if SWITCHES[name].is_number:
        assert f"[{SWITCHES[name].standard}]{{.limit}}" in source
        assert not re.search(rf"(?<!\[)\b{SWITCHES[name].standard}\b", source)
    else:
        word = SWITCHES[name].words[value]
        assert re.search(rf"\{{copas-if\}}.*\b{word}\b", source), f"add {{copas-if}} {word}"
