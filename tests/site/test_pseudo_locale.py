"""A made-up fourth language, in which every translated letter is accented.

Any plain Latin word left on its pages did not go through gettext.
"""

import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path

import pytest
from babel.messages import pofile
from bs4 import BeautifulSoup

from copas.i18n import LANGUAGES
from tests.checkout import Checkout, edit
from tests.site.pages import BOT_NAMES

pytestmark = pytest.mark.release

ONE_LINE = '    Language("eo", "eo", "Ñéŵ"),\n'
PLAIN = "abcdefghijklmnopqrstuvwxyz"
ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž"
ACCENTS = str.maketrans(PLAIN + PLAIN.upper(), ACCENTED + ACCENTED.upper())
# Placeholders, link targets, code, roles, tags and attributes are not words.
MARKUP = re.compile(r"(\{[^{}]*\}|%\(\w+\)\w|\]\([^)]*\)|`[^`]*`|<[^<>]*>|&\w+;)")
SPOKEN_ATTRIBUTES = ("alt", "aria-label", "aria-description", "placeholder", "title")
# Text that says which other language it is in, and code, are the same in every edition.
NOT_PROSE = "script, style, pre, code, kbd, body [lang]:not([lang=eo]), [translate=no]"
# A server draws the shared table: see tests/server/test_words.py.
DRAWN_BY_THE_BUILD = "[data-activity]:not([data-activity=together])"
UNSPOKEN = re.compile(r' data-(?:copy-link|value|key|card)="[^"]*"')
WORD = re.compile(r"\b[A-Za-z]{2,}\b")
NAMES = {"Copas", "EO", "Ana", "Rui", "Eva", "Gil"}


def accented(text: str) -> str:
    pieces = MARKUP.split(text)
    return "".join(piece if i % 2 else piece.translate(ACCENTS) for i, piece in enumerate(pieces))


@pytest.fixture(scope="module")
def pseudo_site(site: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The steps in docs/manual/translating.md, and no others."""
    checkout = Checkout.whole(tmp_path_factory.mktemp("pseudo"))
    edit(checkout.root / "copas/i18n.py", ")\nSOURCE_LANGUAGE", f"{ONE_LINE})\nSOURCE_LANGUAGE")
    checkout.run("copas.site.catalogs", "update")
    for path in (checkout.root / "locales/eo").rglob("*.po"):
        with path.open("rb") as file:
            catalog = pofile.read_po(file)
        for message in (message for message in catalog if message.id):
            english = message.id
            message.string = (
                accented(english) if isinstance(english, str) else tuple(map(accented, english))
            )
        with path.open("wb") as file:
            pofile.write_po(file, catalog)
    checkout.run("copas", "build", "--out", "out")
    return checkout.root / "out"


def plain_words(html: str) -> set[str]:
    soup = BeautifulSoup(html, "html.parser")
    for element in soup.select(NOT_PROSE):
        element.extract()
    texts = [soup.get_text(" ")]
    texts += [str(tag[name]) for name in SPOKEN_ATTRIBUTES for tag in soup.select(f"[{name}]")]
    texts += [str(tag["content"]) for tag in soup.select("meta[name=description]")]
    return set(WORD.findall(" ".join(texts))) - NAMES


def markup_in(frames: Path, seen: set[str]) -> str:
    """Its pictures with all their variants, but none whose tags and words were all `seen`."""
    drawn = json.loads(gzip.decompress(frames.read_bytes()))
    routes = drawn["routes"].values()
    pictures = [picture for route in routes for picture, _ in route["pictures"]]
    pictures += [route["loading"] or [] for route in routes]
    pieces = [set(UNSPOKEN.sub("", chunk).split("<")) for chunk in drawn["chunks"]]
    fresh = []
    for picture in pictures:
        if new := set().union(*(pieces[chunk] for chunk in picture)) - seen:
            seen |= new
            fresh.append(picture)
    html = "".join(drawn["chunks"][chunk] for picture in fresh for chunk in picture)
    return re.sub("</?template[^>]*>", " ", html + drawn["unsaved"])


def pages_and_frames(site: Path) -> Iterator[tuple[str, str]]:
    seen: set[str] = set()
    for page in sorted((site / "eo").rglob("*.html")):
        html = page.read_text("utf-8")
        yield page.name, html
        for activity in BeautifulSoup(html, "html.parser").select(DRAWN_BY_THE_BUILD):
            folder = page.parent / json.loads(str(activity["data-settings"]))["frames"]
            for file in sorted(folder.glob("*.bin")):
                yield f"{page.name} {file.name}", markup_in(file, seen)


def test_a_language_takes_one_line_and_its_catalogs(pseudo_site: Path) -> None:
    def pages(code: str) -> list[str]:
        return sorted(page.name for page in (pseudo_site / code).rglob("*.html"))

    assert pages("eo") == pages("en")
    for page in ("index.html", "404.html", *(f"{one.code}/rules.html" for one in LANGUAGES)):
        assert 'hreflang="eo"' in (pseudo_site / page).read_text("utf-8"), page
    notebooks = [path.read_bytes() for path in (pseudo_site / "lite").rglob("*.ipynb")]
    assert any(accented("the") in str(json.loads(notebook)) for notebook in notebooks)


def test_no_text_bypasses_gettext(pseudo_site: Path) -> None:
    found = {place: plain_words(html) for place, html in pages_and_frames(pseudo_site)}
    assert any(place.endswith(".bin") for place in found)
    found["your-bot.html"] -= BOT_NAMES
    untranslated = [f"{place}: {sorted(words)}" for place, words in found.items() if words]
    assert not untranslated, "\n".join(untranslated)


def test_the_search_for_plain_words_sees_text_and_accessible_names() -> None:
    html = f'<p>{accented("Your turn")} now</p><button aria-label="Next"><code>import</code>'
    assert plain_words(html) == {"now", "Next"}
