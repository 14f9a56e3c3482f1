import gzip
import re
from importlib.resources import files
from xml.etree import ElementTree

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from copas.art import back_svg, card_svg, logo_svg, site_files, suit_svg, tile_svg
from copas.art.drawing import part
from copas.engine.cards import DECK, DECKS, SUITS, Card

SVG = "{http://www.w3.org/2000/svg}"
PICTURES = {path: text for path, text in site_files({}).items() if path.endswith(".svg")}
PICTURES |= {"logo": logo_svg(), "tile": tile_svg()}


def texts(svg: str) -> list[str | None]:
    return [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_pictures_are_plain_shapes_with_no_style_id_or_link() -> None:
    shapes = {"svg", "g", "path", "rect", "circle", "ellipse", "text"}
    for name, svg in PICTURES.items():
        for element in ElementTree.fromstring(svg).iter():
            assert element.tag.removeprefix(SVG) in shapes, name
            assert not {"style", "id", "href"} & set(element.attrib), name


def test_cards_and_their_back_are_the_same_shape() -> None:
    for svg in (back_svg(), *(card_svg(card, deck) for card in DECK for deck in DECKS)):
        assert ElementTree.fromstring(svg).get("viewBox") == "0 0 200 300"


def test_no_picture_is_over_2500_bytes_compressed_and_a_deck_is_under_60_kb() -> None:
    sizes = {name: len(gzip.compress(svg.encode())) for name, svg in PICTURES.items()}
    assert max(sizes.values()) < 2500
    for deck in DECKS:
        assert sum(size for name, size in sizes.items() if name.startswith(deck)) < 60_000


def test_every_card_differs_even_without_its_index() -> None:
    assert len({card_svg(card, deck, "X") for card in DECK for deck in DECKS}) == 120


@pytest.mark.parametrize("deck", DECKS)
def test_suit_signs_differ_in_shape_as_well_as_colour(deck: str) -> None:
    assert len({re.sub(r"#\w+", "", suit_svg(suit, deck)) for suit in SUITS}) == 4


@pytest.mark.parametrize("rank", "234567")
def test_a_number_card_shows_that_many_pips(rank: str) -> None:
    for deck in ("portuguese", "spanish"):
        assert card_svg(Card(f"{rank}H"), deck).count(part("pips/chalice")) == int(rank)
    assert card_svg(Card(f"{rank}S")).count(part("pips/sword")) == int(rank)
    corners = 2
    assert card_svg(Card(f"{rank}H"), "french").count(part("signs/heart")) == int(rank) + corners


def test_a_spanish_card_shows_its_own_number_too() -> None:
    shown = [texts(card_svg(Card(f"{rank}D"), "spanish")) for rank in "AQJK"]
    assert shown == [["1", "A"], ["10", "Q"], ["11", "J"], ["12", "K"]]


def test_an_index_stays_text() -> None:
    assert texts(card_svg(Card("KH"), index="<&>")) == ["<&>"]


@seed(1)
@given(st.text(max_size=5))
def test_any_index_is_shown_or_clearly_refused(index: str) -> None:
    try:
        svg = card_svg(Card("KH"), index=index)
    except ValueError as error:
        assert "1 to 3 printable characters" in str(error)
    else:
        assert texts(svg) == [index]


def test_an_unknown_deck_or_suit_is_named() -> None:
    with pytest.raises(ValueError, match="unknown deck 'tarot'"):
        card_svg(Card("AH"), "tarot")
    with pytest.raises(ValueError, match="unknown suit 'X'"):
        suit_svg("X")


def test_site_files_use_the_languages_indices() -> None:
    site = site_files({"Q": "D", "J": "V", "K": "R"})
    assert [texts(site[f"portuguese/{rank}S.svg"]) for rank in "QJK7"] == [
        ["D"],
        ["V"],
        ["R"],
        ["7"],
    ]


def test_the_stylesheet_names_each_picture_and_no_other() -> None:
    site = site_files({})
    named = set(re.findall(r"url\((.*?)\)", site.pop("cards.css")))
    assert named == set(site)


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("icon-192", (192, 192)),
        ("icon-512", (512, 512)),
        ("apple-touch-icon", (180, 180)),
        ("preview", (1200, 630)),
    ],
)
def test_brand_pictures_have_the_sizes_that_platforms_ask_for(
    name: str, size: tuple[int, int]
) -> None:
    png = (files("copas.art") / "brand" / f"{name}.png").read_bytes()
    assert (int.from_bytes(png[16:20]), int.from_bytes(png[20:24])) == size
    assert len(png) < 100_000
