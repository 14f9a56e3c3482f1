"""The one list of pages that the header, the menu, the footer and the home page offer."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

from docutils import nodes
from htpy import Element, Node, a, li, span, strong, ul
from sphinx.util.docutils import SphinxDirective

from copas.i18n import Translator, mark
from copas.site.translation import site_translator


@dataclass(frozen=True)
class NavCard:
    """How the home page invites the reader to a page. The suit is its ornament."""

    suit: str
    call: str
    detail: str


LABELS = {
    "rules": mark("Rules"),
    "deck": mark("The deck"),
    "rulings": mark("Special cases"),
    "house-rules": mark("House rules"),
    "hearts": mark("Copas and Hearts"),
    "glossary": mark("Glossary"),
    "learn": mark("Course"),
    "examples": mark("Examples"),
    "strategy-guide": mark("How to win"),
    "practise": mark("Practise"),
    "play": mark("Against the computer"),
    "together": mark("With friends"),
    "notebooks": mark("Notebooks"),
    "teach": mark("Teach friends"),
    "lessons": mark("Your lessons"),
    "score": mark("Score pad"),
    "settle": mark("Settle an argument"),
    "offline": mark("Use offline"),
    "backup": mark("Backup"),
    "about": mark("About these rules"),
    "api": mark("Python reference"),
    "notices": mark("Licences"),
}
HEADER = {
    "rules": LABELS["rules"],
    "learn": LABELS["learn"],
    "play": mark("Play"),
    "practise": LABELS["practise"],
    "teach": mark("Teach"),
    "score": LABELS["score"],
}
MENU = {
    mark("Read"): ("rules", "deck", "rulings", "hearts", "glossary", "about"),
    mark("Learn"): ("learn", "examples", "strategy-guide", "practise", "notebooks"),
    mark("Play"): ("play", "together", "backup"),
    mark("At the table"): ("teach", "lessons", "score", "settle", "house-rules", "offline"),
}
FOOTER = ("about", "offline", "backup", "api", "notices")
# The page of notebooks links to these, and each links to the others.
ESSAYS = ("odds", "strategy", "your-bot")

NAV_CARDS = {
    "rules": NavCard("S", mark("Read the rules"), mark("Five minutes, with pictures.")),
    "learn": NavCard("H", mark("Learn by playing"), mark("Ready to play in ten minutes.")),
    "teach": NavCard("D", mark("Teach friends"), mark("At a table, with real cards.")),
    "play": NavCard("H", mark("Play a game"), mark("Against bots, with a coach.")),
    "together": NavCard(
        "C", mark("Play with friends"), mark("One table, each on their own phone.")
    ),
    "examples": NavCard(
        "S", mark("Study examples"), mark("Whole deals, card by card. What would you play?")
    ),
    "strategy-guide": NavCard(
        "H", mark("Learn how to win"), mark("Nine habits, each with a deal to try.")
    ),
    "practise": NavCard(
        "D",
        mark("Practise five minutes a day"),
        mark("Your level, drills and the deal of the day."),
    ),
    "score": NavCard(
        "D", mark("Keep the score"), mark("A pad that does the sums at a real table.")
    ),
    "settle": NavCard(
        "S", mark("Settle an argument"), mark("Enter the cards and see who's right.")
    ),
    "house-rules": NavCard("H", mark("Write your own rules"), mark("Every family has some.")),
    "notebooks": NavCard("C", mark("Tinker with the code"), mark("The whole game in Python.")),
    "odds": NavCard("D", mark("Know the odds"), mark("Short suits, sevens and all ten copas.")),
    "strategy": NavCard(
        "S", mark("Test table wisdom"), mark("Six sayings, and which of them hold up.")
    ),
    "your-bot": NavCard("H", mark("Write a bot"), mark("Start with five lines, then improve it.")),
}


def links(
    docnames: Iterable[str], existing: Container[str], t: Translator
) -> list[tuple[str, str]]:
    """Name and label of each of these pages that the site has."""
    return [(name, t(LABELS[name])) for name in docnames if name in existing]


class NavCards(SphinxDirective):
    """`{copas-doors} rules learn teach`: a large link to each page."""

    required_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        names = self.arguments[0].split()
        if unknown := [name for name in names if name not in NAV_CARDS]:
            raise self.error(
                f"no card for {', '.join(unknown)}: choose from {', '.join(NAV_CARDS)}"
            )
        t = site_translator(self.config.language)
        cards = ul(".doors")[(_card(name, t) for name in names if name in self.env.found_docs)]
        return [nodes.raw("", str(cards), format="html")]


def _card(docname: str, t: Translator) -> Element:
    card = NAV_CARDS[docname]
    return nav_card(f"{docname}.html", card.suit, t(card.call), t(card.detail))


def nav_card(address: str, suit: str, call: Node, detail: Node, **attributes: str) -> Element:
    sign = span(".door-sign", data_suit=suit)
    return li[a(href=address, **attributes)[sign, strong[call], " ", span[detail]]]
