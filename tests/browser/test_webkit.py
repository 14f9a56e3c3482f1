"""A newcomer's evening in Safari's engine: the short course, a drill, a round and the pad."""

import pytest

from copas.exercises.course.course import FIRST_PART, course
from copas.exercises.ending.question import PlayEnding
from copas.records.play.saved_game import SAVED_GAME
from copas.records.play.settings import SETTINGS, PlaySettings
from tests.browser.harness import serving
from tests.browser.webkit import running_webkit, watched_copy
from tests.server.club import new_club

pytestmark = pytest.mark.release

START = "form[data-action=start] .button.primary"
NEXT = "[data-action=next]"
LEGAL_CARD = ".hand button.card:not(.dim)"


@pytest.fixture(scope="module")
def site_url(site, tmp_path_factory):
    with serving(watched_copy(site, tmp_path_factory.mktemp("watched"))) as address:
        yield address


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    with running_webkit(tmp_path_factory.mktemp("webkit")) as running:
        yield running


@pytest.fixture
def webkit(window):
    yield window
    faults = window.take_faults()
    assert not faults, faults


def solve(webkit, step):
    webkit.find(f'[data-key="{step.id}"]')
    if step.is_whole_round:
        for _ in range(10):
            webkit.click(LEGAL_CARD)
            webkit.click("button[data-action=gather]")
        return
    question = step.question
    if isinstance(question, PlayEnding):
        card = question.ending.right_cards(question.ending.start)[0]
        webkit.click(f'button[data-card="{card}"]')
        return
    for option in question.solution:
        webkit.click(f'[data-action=answer][data-value="{option}"]')
    if webkit.count("[data-action=check]"):
        webkit.click("[data-action=check]")


def test_the_short_course_is_finished(webkit, site_url):
    lessons = course().part(FIRST_PART)
    webkit.open(f"{site_url}pt/learn.html")
    webkit.click(f'a[data-step="{lessons[0].steps[0].id}"]')
    for lesson in lessons:
        for step in lesson.steps:
            solve(webkit, step)
            webkit.find(".notice.right")
            webkit.click(NEXT)
        if lesson is not lessons[-1]:
            webkit.click(NEXT)
    webkit.open(f"{site_url}ia/learn.html")
    steps = sum(len(lesson.steps) for lesson in lessons)
    webkit.wait_until(lambda: webkit.count("a[data-stars='3']") == steps, "the saved stars")


def test_a_drill_is_answered_and_the_next_is_dealt(webkit, site_url):
    webkit.open(f"{site_url}ia/drills.html#1/trick/7")
    webkit.wait_for_live()
    webkit.click("[data-action=answer][data-card=QC]")
    webkit.find(".notice.right")
    webkit.click(NEXT)
    assert webkit.texts(".streak b") == ["1"]


def test_a_whole_round_is_played_and_saved(webkit, site_url):
    webkit.open(f"{site_url}en/rules.html")
    webkit.run(
        "Object.assign(localStorage, arguments[0])", SETTINGS.write(PlaySettings(speed="fast"))
    )
    webkit.open(f"{site_url}en/play.html")
    webkit.wait_for_live()
    webkit.click(START)
    for _ in range(10):
        webkit.click(LEGAL_CARD)
    webkit.find("[data-action=deal]")
    game = SAVED_GAME.read(webkit.run("return { ...localStorage }"))
    assert len(game.places_of(0)) == 10
    assert webkit.texts(".scores b") == [str(total) for total in game.scored.totals]


def test_the_pad_scores_a_round_that_outlasts_a_change_of_language(webkit, site_url):
    webkit.open(f"{site_url}en/score.html")
    webkit.wait_for_live()
    names = ["Ana", "Rui", "Inês"]
    for seat, name in enumerate(names):
        webkit.find(f"[name=name{seat}]").send_keys(name)
    webkit.click(START)
    for copas in (3, 5):
        webkit.click(f'[data-action=count][data-value="{copas}"]')
    webkit.click("[data-action=save]")
    webkit.open(f"{site_url}pt/score.html")
    webkit.wait_for_live()
    assert webkit.texts(".players bdi") == names
    assert webkit.texts(".players .total") == ["3", "5", "2"]


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ("setTimeout(() => { throw Error('thrown') })", "thrown"),
        ("setTimeout(() => Promise.reject(Error('rejected')))", "rejected"),
        ("document.body.setAttribute('style', 'color: red')", "style-src"),
    ],
)
def test_the_check_notices_a_fault(webkit, site_url, fault, complaint):
    webkit.open(f"{site_url}en/about.html")
    webkit.run(fault)
    assert complaint in webkit.wait_until(webkit.take_faults, "the fault")


def test_a_shared_table_is_opened_and_kept_through_a_reload(webkit, site, tmp_path, monkeypatch):
    with (
        new_club(tmp_path, monkeypatch) as club,
        serving(watched_copy(site, tmp_path / "site"), tables=club.open().tables) as address,
    ):
        webkit.open(f"{address}pt/together.html")
        webkit.wait_for_live()
        webkit.find("input[name=name]").send_keys("Ana")
        webkit.click("button[data-action=host]")
        webkit.click("button[data-action=start]")
        webkit.click(LEGAL_CARD)
        webkit.wait_until(lambda: webkit.count(".hand [data-card]") == 9, "the card played")
        webkit.open(f"{address}en/together.html")
        webkit.click('a[href^="#table="]')
        webkit.wait_until(lambda: webkit.count(".hand [data-card]") == 9, "the same seat")
