"""The search page, and the passages that MiniSearch indexes in the browser.

Sphinx's own search needs `eval` and working storage, tells *bonus* from *bónus*, and stems
Interlingua as if it were English.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from copas.data_files import read_toml
from copas.site.theme.passages import passages
from copas.site.translation import site_translator

VOCABULARIES = Path(__file__).with_name("vocabulary")


class BuilderWithoutSearch(StandaloneHTMLBuilder):
    search = False


def write_index_and_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    t = site_translator(app.config.language)
    path = VOCABULARIES / f"{t.language.code}.toml"
    vocabulary = read_toml(path) if path.exists() else {}
    asked_as = vocabulary.pop("asked_as", {})
    found = [
        {**vars(passage), "askedAs": asked_as.get(passage.link, "")}
        for passage in passages(app.env, t)
    ]
    index = {"vocabulary": vocabulary, "passages": found}
    text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    (app.outdir / "search.json").write_text(text, encoding="utf-8")
    yield "search", {"title": t("Search")}, "search.html"
