from pathlib import Path

import pytest

import copas
from copas import bots, notebook
from copas.i18n import LANGUAGES
from tests.site.pages import read_page


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_the_reference_has_every_public_name_with_its_docstring(site: Path, language) -> None:
    page = read_page(site / language.code / "api.html")
    found = {entry["id"] for entry in page.select('[lang="en"] .sig[id]')}
    public = {
        f"{module.__name__}.{name}"
        for module in (copas, bots, notebook)
        for name in module.__all__
        if callable(getattr(module, name))
    }
    assert public | {"copas.Round.play", "copas.bots.MatchResult.margin"} <= found
    assert page.find(id="copas.Trick.of").text.strip() == "classmethod of(cards, leader=0)"
    assert not [name for name in found if "._" in name]
    assert copas.Round.deal.__doc__.splitlines()[0] in page.text
