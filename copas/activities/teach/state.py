"""The table being taught, and which screen is open. Its link reads `4-french/script/3`."""

from dataclasses import dataclass, field, replace
from typing import Final

from copas.engine.cards import DECKS
from copas.records.links import BadLink, read_path
from copas.records.rule_set import RuleSet

SCREENS: Final = ("script", "round", "invite", "card", "sheet", "deck")
HOME: Final = ""
USUAL_DECK: Final = "french"  # most readers own a poker deck

_LINK = rf"([345])-({'|'.join(DECKS)})(-standard)?(?:/({'|'.join(SCREENS)})(?:/([0-9]{{1,2}}))?)?"


@dataclass(frozen=True)
class TeachingPage:
    players: int = 4
    deck: str = USUAL_DECK
    screen: str = HOME
    step: int = 0
    site: str = ""
    bad_link: str = ""
    standard: bool = False  # the standard rules are on show, whatever the reader's are
    stored: RuleSet = field(default_factory=RuleSet)  # for the screens that only Python draws
    linked: bool = True  # if not, the players and the deck are those of the last visit

    @property
    def rule_set(self) -> RuleSet:
        return RuleSet() if self.standard else self.stored

    @property
    def link(self) -> str:
        table = f"{self.players}-{self.deck}" + "-standard" * self.standard
        parts = (table, self.screen, str(self.step or ""))
        return "/".join(part for part in parts if part) if self.linked else ""

    def at(self, link: str) -> "TeachingPage":
        try:
            players, deck, standard, screen, step = read_path(link, _LINK)
        except BadLink:
            return replace(self.on(HOME), bad_link=link, linked=False)
        state = self.on(screen, int(step or 0))
        return replace(state, players=int(players), deck=deck, standard=bool(standard))

    def on(self, screen: str, step: int = 0) -> "TeachingPage":
        return replace(self, screen=screen, step=step, bad_link="", linked=True)
