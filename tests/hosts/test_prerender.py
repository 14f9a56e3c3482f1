"""With no Python, the build's files and their script must answer exactly as the live activity."""

import json
import random
import re
import subprocess
from html import unescape
from pathlib import Path

import htpy as h
import pytest
from bs4 import BeautifulSoup

from copas import Rules, activities
from copas.activities.base import Activity
from copas.activities.examples.catalogue import example_files
from copas.engine.cards import DECKS
from copas.engine.rules import BURST_RANGE
from copas.exercises.course.course import FIRST_PART, HEARTS_PART, course
from copas.hosts import prerender
from copas.i18n import translator
from copas.records.examples import FINISHED
from copas.records.links import write_fields
from copas.records.progress import PROGRESS, Progress
from copas.records.roster import NAME_FIELDS, ROSTER, Roster
from copas.records.rule_set import RULE_SET, RuleSet
from tests.activities.reader import SITE, Reader
from tests.bots.positions import CHOICES
from tests.each_language import EACH_LANGUAGE

NAMES = ("", "Os Silva", "<b>\"{x}\" & 'y'</b>", "São João (2)+", "$& \\ 😀", "x" * 40)
PEOPLE = (*NAMES, "Rui", " Inês ")
SHORT_STEPS = [*course().part_steps(FIRST_PART), *course().part_steps(HEARTS_PART)]


