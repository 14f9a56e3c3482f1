"""What the reader has played of the latest days and challenges, and the name that they give."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any, Final

from copas.activities.daily.deals import DealSet, Showing, read_day, replayed
from copas.activities.daily.sharing import checked_showing, short_name
from copas.activities.storage import Slot, expect

# Few enough to replay them all whenever the page opens.
MAX_DAYS: Final = 31
MAX_CHALLENGES: Final = 12


@dataclass(frozen=True)
class JournalEntry:
    deals: DealSet
    plays: str = ""
    challenger: Showing | None = None

    @property
    def is_finished(self) -> bool:
        return len(self.plays) == self.deals.length


@dataclass(frozen=True)
class Journal:
    entries: tuple[JournalEntry, ...] = ()  # the one played last comes last
    name: str = ""

    def find(self, deals: DealSet) -> JournalEntry | None:
        return next((entry for entry in self.entries if entry.deals == deals), None)

    def including(self, entry: JournalEntry) -> "Journal":
        others = (each for each in self.entries if each.deals != entry.deals)
        return replace(self, entries=_latest([*others, entry]))


def _latest(entries: Iterable[JournalEntry]) -> tuple[JournalEntry, ...]:
    entries = list(entries)
    days = [entry for entry in entries if entry.deals.day]
    challenges = [entry for entry in entries if not entry.deals.day]
    kept = {*days[-MAX_DAYS:], *challenges[-MAX_CHALLENGES:]}
    return tuple(entry for entry in entries if entry in kept)


def _encode(journal: Journal) -> dict[str, Any]:
    return {"name": journal.name, "played": [_encode_entry(entry) for entry in journal.entries]}


def _encode_entry(entry: JournalEntry) -> dict[str, Any]:
    deals = entry.deals
    return {
        **({"day": str(deals.day)} if deals.day else {"seed": deals.origin}),
        "rounds": deals.rounds,
        "bot": deals.bot,
        "plays": entry.plays,
        **({"challenger": asdict(entry.challenger)} if entry.challenger else {}),
    }


def _decode(data: dict[str, Any]) -> Journal:
    if len(expect(data["played"], list)) > MAX_DAYS + MAX_CHALLENGES:
        raise ValueError(f"a journal has at most {MAX_DAYS + MAX_CHALLENGES} entries")
    entries = tuple(map(_decode_entry, data["played"]))
    if len({entry.deals for entry in entries}) < len(entries):
        raise ValueError("the same deals are entered twice")
    return Journal(entries, short_name(expect(data["name"], str)))


def _decode_entry(data: dict[str, Any]) -> JournalEntry:
    origin = read_day(data["day"]) if "day" in data else expect(data["seed"], int)
    deals = DealSet(origin, expect(data["rounds"], int), expect(data["bot"], str))
    entry = JournalEntry(deals, expect(data["plays"], str))
    replayed(deals, entry.plays)
    if "challenger" not in data:
        return entry
    plays, name = (expect(data["challenger"][field], str) for field in ("plays", "name"))
    return replace(entry, challenger=checked_showing(deals, plays, name))


def joined(brought: Journal, here: Journal) -> Journal:
    """Of two tries at the same deals, the one that went further stays, or else the one here."""
    new = (entry for entry in brought.entries if not here.find(entry.deals))
    further = (
        max(entry, brought.find(entry.deals) or entry, key=lambda each: len(each.plays))
        for entry in here.entries
    )
    return Journal(_latest([*new, *further]), here.name or brought.name)


JOURNAL: Final = Slot("copas.daily", 1, _encode, _decode, joined)
