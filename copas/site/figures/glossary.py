"""A definition list whose terms are also given in every other language."""

from docutils import nodes
from htpy import Element, li, small, span, ul
from sphinx.util.docutils import SphinxDirective

from copas.i18n import LANGUAGES, Language, find_language
from copas.site.translation import catalog_path, read_catalog

# Brazilian Portuguese has no edition, so its words have no catalog.
BRAZIL = Language("pt-br", "pt_BR", "Português do Brasil")
BRAZILIAN = {
    "shuffle": "embaralhar",
    "dealer": "carteador",
    "round": "rodada",
    "discard": "descartar",
}


class Glossary(SphinxDirective):
    """`{copas-glossary}`. The other languages' words come from this page's own catalogs."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        own = find_language(self.config.language)
        others = {language: self._words(language) for language in LANGUAGES if language != own}
        glossary = nodes.container("", *self.parse_content_to_nodes(), classes=["glossary"])
        for item in glossary.findall(nodes.definition_list_item):
            term, definition = item.children
            english = term.astext()
            assert isinstance(term, nodes.term)
            term["ids"].append(nodes.make_id(f"term-{english}"))
            words = {language: known.get(english, english) for language, known in others.items()}
            if english in BRAZILIAN:
                words[BRAZIL] = BRAZILIAN[english]
            assert isinstance(definition, nodes.definition)
            definition += nodes.raw("", str(_equivalents(words)), format="html")
        return [glossary]

    def _words(self, language: Language) -> dict[str, str]:
        page = self.env.current_document.docname
        if (path := catalog_path(language, page)).exists():
            self.env.note_dependency(path)
        return {str(entry.id): str(entry.string) for entry in read_catalog(language, page)}


def _equivalents(words: dict[Language, str]) -> Element:
    return ul(".equivalents")[
        (
            li(lang=language.tag)[small[language.name], " ", span[word]]
            for language, word in words.items()
        )
    ]
