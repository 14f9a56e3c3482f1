"""The state of the page: the cards entered, the ruling on them, and the link to both."""

from binascii import crc_hqx
from dataclasses import dataclass, field

from copas.activities.settle.entry import TABLE, Ask, EnteredCards
from copas.activities.settle.link import LinkedCards, write_link
from copas.activities.settle.ruling import Analysis, Obstacle
from copas.engine.cards import Card, Cards
from copas.engine.rules import Rules
from copas.engine.trick import Trick
from copas.i18n import Translator
from copas.records.roster import Roster
from copas.records.rule_set import RuleSet
from copas.ui.name_fields import roster_seats
from copas.ui.words import Seats


@dataclass(frozen=True)
class SettlePage:
    entry: EnteredCards
    other: EnteredCards  # for the other question, kept so that switching loses nothing
    own_rules: RuleSet
    own_rules_damaged: bool = False
    linked_rules: Rules | None = None  # a shared position keeps the rules that it was sent with
    place: int = TABLE  # where the next card goes
    last_tapped: Card | None = None  # the card just added or removed, which keeps the focus
    place_full: bool = False  # a card was just refused
    history: tuple["SettlePage", ...] = ()  # for Undo, oldest first
    before_seating: EnteredCards | None = None  # the cards before a run of changes of seating
    ruling: Trick | Analysis | Obstacle | None = None
    bad_link: str = ""
    link_error: ValueError | None = None
    site: str = ""
    embedded: bool = False
    roster: Roster = field(default_factory=Roster)
    received: bool = False  # these cards came as someone's answer, perhaps from another table

    @property
    def rule_set(self) -> RuleSet:
        rules = self.linked_rules
        return RuleSet(rules) if rules and rules != self.own_rules.rules else self.own_rules

    @property
    def is_settled(self) -> bool:
        return isinstance(self.ruling, Trick | Analysis)

    @property
    def left_out(self) -> Cards:
        """The cards that have no place since the number of players changed."""
        before = self.before_seating or self.entry
        return tuple(card for card in before.cards if card not in self.entry.cards)

    @property
    def link(self) -> str:
        """The link to share."""
        return self._link(at="")

    @property
    def own_link(self) -> str:
        """For the address bar, so that a reloaded answer still has the table's names."""
        return self._link(
            roster_checksum(self.roster) if self.is_settled and not self.received else ""
        )

    def _link(self, at: str) -> str:
        if self.entry == blank_entry("trick", self.roster):
            return ""
        rules = self.rule_set.rules if isinstance(self.ruling, Analysis) else self.linked_rules
        return write_link(LinkedCards(self.entry, rules, self.is_settled, at))

    def seats(self, t: Translator) -> Seats:
        """The roster's names, or numbers if the cards came by link from another table."""
        if self.received or self.roster.players != self.entry.players:
            return Seats.numbered(self.entry.players, t)
        return roster_seats(self.roster, t)


def roster_checksum(roster: Roster) -> str:
    """Goes in a link, to recognise the table that made it without revealing any names."""
    names = roster.names[: roster.players]
    return f"{crc_hqx(ascii(names).encode(), 0):04x}" if any(names) else ""


def blank_entry(ask: Ask, roster: Roster) -> EnteredCards:
    return EnteredCards(ask).with_players(roster.players)
