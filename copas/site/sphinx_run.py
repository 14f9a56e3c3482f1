"""Run Sphinx in this process, so that the editions share the cost of importing it."""

import io
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import sphinx.locale
from sphinx._cli.util.errors import strip_escape_sequences
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.docutils import docutils_namespace, patch_docutils

from copas.site.catalogs.domains import DOCS
from copas.site.errors import BuildError
from copas.site.extension import MESSAGES


@dataclass(frozen=True)
class Outcome:
    warnings: str
    messages: Mapping[str, list[str]]  # by page


def run_sphinx(source: Path, folder: Path, builder: str, settings: Mapping[str, object]) -> Outcome:
    """Read the pages that changed, and write those that `folder / builder` lacks."""
    warnings = io.StringIO()
    # jsonschema would take seconds to load this optional parser, which nothing here calls.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    sphinx.locale.translators.clear()  # or the last edition's language would linger
    try:
        with patch_docutils(source), docutils_namespace():
            app = Sphinx(
                srcdir=source,
                confdir=source,
                outdir=folder / builder,
                doctreedir=folder / "doctrees",
                buildername=builder,
                confoverrides=dict(settings),
                status=None,
                warning=warnings,
            )
            app.build()
    except (SphinxError, ValueError) as error:
        raise BuildError(f"Sphinx stopped: {error}\n{warnings.getvalue()}".strip()) from error
    return Outcome(
        strip_escape_sequences(warnings.getvalue()).replace(str(source), str(DOCS)).strip(),
        {page: app.env.metadata[page].get(MESSAGES, []) for page in sorted(app.env.found_docs)},
    )


def page_messages(pages: Sequence[str]) -> dict[str, list[str]]:
    """The English messages of some pages. Links to the pages left out warn, which is harmless."""
    settings = {"include_patterns": [f"{page}.md" for page in (*pages, "index")]}
    with tempfile.TemporaryDirectory() as folder:
        found = run_sphinx(DOCS, Path(folder), "dummy", settings).messages
    return {page: found[page] for page in pages}