@pytest.fixture
def without_python(site):
    script = Path(__file__).with_name("replay.mjs")

    def replay(name, code, visits):
        page = BeautifulSoup((site / code / f"{name}.html").read_text("utf-8"), "html.parser")
        settings = json.loads(page.select_one("[data-settings]")["data-settings"])
        settings |= {"frames": f"{site / code / settings['frames']}/", "site": SITE}
        given = json.dumps({"activity": name, "settings": settings, "visits": visits})
        done = subprocess.run(["node", script], input=given, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return replay


def any_rule_set(chance):
    if chance.random() < 0.3:
        return RuleSet(name=chance.choice(NAMES))
    switches = {field: chance.choice(values) for field, values in CHOICES.items()}
    burst_at = chance.choice([51, chance.choice(BURST_RANGE)])
    return RuleSet(Rules(burst_at=burst_at, **switches), chance.choice(NAMES))


def any_stored(chance):
    share = chance.choice([0, 0.3, 0.9, 1])
    done = [step for step in course().steps.values() if chance.random() < share]
    missed = tuple(sorted(step.id for step in done if step.review and chance.random() < 0.2))
    stars = {step.id: chance.randint(1, 3) for step in done} | {"from-a-later-release": 2}
    last = chance.choice([*stars])
    return {
        **(PROGRESS.write(Progress(stars, missed, last)) if done else {}),
        **(RULE_SET.write(any_rule_set(chance)) if chance.random() < 0.6 else {}),
    }


def any_table(chance):
    names = tuple(chance.choice(PEOPLE) for _ in NAME_FIELDS)
    roster = Roster(chance.randint(3, 5), chance.choice(["", *DECKS]), names)
    known = ROSTER.write(roster) if chance.random() < 0.8 else {}
    return RULE_SET.write(any_rule_set(chance)) | known


def wander(name, code, link, stored, chance, moves):
    """Random taps and links on the live activity, for as long as the build should know them."""
    requests = [{"visit": {"link": link}, "stored": stored}]
    reader = Reader(name, link, language=code, stored=dict(stored))
    expected = []
    while len(expected) < moves:
        if expected:
            reader.ask(**requests[-1])
        if reader.session.activity.needs_python(reader.state):
            return requests, [*expected, "Python"]
        expected.append({"marks": [], **reader.frame})
        html = reader.html
        actions = prerender.offered_actions(html) + prerender.offered_actions(html, "data-auto")
        links = [unescape(found) for found in re.findall('href="#([^"]*)', html)]
        if 'data-on-input="names"' in html and chance.random() < 0.5:
            typed = {field: chance.choice(PEOPLE) for field in NAME_FIELDS[:3]}
            action = {"name": "names", "value": "", "fields": typed}
            requests.append({"action": action})
        elif actions and name != "teach" and chance.random() < 0.97:
            requests.append({"action": vars(chance.choice(actions))})
        else:
            requests.append({"follow": chance.choice(links)})
    return requests[:-1], expected


def assert_alike(visits, answers):
    for (requests, expected), got in zip(visits, answers, strict=True):
        for at, (live, built) in enumerate(zip(expected, got, strict=True)):
            assert built == live, requests[: at + 1]


@pytest.mark.parametrize("code", EACH_LANGUAGE)
def test_the_course_is_the_same_for_any_taps_progress_and_house_rules(without_python, code):
    chance = random.Random(code)
    links = [step.link for step in SHORT_STEPS]
    links += [lesson.end_link for lesson in course().lessons.values()]
    links += [
        "",
        "",
        "",
        "",
        "ready",
        "discard",
        "cards/ready-dodge",
        "nowhere",
        "x/done",
        *("_table", "Aim", "aim.", "a/b/c", "a/b/discard"),
    ]
    links += [write_fields(any_rule_set(chance).fields()) for _ in range(12)]
    visits = [wander("learn", code, link, any_stored(chance), chance, 25) for link in links]
    assert sum(len(expected) for _, expected in visits) > 600
    assert_alike(visits, without_python("learn", code, [requests for requests, _ in visits]))


@pytest.mark.parametrize("code", EACH_LANGUAGE)
def test_the_teaching_kit_is_the_same_for_any_names_and_house_rules(without_python, code):
    chance = random.Random(code)
    links = [
        link
        for link in activities.load("teach").prerender_routes()
        if not link.endswith("script/11")
    ]
    links += [""] * 20
    visits = [wander("teach", code, link, any_table(chance), chance, 3) for link in links]
    assert_alike(visits, without_python("teach", code, [requests for requests, _ in visits]))


def test_the_examples_are_the_same_for_any_taps(without_python):
    chance = random.Random(1)
    links = ["", "nothing", "ducking/99", *example_files()]
    links += chance.sample(list(activities.load("examples").prerender_routes()), 60)
    finished = FINISHED.write(("ducking", "from-a-later-release"))
    visits = [wander("examples", "pt", link, finished, chance, 25) for link in links]
    assert sum(len(expected) for _, expected in visits) > 600
    assert_alike(visits, without_python("examples", "pt", [requests for requests, _ in visits]))


@pytest.mark.parametrize(
    ("link", "stored"),
    [
        ("", {"copas.course": "{"}),
        ("", {"copas.course": "null"}),
        ("discard", {"copas.course": '{"version":2,"stars":{},"missed":[],"last":""}'}),
        ("discard", {"copas.course": '{"version":1,"stars":{"discard":9},"missed":[],"last":""}'}),
        ("discard", {"copas.rules": '{"version":1,"rules":"b5","name":""}'}),
        *((link, {}) for link in ("rules=zz", "rules=b31.b41", "rules=cw.", "rules=", "name=x")),
        *((f"rules=cw&{rest}", {}) for rest in ("rules=b31", "name=%ff", "v=2", "x")),
        ("rules=cw&name=" + "x" * 41, {}),
        ("x" * 4001, {}),
        ("first-round/3S", {}),
    ],
    ids=lambda value: str(value)[:40],
)
def test_what_the_build_did_not_foresee_is_left_to_python(without_python, link, stored):
    request = {"visit": {"link": link}, "stored": stored}
    assert without_python("learn", "en", [[request]]) == [["Python"]]


@pytest.mark.parametrize("name", ["learn", "teach"])
def test_blocked_storage_gets_the_same_note(without_python, name):
    [[built]] = without_python(name, "pt", [[{"visit": {"link": ""}, "canStore": False}]])
    reader = Reader(name, language="pt")
    reader.ask(canStore=False)
    assert "notice warning" in built["html"]
    assert built["html"] == reader.frame["html"]


class Endless(Activity):
    def start(self, visit):
        return 0

    def act(self, state, action):
        return state + 1

    def view(self, state, t):
        return h.button(data_action="add")[state]

    def link(self, state):
        return "count"

    def prerender_routes(self):
        return ["count"]

    def needs_python(self, state):
        return False


def test_a_link_with_too_many_pictures_stops_the_build_by_name(monkeypatch):
    monkeypatch.setattr(activities, "load", lambda name: Endless())
    with pytest.raises(ValueError, match="count has over 250 pictures"):
        prerender.files("endless", translator("en"))
