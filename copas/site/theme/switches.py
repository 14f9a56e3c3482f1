"""The radio buttons that set the deck and the theme. `preferences.js` makes them work."""

from collections.abc import Mapping

from docutils import nodes
from htpy import Element, fieldset, input, label, legend, p, span
from sphinx.util.docutils import SphinxDirective

from copas.i18n import Translator
from copas.site.translation import site_translator


def deck_switch(place: str, t: Translator) -> Element:
    choices = {
        "": t.within("cards", "Portuguese"),
        "french": t.within("cards", "Poker"),
        "spanish": t.within("cards", "Spanish"),
    }
    return _switch("deck", place, t("Cards in the pictures"), choices, t)


def theme_switch(place: str, t: Translator) -> Element:
    choices = {"": t("Automatic"), "light": t("Light"), "dark": t("Dark")}
    return _switch("theme", place, t("Theme"), choices, t)


def _switch(
    preference: str, place: str, title: str, choices: Mapping[str, str], t: Translator
) -> Element:
    """The default has the empty value. `place` tells two switches on one page apart."""
    group = {"type": "radio", "name": f"{place}-{preference}", "data-preference": preference}
    return fieldset(".site-choice")[
        legend[title],
        (label[input(group, value=value), span[text]] for value, text in choices.items()),
        p[t("This browser won't save your choice for other pages.")],
    ]


class DeckSwitch(SphinxDirective):
    """`{copas-deck-switch}`: the menu's choice of deck, in the page itself."""

    def run(self) -> list[nodes.Node]:
        switch = deck_switch(f"line{self.lineno}", site_translator(self.config.language))
        return [nodes.raw("", str(switch), format="html")]
