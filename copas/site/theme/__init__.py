"""The site's Sphinx theme. As an extension it also supplies all that its templates need."""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from copas.site.theme import context, navigation, search, switches


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_html_theme("copas", Path(__file__).parent)
    app.add_directive("copas-doors", navigation.Doors)
    app.add_directive("copas-deck-switch", switches.DeckSwitch)
    app.connect("builder-inited", search.replace_stock_search)
    app.connect("html-collect-pages", search.write_index_and_page)
    app.connect("html-page-context", context.describe_page, priority=900)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
