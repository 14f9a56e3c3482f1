import random
from typing import get_args, get_type_hints

import pytest

from copas import Rules
from copas.engine.rules import SWITCHES
from copas.i18n import translator
from copas.records.links import BadLink, write_fields
from copas.records.rule_set import RULE_SET, RuleSet
from copas.ui.setting_words import switch_sentence

FAMILY = RuleSet(Rules(burst_at=31, direction="clockwise", sweep=False), "Avó & Cª #1")
FROZEN_LINK_V1 = "rules=b31.cw.nosweep&name=Av%C3%B3%20%26%20C%C2%AA%20%231"
FROZEN_STORED_V1 = '{"version":1,"rules":"b31.cw.nosweep","name":"Av\\u00f3 & C\\u00aa #1"}'


def damaged(text, chance):
    at = chance.randrange(len(text))
    junk = chance.choice([*'{}[]",:&=%.b0\\', "null", "true", "1e999", "%ff", ""])
    return text[:at] + junk + text[at + chance.randint(0, 6) :]


def test_version_1_links_and_stored_rules_still_open():
    assert RuleSet.from_link(FROZEN_LINK_V1) == FAMILY
    assert RULE_SET.read({"copas.rules": FROZEN_STORED_V1}) == FAMILY


def test_rules_round_trip_through_a_link_and_storage():
    assert RuleSet.from_link(write_fields(FAMILY.fields())) == FAMILY
    assert RULE_SET.read(RULE_SET.write(FAMILY)) == FAMILY


@pytest.mark.parametrize(
    "text",
    ["", "[]", '{"version":2,"rules":"std"}', '{"version":true,"rules":"std"}', "[" * 10**5],
    ids=len,
)
def test_unreadable_or_newer_stored_data_reads_as_nothing(text):
    assert RULE_SET.read({"copas.rules": text}) is None


def test_damaged_stored_rules_give_a_value_or_nothing():
    chance = random.Random(1)
    read = [RULE_SET.read({"copas.rules": damaged(FROZEN_STORED_V1, chance)}) for _ in range(2000)]
    assert {type(value) for value in read} == {RuleSet, type(None)}


def test_a_damaged_link_gives_rules_or_a_value_error():
    chance, outcomes = random.Random(1), set()
    for _ in range(2000):
        try:
            outcomes.add(type(RuleSet.from_link(damaged(FROZEN_LINK_V1, chance))))
        except ValueError:
            outcomes.add(ValueError)
    assert outcomes == {RuleSet, ValueError}


def test_an_oversized_link_is_refused():
    with pytest.raises(BadLink, match="at most 4000"):
        RuleSet.from_link("name=" + "a" * 4000)


def test_a_stored_name_of_endless_accents_is_refused():
    stored = FROZEN_STORED_V1.replace("Av", "Av" + "\u0301\u0316" * 100_000)
    assert RULE_SET.is_damaged({"copas.rules": stored})


@pytest.mark.parametrize("name", SWITCHES)
def test_each_value_of_a_switch_has_its_type_its_notation_and_a_sentence_of_its_own(name):
    values = SWITCHES[name].values
    typed = get_args(get_type_hints(Rules)[name])
    assert typed in ((), values)
    for value in values:
        rule_set = RuleSet(Rules(**{name: value}))
        assert RuleSet.from_link(rule_set.link) == rule_set
    assert len({switch_sentence(name, value, translator("en")) for value in values}) == len(values)
