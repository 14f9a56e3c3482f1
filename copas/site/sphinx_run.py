"""Run Sphinx in this process, so that the editions share the cost of importing it."""

import io
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import sphinx.locale
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.transforms import SphinxTransform
from sphinx.transforms.i18n import Locale
from sphinx.util.console import nocolor
from sphinx.util.docutils import docutils_namespace, patch_docutils
from sphinx.util.nodes import extract_messages

from copas.site import BuildError, with_place
from copas.site.catalogs.domains import DOCS
from copas.site.programs import refuse_disk_fault

MESSAGES = "copas_messages"


class RecordMessages(SphinxTransform):
    """Note the very messages that Sphinx is about to look up, for the catalog tools."""

    default_priority = Locale.default_priority - 1

    def apply(self, **kwargs: Any) -> None:
        page = self.env.current_document.docname
        if self.env.doc2path(page).suffix == ".ipynb":
            return  # it comes translated
        if self.document.children and isinstance(front := self.document[0], nodes.field_list):
            for setting in front.findall(nodes.TextElement):
                setting["translatable"] = False  # front matter is for the theme, not the reader
        for part in self.document.findall(nodes.container):
            if "language-en" in part["classes"]:  # English in every edition
                for text in part.findall(nodes.TextElement):
                    if not isinstance(text, nodes.Inline):  # Sphinx unwraps those that have it
                        text["translatable"] = False
        messages = [message for _, message in extract_messages(self.document)]
        self.env.metadata[page][MESSAGES] = messages


def run_sphinx(
    source: Path, folder: Path, builder: str, settings: Mapping[str, object]
) -> tuple[str, Mapping[str, list[str]]]:
    """Read the pages that changed, and write those that `folder / builder` lacks.

    Gives the warnings, and the English messages of each page.
    """
    warnings = io.StringIO()
    nocolor()
    sphinx.locale.translators.clear()  # or the last edition's language would linger
    try:
        with patch_docutils(source), docutils_namespace():
            app = Sphinx(
                srcdir=source,
                confdir=source,
                outdir=folder / builder,
                doctreedir=folder / "doctrees",
                buildername=builder,
                confoverrides={"jupyterlite_content_dir": str(folder / "embedded"), **settings},
                status=None,
                warning=warnings,
            )
            app.add_transform(RecordMessages)
            # Not `app.build()`: at its last event, jupyterlite-sphinx builds a JupyterLite.
            app.builder.build_update()
    except (SphinxError, ValueError, OSError) as error:
        refuse_disk_fault("Writing the pages", f"{error}\n{error.__cause__}")
        message = f"Sphinx stopped: {with_place(error)}\n{warnings.getvalue()}".strip()
        raise BuildError(message.replace(str(source), str(DOCS))) from error
    warned = warnings.getvalue().strip()
    refuse_disk_fault("Writing the pages", warned)  # Sphinx only warns of a file it cannot write
    messages = {
        page: app.env.metadata[page].get(MESSAGES, []) for page in sorted(app.env.found_docs)
    }
    return warned.replace(str(source), str(DOCS)), messages


def page_messages(pages: Sequence[str]) -> dict[str, list[str]]:
    """The English messages of some pages. Links to the pages left out warn, which is harmless."""
    settings = {"include_patterns": [f"{page}.md" for page in (*pages, "index")]}
    with tempfile.TemporaryDirectory() as folder:
        _, found = run_sphinx(DOCS, Path(folder), "dummy", settings)
    return {page: found[page] for page in pages}
