import pytest

from copas import Card, Scoresheet
from copas.i18n import translator
from copas.ui import words
from copas.ui.sheet import sheet_table


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["0 points", "1 point", "2 points"]),
        ("pt", ["0 pontos", "1 ponto", "2 pontos"]),
        ("ia", ["0 punctos", "1 puncto", "2 punctos"]),
    ],
)
def test_only_one_is_singular(language, expected):
    assert [words.points_count(n, translator(language)) for n in range(3)] == expected


def test_portuguese_cards_take_their_own_article():
    names = [words.the_card(Card(card), translator("pt")) for card in ("AH", "7S")]
    assert names == ["o ás de copas", "a manilha de espadas"]


@pytest.mark.parametrize(("language", "letters"), [("en", "QJKA"), ("pt", "DVRA"), ("ia", "DVRA")])
def test_indices_follow_the_language(language, letters):
    assert "".join(words.indices(translator(language))[rank] for rank in "QJKA") == letters


def test_a_name_stays_text_on_a_sheet():
    sheet = Scoresheet(["<b>{0}</b>", "B", "C"]).add([10, 0, 0])
    html = str(sheet_table(sheet, translator("en")))
    assert "&lt;b&gt;{0}&lt;/b&gt;: all ten copas" in html
    assert "<b>{0}" not in html
