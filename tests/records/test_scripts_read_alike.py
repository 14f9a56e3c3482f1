"""Pages without Python read five records and one link. They must agree with Python on each."""

import json
import random
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from copas.records.examples import FINISHED
from copas.records.mistakes import MISTAKES, MistakeQueue
from copas.records.progress import PROGRESS
from copas.records.roster import ROSTER, ROSTER_FORMAT, Roster
from copas.records.rule_set import NOTATION, RULE_SET, RuleSet
from tests.activities.damage import damaged_json
from tests.activities.learn.test_activity import FROZEN, FROZEN_WITH_HELP
from tests.activities.names import BLANK_NAMES
from tests.activities.test_evening import VERSION_1
from tests.records.test_rule_set import FAMILY, FROZEN_LINK_V1, FROZEN_STORED_V1, damaged

JUNK = (None, True, 0, 2, 6, "", "B31.CW", "b051", "b5", " a  b ", "x" * 701, [], [1], {}, {"a": 1})
QUEUE = MistakeQueue({"check/ready-order": "", "drill/trick/1/7": "2026-03-01 1"})
SAMPLES = [
    (PROGRESS, FROZEN[PROGRESS.key]),
    (PROGRESS, FROZEN_WITH_HELP[PROGRESS.key]),
    (RULE_SET, FROZEN_STORED_V1),
    (RULE_SET, RULE_SET.write(RuleSet(own="No talking.\nDealer pays."))[RULE_SET.key]),
    (FINISHED, '{"version":1,"finished":["ducking","a-void-pays"]}'),  # frozen
    (ROSTER, VERSION_1),
    (MISTAKES, MISTAKES.write(QUEUE)[MISTAKES.key]),
]


def read_by_script(format_, texts):
    """Each text as the script would write it again, or None if it refuses it."""
    given = {"format": format_, "texts": texts, "notation": NOTATION, "roster": ROSTER_FORMAT}
    script = Path(__file__).with_name("readers.mjs")
    done = subprocess.run(["node", script], input=json.dumps(given).encode(), capture_output=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(("slot", "sample"), SAMPLES, ids=[slot.key for slot, _ in SAMPLES])
def test_a_script_reads_what_python_reads_and_refuses_the_rest(slot, sample):
    chance = random.Random(1)
    spoilt = (damaged_json(json.loads(sample), chance, JUNK, stop=0.2) for _ in range(600))
    texts = [sample, sample[:-1], *map(json.dumps, spoilt)]
    assert slot.read({slot.key: sample})
    for text, rewritten in zip(texts, read_by_script(slot.key, texts), strict=True):
        value = slot.read({slot.key: text})
        assert (rewritten is None) == (value is None), text
        assert rewritten is None or slot.read({slot.key: rewritten}) == value, text


@pytest.mark.parametrize(
    "link", [FROZEN_LINK_V1, FAMILY.link, RuleSet(own="Não (nunca)!\nIt's so.").link]
)
def test_a_script_opens_the_same_links_to_house_rules(link):
    chance = random.Random(1)
    links = [link, *(link[:cut] for cut in range(1, len(link)))]
    links += [damaged(link, chance) for _ in range(1500)]
    for each, rewritten in zip(links, read_by_script("link", links), strict=True):
        expected = None
        with suppress(ValueError):
            expected = RuleSet.from_link(each).link
        assert rewritten == expected, each


def test_a_script_refuses_the_same_names():
    names = [*BLANK_NAMES, " aNA ", "Ana\u200e", "A\u00adna", "\uff21na", "You", "tu", "Rui"]
    rosters = [Roster(5, names=("Ana", name, "", "Zé", "zé")) for name in names]
    texts = [ROSTER.write(roster)[ROSTER.key] for roster in rosters]
    assert read_by_script("names", texts) == [[*map(bool, each.usable_names)] for each in rosters]
