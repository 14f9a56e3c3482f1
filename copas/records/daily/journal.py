"""Every day and challenge that the reader has played, and the name that they give.

There may be years of them, so cards are played again only for an entry that is shown.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Final

from copas.records.daily.deals import DealSet, Showing, are_legal, read_day
from copas.records.daily.links import short_name
from copas.records.storage import Clash, Slot, expect

_DIGITS: Final = re.compile("[0-9]*")

Showings = tuple[Showing, ...]  # as in a link: a challenger's, then perhaps an answer


@dataclass(frozen=True)
class JournalEntry:
    deals: DealSet
    plays: str = ""
    friends: tuple[Showings, ...] = ()  # their challenges, and their replies to the reader's
    other_tries: tuple[str, ...] = ()  # made in another browser, and brought by a restore

    @property
    def is_finished(self) -> bool:
        return len(self.plays) == self.deals.length

    @property
    def tries(self) -> tuple[str, ...]:
        return (self.plays, *self.other_tries)

    def with_friends(self, *friends: Showings) -> "JournalEntry":
        return replace(self, friends=tuple(dict.fromkeys([*self.friends, *friends])))

    def playable(self) -> "JournalEntry":
        """Plays that break the rules were damaged in storage. They are kept, as another try."""
        if are_legal(self.deals, self.plays):
            return self
        legal = (plays for plays in self.other_tries if are_legal(self.deals, plays))
        return self._going_on_from(max(legal, key=len, default=""), self.tries)

    def joined(self, brought: "JournalEntry") -> "JournalEntry":
        """The try that went further goes on, or else this one. No other is dropped."""
        tries = dict.fromkeys([*self.tries, *brought.tries])
        whole = [
            plays
            for plays in tries
            if not any(other != plays and other.startswith(plays) for other in tries)
        ]
        return self._going_on_from(max(whole, key=len), whole).with_friends(*brought.friends)

    def _going_on_from(self, plays: str, tries: Iterable[str]) -> "JournalEntry":
        return replace(self, plays=plays, other_tries=tuple(t for t in tries if t != plays))


@dataclass(frozen=True)
class Journal:
    entries: tuple[JournalEntry, ...] = ()  # the one played last comes last
    name: str = ""

    @cached_property
    def by_deals(self) -> dict[DealSet, JournalEntry]:
        return {entry.deals: entry for entry in self.entries}

    @cached_property
    def saved(self) -> dict[str, str]:
        """A visit that plays nothing leaves nothing behind."""
        return JOURNAL.write(self) if self.entries else {}

    def find(self, deals: DealSet) -> JournalEntry | None:
        return self.by_deals.get(deals)

    def including(self, entry: JournalEntry) -> "Journal":
        earlier = self.find(entry.deals)
        others = (each for each in self.entries if each is not earlier)
        return replace(self, entries=(*others, entry))


def _encode(journal: Journal) -> dict[str, Any]:
    return {"name": journal.name, "played": [_encode_entry(entry) for entry in journal.entries]}


def _encode_entry(entry: JournalEntry) -> dict[str, Any]:
    deals = entry.deals
    data: dict[str, Any] = {"day": str(deals.day)} if deals.day else {"seed": deals.origin}
    data |= {"rounds": deals.rounds, "bot": deals.bot, "plays": entry.plays}
    if entry.friends:
        data["friends"] = [[[each.plays, each.name] for each in link] for link in entry.friends]
    if entry.other_tries:
        data["other_tries"] = list(entry.other_tries)
    return data


def _decode(data: dict[str, Any]) -> Journal:
    entries = tuple(map(_decode_entry, expect(data["played"], list)))
    journal = Journal(entries, short_name(expect(data["name"], str)))
    if len(journal.by_deals) < len(entries):
        raise ValueError("the same deals are entered twice")
    return journal


def _decode_entry(data: dict[str, Any]) -> JournalEntry:
    origin = read_day(data["day"]) if "day" in data else expect(data["seed"], int)
    deals = DealSet(origin, expect(data["rounds"], int), expect(data["bot"], str))
    friends = expect(data.get("friends", []), list)
    if "challenger" in data:  # version 1
        friends = [[[data["challenger"]["plays"], data["challenger"]["name"]]]]
    return JournalEntry(
        deals,
        _decode_plays(deals, data["plays"]),
        tuple([_decode_showings(deals, link) for link in friends]),
        tuple([_decode_plays(deals, each) for each in expect(data.get("other_tries", []), list)]),
    )


def _decode_showings(deals: DealSet, link: list[list[str]]) -> Showings:
    if len(link) not in (1, 2) or any(len(plays) != deals.length for plays, _ in link):
        raise ValueError("a link has all the plays of one person or two")
    return tuple(Showing(_decode_plays(deals, plays), short_name(name)) for plays, name in link)


def _decode_plays(deals: DealSet, plays: str) -> str:
    if not _DIGITS.fullmatch(plays) or len(plays) > deals.length:
        raise ValueError(f"the plays are up to {deals.length} digits")
    return plays


def _merge(brought: Journal, here: Journal) -> Journal | Clash[Journal]:
    new = (entry for entry in brought.entries if not here.find(entry.deals))
    joined = (
        entry.joined(other) if (other := brought.find(entry.deals)) and other != entry else entry
        for entry in here.entries
    )
    entries = (*new, *joined)
    if here.name and brought.name and here.name != brought.name:
        return Clash(Journal(entries, here.name), Journal(entries, brought.name))
    return Journal(entries, here.name or brought.name)


JOURNAL: Final = Slot("copas.daily", 2, _encode, _decode, _merge)
