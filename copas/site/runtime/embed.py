"""The Sphinx directive `{copas-notebook} NAME`: a JupyterLite notebook, one click away."""

from typing import Any

import htpy as h
from docutils import nodes
from jupyterlite_sphinx.jupyterlite_sphinx import NotebookLiteIframe  # type: ignore[import-untyped]
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata
from sphinx.writers.html5 import HTML5Translator

from copas.site.catalogs.domains import notebook_files
from copas.site.extension import site_root
from copas.site.translation import site_translator


class NotebookNode(NotebookLiteIframe):  # type: ignore[misc]
    """jupyterlite-sphinx's embed. Its own prompt needs inline code, which our pages forbid."""

    lite_app = "notebooks/"
    notebooks_path = ""


class NotebookDirective(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        name, known = self.arguments[0], [path.stem for path in notebook_files().values()]
        if name not in known:
            raise self.error(f"unknown notebook {name!r}: choose one of {', '.join(known)}")
        prefix = site_root(self.env.current_document.docname) + "lite"
        path = f"{site_translator(self.config.language).language.code}/{name}.ipynb"
        node = NotebookNode(prefix=prefix, notebook=path)
        node["download"] = f"{prefix}/files/{path}"
        return [node]


def write_notebook(writer: HTML5Translator, node: NotebookNode) -> None:
    t = site_translator(writer.config.language)
    addresses = {"data-src": node["iframe_src"], "data-title": t("Copas notebook")}
    panel = h.div(".copas.notebook-embed", addresses)[
        h.div(".stack.invitation")[
            h.p[
                t(
                    "This is a Jupyter notebook that runs in your browser. You can read its"
                    " Python code, change it and run it."
                )
            ],
            h.p(".notice.wrong", role="alert", hidden=True)[
                t("The notebook could not start. Check your connection.")
            ],
            h.div(".controls")[
                h.button(".button", type="button", data_action="notebook")[t("Open the notebook")],
                h.a(href=node["download"], download=True)[t("Download the notebook")],
            ],
        ]
    ]
    writer.body.append(str(panel))
    raise nodes.SkipNode


def link_assets(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: nodes.document | None
) -> None:
    if tree and tree.next_node(NotebookNode) is not None:
        context.setdefault("scripts", {})["notebook-embed.js"] = {"type": "module"}


def setup(app: Sphinx) -> ExtensionMetadata:
    # jupyterlite-sphinx's own set-up is not run: it would build JupyterLite once for each
    # language, and link a font from another site.
    app.add_node(NotebookNode, html=(write_notebook, None))
    app.add_directive("copas-notebook", NotebookDirective)
    app.connect("html-page-context", link_assets)
    return {"parallel_read_safe": True}
