"""A table, and the sheet of each of its past games, as the texts that the database holds."""

import json
from collections.abc import Iterable
from typing import Any

from copas.activities.together.settings import TableSettings
from copas.activities.together.table import Deal, Person, SeatNews, SharedTable
from copas.engine.notation import read_rules, write_rules
from copas.game.game import Game
from copas.game.record import replayed, rounds_of
from copas.records.rule_set import RuleSet
from copas.sheets.game import WrittenGame, WrittenRound

VERSION = 2


def write_table(table: SharedTable) -> str:
    """All but its past games, which no move changes."""
    game, settings = table.game, table.settings
    data = {
        "version": VERSION,
        "settings": vars(settings) | {"rule_set": settings.rule_set.fields()},
        "people": list(map(vars, table.people)),
        "game": game
        and {
            "seed": game.seed,
            "names": game.sheet.players,
            "levels": game.levels,
            "rounds": rounds_of(game),
        },
        "deals": table.deals,
        "line": table.epoch,  # the stored name
        "took_back": table.took_back,
        "news": table.news,
    }
    return json.dumps(data, separators=(",", ":"))


def read_table(text: str, past_games: Iterable[str] = ()) -> SharedTable:
    data = json.loads(text)
    if "version" not in data:
        data |= {"deals": _deals_of_version_1(data), "news": []}
    rule_set, game = RuleSet.from_fields(data["settings"]["rule_set"]), data["game"]
    settings = TableSettings(**data["settings"] | {"rule_set": rule_set})
    return SharedTable(
        settings,
        tuple(Person(**person) for person in data["people"]),
        game
        and replayed(
            game["rounds"],
            lambda _players: (game["names"], tuple(game["levels"])),
            seed=game["seed"],
            rules_name=rule_set.name,
            short=settings.short,
        ),
        tuple(Deal(tuple(keys), tuple(by_bots)) for keys, by_bots in data["deals"]),
        data["line"],
        data["took_back"],
        tuple(SeatNews(*each) for each in data["news"]),
        tuple(past_games),
    )


def written_game(game: Game) -> WrittenGame:
    sheet = game.scored
    rounds = tuple(WrittenRound(line.copas, line.sweeper) for line in sheet.rounds)
    return WrittenGame(sheet.players, sheet.rules, game.rules_name, sheet.first_dealer, rounds)


def write_past_game(game: Game) -> str:
    written = written_game(game)
    data = {
        "names": written.players,
        "rules": write_rules(written.rules),
        "rules_name": written.rules_name,
        "first_dealer": written.first_dealer,
        "rounds": written.entries,
    }
    return json.dumps(data, separators=(",", ":"))


def read_past_game(text: str) -> WrittenGame:
    data = json.loads(text)
    names, rules = tuple(data["names"]), read_rules(data["rules"])
    rounds = tuple(WrittenRound(tuple(copas), sweeper) for copas, sweeper in data["rounds"])
    return WrittenGame(names, rules, data["rules_name"], data["first_dealer"], rounds)


def _deals_of_version_1(data: dict[str, Any]) -> list[Deal]:
    """It did not note who played what, so a seat's cards all count as its latest person's."""
    if not (game := data["game"]):
        return []
    keys = {person["seat"]: person["key"] for person in data["people"]}
    for key, seat in reversed(data["vacated"]):
        if seat not in keys and key not in (keys[each] for each in keys if each is not None):
            keys[seat] = key
    deal = Deal(tuple(keys.get(seat, "") for seat in range(len(game["names"]))))
    return [deal] * len(game["rounds"])
