"""The notebooks in ordinary Jupyter, and `copas.notebook`."""

import json
import os
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbclient import NotebookClient

from copas import Card, Round, Scoresheet, Trick
from copas.i18n import LANGUAGES, Language, find_language
from copas.notebook import draw_in, show
from copas.site import BuildError
from copas.site.catalogs.domains import notebook_files
from copas.site.runtime.notebooks import edition, messages
from tests.checkout import ROOT

NOTEBOOKS = {path.stem: path for path in notebook_files().values()}
WIDGET = "application/vnd.jupyter.widget-view+json"


def shown_cards(html: str) -> list[str]:
    return [
        str(card["data-card"]) for card in BeautifulSoup(html, "html.parser").select("[data-card]")
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_runs_in_ordinary_jupyter_in_its_language(
    name: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    notebook = nbformat.reads(edition(NOTEBOOKS[name], find_language("pt")).decode(), 4)
    nbformat.validate(notebook)
    NotebookClient(notebook, timeout=300, startup_timeout=300).execute()
    shown = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ())
    ]
    if name == "engine":
        assert any("manilha de copas" in data.get("text/html", "") for data in shown)
    else:
        [view] = (data[WIDGET] for data in shown if WIDGET in data)
        [widgets] = notebook.metadata.widgets.values()
        state = widgets["state"][view["model_id"]]["state"]
        assert (state["activity"], state["edition"]) == (name, "pt")


@pytest.mark.parametrize("language", LANGUAGES[1:], ids=lambda language: language.code)
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_an_edition_changes_the_text_and_one_line_of_code(
    name: str, language: Language, tmp_path: Path
) -> None:
    source, translated = NOTEBOOKS[name], tmp_path / "edition.ipynb"
    translated.write_bytes(edition(source, language))
    assert set(messages(source)).isdisjoint(messages(translated))

    def code(path: Path) -> list[str]:
        cells = json.loads(path.read_bytes())["cells"]
        return [line for cell in cells if cell["cell_type"] == "code" for line in cell["source"]]

    pairs = zip(code(source), code(translated), strict=True)
    assert [new.strip() for old, new in pairs if old != new] == [f'language = "{language.code}"']


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"cells": [1]}', '{"cells": [{"source": 1}]}'])
def test_a_file_that_is_no_notebook_is_refused_by_name(text: str, tmp_path: Path) -> None:
    (tmp_path / "odd.ipynb").write_text(text)
    with pytest.raises(BuildError, match=r"odd\.ipynb is not a Jupyter notebook"):
        messages(tmp_path / "odd.ipynb")


def test_a_card_draws_itself_with_its_picture() -> None:
    html = Card("7H")._repr_html_()
    assert shown_cards(html) == ["7H"]
    assert '[data-card="7H"]::after{background-image:url("data:image/svg+xml' in html


def test_a_trick_marks_the_card_that_takes_it() -> None:
    page = BeautifulSoup(Trick.of("QS JS 6S AH")._repr_html_(), "html.parser")
    assert [card["data-card"] for card in page.select(".marked")] == ["JS"]


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_round_shows_every_hand(players: int) -> None:
    round_ = Round.deal(1, players=players)
    held = [str(card) for hand in round_.hands for card in hand]
    assert sorted(shown_cards(round_._repr_html_())) == sorted(held)


def test_a_sheet_keeps_names_as_text() -> None:
    sheet = Scoresheet(["<i>Ana", "Rui", "Eva", "Gil"]).add([3, 0, 5, 2])
    page = BeautifulSoup(sheet._repr_html_(), "html.parser")
    assert [cell.text for cell in page.select("thead th")][1] == "<i>Ana"
    assert [total.text for total in page.select("td b")] == ["3", "0", "5", "2"]


def test_a_wrong_name_is_refused_with_the_choices() -> None:
    with pytest.raises(ValueError, match=r"unknown activity 'poker'.*examples"):
        show("poker")
    with pytest.raises(ValueError, match=r"unknown language 'fr'.*pt"):
        draw_in("fr")
    with pytest.raises(ValueError, match=r"unknown deck 'tarot'.*french"):
        draw_in("pt", "tarot")
