"""A Sphinx extension: `{copas-finding}` quotes what one cell of an essay worked out."""

import json

import htpy as h
from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata
from sphinx.writers.html5 import HTML5Translator

from copas.site.translation import site_translator


class FindingNode(nodes.General, nodes.Element):
    """Filled in when the page is written, so that it always has the essay's latest run."""


class FindingDirective(SphinxDirective):
    """`{copas-finding} ESSAY CELL`, where CELL is the id of a code cell."""

    required_arguments = 2

    def run(self) -> list[nodes.Node]:
        node = FindingNode(essay=self.arguments[0], cell=self.arguments[1])
        self.set_source_info(node)
        return [node]


def write_finding(writer: HTML5Translator, node: FindingNode) -> None:
    env, essay = writer.builder.env, node["essay"]
    path = env.srcdir / f"{essay}.ipynb"
    cells = json.loads(path.read_bytes())["cells"] if path.exists() else []
    outputs = (
        each for cell in cells if cell["id"] == node["cell"] for each in cell.get("outputs", ())
    )
    html = "".join("".join(each.get("data", {}).get("text/html", "")) for each in outputs)
    if not html:
        message = f"the essay {essay!r} has no cell {node['cell']!r} that shows something"
        logging.getLogger(__name__).warning(message, location=node)
        raise nodes.SkipNode
    link = h.a(href=f"{essay}.html")[env.titles[essay].astext()]
    t = site_translator(writer.config.language)
    source = t("Measured in: {essay}", essay=Markup(link))
    writer.body.append(str(h.div(".quoted-finding")[Markup(html), h.p[source]]))
    raise nodes.SkipNode


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_node(FindingNode, html=(write_finding, None))
    app.add_directive("copas-finding", FindingDirective)
    return {"parallel_read_safe": True}
