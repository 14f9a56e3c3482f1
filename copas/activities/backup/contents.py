"""Each part in words. Activities do not import each other, so this reads their stored formats."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from copas.activities.backup.holdings import StoredPart, all_slots
from copas.activities.parts.company import Company
from copas.activities.parts.rule_set import RuleSet, differences
from copas.activities.parts.setting_words import SPEED_NAMES, level_name
from copas.activities.parts.words import listed
from copas.engine.round import Round
from copas.i18n import Translator, mark

Data = dict[str, Any]


def title(key: str, t: Translator) -> str:
    """A part that has no words here is still saved and restored, under its key."""
    return t(_PARTS[key][0]) if key in _PARTS else key


def summary(key: str, part: StoredPart, t: Translator) -> str:
    return _PARTS[key][1](all_slots()[key].encode(part.value), t) if key in _PARTS else ""


def in_order(keys: Iterable[str]) -> list[str]:
    places = {key: place for place, key in enumerate(_PARTS)}
    return sorted(keys, key=lambda key: places.get(key, len(places)))


def _course(data: Data, t: Translator) -> str:
    stars = sum(data["stars"].values())
    return t.plural("You've earned {n} star.", "You've earned {n} stars.", stars)


def _drills(data: Data, t: Translator) -> str:
    return t("Your best streak is {n}.", n=data["best"])


def _mistakes(data: Data, t: Translator) -> str:
    count = len(data["positions"])
    return t.plural(
        "You have {n} position to try again.", "You have {n} positions to try again.", count
    )


def _game(data: Data, t: Translator) -> str:
    round_ = Round.from_text(data["rounds"][-1][0])
    return t(
        "This game for {players} has reached trick {trick} of round {round}.",
        players=round_.players,
        trick=len(round_.tricks) + (not round_.is_over),
        round=len(data["rounds"]),
    )


def _results(data: Data, t: Translator) -> str:
    rounds = sum(tally["rounds"] for tally in data["levels"].values())
    return t.plural("You've played {n} round.", "You've played {n} rounds.", rounds)


def _settings(data: Data, t: Translator) -> str:
    facts = [
        t.plural("{n} player", "{n} players", data["players"]),
        level_name(data["level"], t),
        t(SPEED_NAMES[data["speed"]]),
        data["tracker"] and t("Show the cards already played"),
    ]
    return " · ".join(filter(None, facts))


def _daily(data: Data, t: Translator) -> str:
    days = sum("day" in entry for entry in data["played"])
    facts = [
        t.plural("{n} deal of the day", "{n} deals of the day", days),
        t.plural("{n} challenge", "{n} challenges", len(data["played"]) - days),
    ]
    return " · ".join(facts)


def _sheets(data: Data, t: Translator) -> str:
    games = len(data["past"]) + (data["game"] is not None)
    return t.plural("The pad holds {n} game.", "The pad holds {n} games.", games)


def _company(data: Data, t: Translator) -> str:
    return listed(Company.from_fields(data).seats(data["players"], t).names, t)


def _rules(data: Data, t: Translator) -> str:
    rule_set = RuleSet.from_fields(data)
    rules = " ".join(differences(rule_set.rules, t)) or t("Nothing differs from the standard game.")
    return " · ".join(filter(None, [rule_set.name, rules, rule_set.own.replace("\n", " · ")]))


_PARTS: Final[dict[str, tuple[str, Callable[[Data, Translator], str]]]] = {
    "copas.course": (mark("Course"), _course),
    "copas.drills": (mark("Drills"), _drills),
    "copas.mistakes": (mark("Your mistakes"), _mistakes),
    "copas.play.game": (mark("Game against the computer"), _game),
    "copas.play.record": (mark("Your results"), _results),
    "copas.play.settings": (mark("Game settings"), _settings),
    "copas.daily": (mark("Deals of the day and challenges"), _daily),
    "copas.company": (mark("Who is at your table"), _company),
    "copas.score": (mark("Score pad"), _sheets),
    "copas.rules": (mark("House rules"), _rules),
}
