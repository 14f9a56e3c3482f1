"""What every picture directive shares: a caption, house rules, and failing the build."""

from typing import Any, ClassVar

from docutils import nodes
from htpy import Element
from sphinx.util.docutils import SphinxDirective

from copas.engine.notation import read_rules
from copas.engine.rules import STANDARD, Rules
from copas.i18n import Translator
from copas.site.translation import site_translator

PLAYERS = 4  # pictures show the traditional table

Options = dict[str, Any]


class Picture(SphinxDirective):
    """The directive's content, if any, is the caption. It is translated like other text."""

    has_content = True
    final_argument_whitespace = True
    option_spec: ClassVar[Options] = {}

    def draw(self, t: Translator) -> Element:
        """Raises `ValueError` if the engine refuses what was asked for."""
        raise NotImplementedError

    @property
    def rules(self) -> Rules:
        return read_rules(self.options["rules"]) if "rules" in self.options else STANDARD

    def run(self) -> list[nodes.Node]:
        try:
            drawing = self.draw(site_translator(self.config.language))
        except ValueError as error:
            raise self.error(f"{self.name}: {error}") from error
        html = f'<div class="copas">{drawing}</div>'
        figure = nodes.figure("", nodes.raw("", html, format="html"), classes=["picture"])
        if text := " ".join(self.content).strip():
            inline, _ = self.parse_inline(text, lineno=self.lineno)
            caption = nodes.caption(text, "", *inline)
            self.set_source_info(caption)
            figure += caption
        return [figure]
