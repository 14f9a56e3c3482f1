"""Every way to play a round has the same review, retry and link. Driven only by the pictures."""

import re
from html import unescape

import pytest

from copas import Card
from copas.hosts.prerender import offered_actions
from copas.records.lessons.shelf import SHELF
from copas.records.play.links import read_link
from tests.activities.daily.player import TODAY
from tests.activities.reader import Reader, text_of
from tests.server.club import new_club


class Page:
    """One person's page, and all that must outlast a retry unchanged."""

    def __init__(self, reader, kept=None):
        self.reader, self.kept = reader, kept or (lambda: dict(reader.stored))

    def find(self, pattern):
        return [unescape(found) for found in re.findall(pattern, self.reader.html)]

    def values(self, action):
        return [each.value for each in offered_actions(self.reader.html) if each.name == action]

    def click(self, action, value=""):
        value = str(value)
        assert value in self.values(action), f"no {action} in: {text_of(self.reader.html)}"
        turn_id = "".join(self.find(r'name="turn_id" value="([^"]*)"'))
        self.reader.send(action, value, turn_id=turn_id)

    @property
    def legal(self):
        return list(map(Card, self.find(r'<button class="card(?: marked)?" data-card="(\w+)"')))

    def wait(self):
        """Lets a timer run out, or goes on where the page waits, or catches up with a server."""
        html = self.reader.html
        due = offered_actions(html, "data-auto") or [
            each for each in offered_actions(html) if each.name == "gather"
        ]
        self.reader.send(due[0].name, due[0].value) if due else self.reader.ask()

    def play_round(self):
        played = []
        while not self.values("review"):
            if self.legal:
                played.append(self.legal[0])
                self.click("play", played[-1])
            else:
                self.wait()
        return played

    def review(self):
        self.click("review")
        while "<progress" in self.reader.html:
            self.wait()

    @property
    def link(self):
        (address,) = self.find(r'data-copy-link="([^"]*)"')
        page, _, link = address.partition("#")
        assert page == "../?page=play"
        return link


def started(activity, link="", value=""):
    reader = Reader(activity, link, today=TODAY)
    reader.click("start", value)
    return Page(reader)


@pytest.fixture
def club(tmp_path, monkeypatch):
    with new_club(tmp_path, monkeypatch) as closed:
        yield closed.open()


def at_a_shared_table(club):
    """In the second seat, with a bot playing for the host."""
    host, guest = club.gather(2, seats="4")
    host.click("options").click("leave").click("leave")
    return Page(guest, lambda: club.sql("SELECT * FROM tables"))


TABLES = {
    "play": lambda _: started("play"),
    "daily": lambda _: started("daily"),
    "challenge": lambda _: started("daily", "challenge", "3"),
    "course": lambda _: Page(Reader("learn", "first-round")),
    "shared": lambda request: at_a_shared_table(request.getfixturevalue("club")),
}


@pytest.mark.parametrize("table", TABLES)
def test_a_round_is_reviewed_retried_and_linked_to(table, request):
    page = TABLES[table](request)
    played = page.play_round()
    result = text_of(page.reader.html)
    page.review()
    link, kept = page.link, page.kept()
    assert len(page.find(r'data-card="(\w+)"')) == 40

    linked = read_link(link)
    round_ = linked.game.round_
    assert [round_.plays[at] for at in linked.game.places_of(linked.seat)] == played
    assert (linked.game.seed == 0) == (table in ("challenge", "course", "shared"))

    place = linked.decisions[0]
    page.click("show", place + 1)
    page.click("retry-here")
    assert set(page.legal) == set(round_.rewind(place).legal_cards)
    other = next(card for card in page.legal if card != round_.plays[place])
    page.click("play", other)
    page.play_round()
    page.review()
    assert read_link(page.link).game.round_.plays[: place + 1] == (*round_.plays[:place], other)
    page.click("resume")
    if table != "shared":
        page.click("back-to-review")
        assert read_link(page.link).at == place + 1
        page.click("resume")
    assert page.kept() == kept
    assert text_of(page.reader.html).startswith(result[:100])

    friend = Page(Reader("play", link))
    assert "A shared replay" in friend.reader.text
    friend.click("show", place + 1)
    friend.click("retry-here")
    assert set(friend.legal) == set(round_.rewind(place).legal_cards)
    friend.click("options")
    assert ("Beginner" if table == "course" else "Steady") in friend.reader.text


@pytest.mark.parametrize("table", TABLES)
def test_a_round_becomes_a_lesson_at_the_card_shown(table, request):
    page = TABLES[table](request)
    played = page.play_round()
    page.click("review")
    page.click("next")
    round_ = read_link(page.link).game.round_
    (address,) = page.find(r'data-action="annotate" data-open="([^"]*)"')
    name, _, link = address.partition(".html#")
    author = Reader(name, link)
    assert 'name="note"' in author.html
    assert author.state.screen.step.card == round_.plays[0]
    (kept,) = SHELF.read(author.stored).kept.values()
    assert kept.lesson.rounds[0].round_ == round_
    assert set(round_.rewind().hands[kept.lesson.seat]) == set(played)


@pytest.mark.parametrize("table", TABLES)
def test_a_round_in_play_has_no_review_and_no_retry(table, request):
    page = TABLES[table](request)
    while not page.legal:
        page.wait()
    shown = page.find(r'data-card="(\w+)"')
    for action in ("review", "retry-here"):
        for value in ("", "1", "2"):
            page.reader.send(action, value)
    assert page.find(r'data-card="(\w+)"') == shown
    assert not page.find("data-copy-link")


def test_a_shared_game_goes_on_behind_a_retry_and_takes_none_of_its_cards(club):
    page = at_a_shared_table(club)
    page.play_round()
    page.reader.click("deal").until(lambda friend: friend.is_turn)
    page.click("options")
    page.click("review", "1")
    page.click("next")
    page.click("retry-here")
    first = club.stored(page.reader).game.after_round(0).round_.rewind(1)
    then = first.rewind() if first.trick.leader == 1 else first
    shown = set(map(Card, page.find(r'data-card="(\w+)"')))
    assert shown == {*then.hands[1], *then.trick.cards}
    kept = page.kept()
    assert "Your turn. Back to the table" in page.reader.text
    game = club.stored(page.reader).game
    for card in game.round_.legal_cards:
        page.reader.send("play", str(card), turn_id=club.stored(page.reader).turn_id)
    page.play_round()
    assert page.kept() == kept
    page.click("resume")
    assert set(page.legal) == set(game.round_.legal_cards)
