"""A table as the text that the server's database holds."""

import json
from dataclasses import asdict

from copas.activities.parts.rule_set import RuleSet
from copas.activities.together.settings import TableSettings
from copas.activities.together.table import Person, SharedTable
from copas.game.record import replayed, rounds_of


def write_table(table: SharedTable) -> str:
    game, settings = table.game, table.settings
    data = {
        "settings": vars(settings) | {"rule_set": settings.rule_set.fields()},
        "people": [asdict(person) for person in table.people],
        "game": game
        and {
            "seed": game.seed,
            "names": game.sheet.players,
            "levels": game.levels,
            "rounds": rounds_of(game),
        },
        "line": table.line,
        "took_back": table.took_back,
        "vacated": table.vacated,
    }
    return json.dumps(data, separators=(",", ":"))


def read_table(text: str) -> SharedTable:
    data = json.loads(text)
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
        data["line"],
        data["took_back"],
        tuple((key, seat) for key, seat in data["vacated"]),
    )
