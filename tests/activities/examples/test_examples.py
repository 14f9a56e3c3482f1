import json
import re

import pytest

from copas.activities.base import Action, Visit
from copas.activities.examples.library import examples, read_examples
from copas.hosts import frames
from copas.hosts.session import Session
from copas.i18n import translator

ONE_TRICK = """
[[example]]
id = "x"
title = "X"
[[example.round]]
text = "Look."
hands = ["5S 2D", "2S AH", "3S 3D"]
leader = 0
plays = [{}]
"""


def at(link, language="en"):
    return Session("examples", translator(language), Visit(link=link))


def copas_shown(session):
    return sorted(map(int, re.findall(r'class="taken"[^>]*aria-label="(\d+)', session.html())))


def test_there_are_at_least_twelve_examples():
    assert len(examples()) >= 12


def test_the_last_card_of_a_trick_says_who_takes_it():
    assert "Rui takes the trick with the jack of spades." in at("jack-over-queen/4").html()
    assert "Rui ganha a vaza com a manilha de ouros." in at("seven-over-king/4", "pt").html()


def test_stepping_back_and_forward_shows_the_engines_count_each_time():
    session = at("whole-round/40")
    counts = [copas_shown(session)]
    for action in ("back", "next"):
        session.act(Action(action))
        counts.append(copas_shown(session))
    assert counts == [[0, 1, 4, 5], [0, 1, 2, 4], [0, 1, 4, 5]]


def test_the_bonus_round_and_the_sweep_are_scored():
    sheets = {
        name: [(m.sheet.totals, m.sheet.pending) for m in examples()[name].moments if m.sheet]
        for name in ("all-ten", "sweep")
    }
    assert sheets["all-ten"] == [((0, 0, 0, 0), 2), ((4, 2, 0, 4), None)]
    assert sheets["sweep"] == [((10, 0, 10, 10), None)]


@pytest.mark.parametrize(("link", "action"), [("ducking", "back"), ("ducking/4", "next")])
def test_there_is_no_step_past_either_end(link, action):
    session = at(link)
    session.act(Action(action))
    assert session.frame()["link"] == link


@pytest.mark.parametrize("link", ["nothing", "ducking/99", "ducking/-1", "x" * 10**5], ids=len)
def test_an_unknown_link_says_so(link):
    assert "There is no such example" in at(link).html()


def test_every_control_of_every_frame_leads_to_a_frame():
    pictures = {}
    for text in frames.files("examples", translator("ia")).values():
        pictures |= json.loads(text)["links"]
    moves = (moves for drawn in pictures.values() for _, moves in drawn["pictures"])
    targets = {link for each in moves for link in each.values()}
    assert targets == set(pictures) - {"_unknown"}


@pytest.mark.parametrize(
    ("plays", "cause"),
    [
        ('{card = "5S", text = "So."}, {card = "AH", text = "So."}', "must follow"),
        ('{card = "5S"}', "needs a text"),
    ],
)
def test_a_faulty_example_is_refused_by_name(plays, cause):
    with pytest.raises(ValueError, match=f"example 'x'.*{cause}"):
        read_examples(ONE_TRICK.format(plays))
