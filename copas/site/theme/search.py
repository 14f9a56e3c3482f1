"""The search page and its index, which is simply the text of each section.

Sphinx's own search needs `eval` and working storage, tells *bonus* from *bónus*, and stems
Interlingua as if it were English. The site is small enough to search whole in the browser.
"""

import json
from collections.abc import Iterator
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from copas.site.translation import site_translator


class BuilderWithoutSearch(StandaloneHTMLBuilder):
    search = False


def write_index_and_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    sections = [
        section
        for docname in sorted(app.env.found_docs)
        if app.env.metadata[docname].get("layout") != "bare"
        for section in _sections(app, docname)
    ]
    index = json.dumps(sections, ensure_ascii=False, separators=(",", ":"))
    (app.outdir / "search.json").write_text(index, encoding="utf-8")
    t = site_translator(app.config.language)
    yield "search", {"title": t("Search")}, "search.html"


def _sections(app: Sphinx, docname: str) -> Iterator[dict[str, str]]:
    for section in app.env.get_doctree(docname).findall(nodes.section):
        is_top = isinstance(section.parent, nodes.document)
        text = " ".join(_paragraphs(section))
        if not text and not is_top:
            continue
        yield {
            "link": f"{docname}.html" + ("" if is_top else f"#{section['ids'][0]}"),
            "page": app.env.titles[docname].astext(),
            "title": section[0].astext(),
            "text": text,
        }


def _is_reference(node: nodes.Node) -> bool:
    return isinstance(node, nodes.container) and "api-reference" in node["classes"]


def _paragraphs(section: nodes.section) -> Iterator[str]:
    for child in section.children:
        if not isinstance(child, nodes.section) and not _is_reference(child):
            for node in child.findall(lambda node: isinstance(node, nodes.paragraph | nodes.term)):
                yield " ".join(node.astext().split())
