import json
import re
import tomllib

import pytest

from copas import Card
from copas.activities.base import Visit
from copas.activities.examples.library import examples, read_examples
from copas.hosts import prerender
from copas.hosts.session import Session
from copas.i18n import translator
from copas.ui.action import Action
from tests.activities.reader import Reader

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
        name: [(m.sheet.totals, m.sheet.pending) for m in examples()[name].snapshots if m.sheet]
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
    assert "That example doesn't exist" in Reader("examples", link).text


def test_every_control_of_every_frame_leads_to_a_frame():
    pictures = {}
    for text in prerender.files("examples", translator("ia")).values():
        pictures |= json.loads(text)["routes"]
    moves = (moves for drawn in pictures.values() for _, moves in drawn["pictures"])
    # Choosing the card on show again stays at its picture.
    targets = {to for each in moves for to in each.values() if to != [0, []]}
    assert targets == set(pictures) - {"_unknown"}


@pytest.mark.parametrize("name", examples())
def test_every_other_legal_card_can_be_tried_at_the_key_step_and_played_out(name):
    example = examples()[name]
    key = example.key_step
    real = example.snapshots[key].round_.plays[-1]
    others = set(example.snapshots[key - 1].round_.legal_cards) - {real}
    assert others
    for card in others:
        reader = Reader("examples", f"{name}/{key}")
        reader.click("try", card)
        assert reader.link == f"{name}/{key}/{card}"
        assert example.lines[card][key].text in reader.text
        while reader.offers("next"):
            reader.click("next")
        assert "takes the trick with" in reader.text or "The round is over" in reader.text
        assert Reader("examples", reader.link).html == reader.html
        reader.click("try", real)
        assert reader.html == Reader("examples", f"{name}/{key}").html


def test_another_card_changes_who_takes_the_trick_and_what_it_costs():
    assert "Rui takes the trick" in at("ducking/4").html()
    assert "Gil takes the trick with the seven of diamonds" in at("ducking/4/7D").html()
    example = examples()["all-ten"]
    assert example.snapshots[-1].sheet.totals[2] == 0
    assert example.lines[Card("KS")][-1].sheet.totals[2] > 10


def test_a_portuguese_what_if_gives_the_name_its_article():
    assert "E se o Gil jogasse outra carta?" in at("ducking/3", "pt").html()
    supposing = "E se a Eva jogasse a dama de paus e não o quatro de paus?"
    assert supposing in at("discarding/3/QC", "pt").html()


def test_stepping_back_before_the_key_card_leaves_the_other_line():
    reader = Reader("examples", "ducking/3/7D")
    reader.click("back")
    assert reader.link == "ducking/2"


@pytest.mark.parametrize(
    ("card", "instead", "cause"),
    [("AH", "2D", "AH is never played"), ("5S", "3D", "explain exactly these: 2D")],
)
def test_a_faulty_what_if_is_refused(card, instead, cause):
    what_if = (
        f'[example.what_if]\ncard = "{card}"\ninstead = [{{cards = "{instead}", text = "So."}}]'
    )
    with pytest.raises(ValueError, match=cause):
        read_examples(tomllib.loads(ONE_TRICK.format('{card = "5S", text = "So."}') + what_if))


@pytest.mark.parametrize(
    ("plays", "cause"),
    [
        ('{card = "5S", text = "So."}, {card = "AH", text = "So."}', "must follow"),
        ('{card = "5S"}', "needs a text"),
    ],
)
def test_a_faulty_example_is_refused_by_name(plays, cause):
    with pytest.raises(ValueError, match=f"example 'x'.*{cause}"):
        read_examples(tomllib.loads(ONE_TRICK.format(plays)))
