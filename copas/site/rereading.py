"""A Sphinx extension: a page is read again when the code behind one of its directives changes."""

from typing import cast

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from copas.site.imports import code_version

VERSIONS = "copas_code"  # in a page's metadata: the version of each module that it was read with


def add_directive(app: Sphinx, name: str, directive: type[SphinxDirective]) -> None:
    """Use this in place of `app.add_directive`."""

    def run(self: SphinxDirective) -> list[nodes.Node]:
        _note_module(self.env, directive.__module__)
        return list(directive.run(self))

    noting = type(directive.__name__, (directive,), {"run": run})
    app.add_directive(name, cast("type[SphinxDirective]", noting))


def _note_module(env: BuildEnvironment, module: str) -> None:
    versions = env.metadata[env.current_document.docname].setdefault(VERSIONS, {})
    versions[module] = code_version(module)


def _note_documented_module(app: Sphinx, kind: str, name: str, *_: object) -> None:
    if kind == "module":
        _note_module(app.env, name)


def _outdated_pages(app: Sphinx, env: BuildEnvironment, *_: object) -> list[str]:
    return [
        page
        for page, metadata in env.metadata.items()
        if any(code_version(module) != seen for module, seen in metadata.get(VERSIONS, {}).items())
    ]


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("autodoc-process-docstring", _note_documented_module)
    app.connect("env-get-outdated", _outdated_pages)
    return {"parallel_read_safe": True}
