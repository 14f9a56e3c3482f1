"""The saved game: every deal and play, so that it needs no bot and no shuffle to open."""

from functools import lru_cache
from typing import Any, Final

from copas.activities.parts.rule_set import RuleSet
from copas.activities.play.solo import checked_seed, level_of, seating
from copas.activities.storage import Slot, expect
from copas.engine.round import Round
from copas.game.game import Game, PastRound, blank_sheet

MAX_ROUNDS: Final = 500  # five players to 201 points need fewer than 150

# Another tab's every card brings the whole game again, and only its last round is new.
_read_round = lru_cache(maxsize=MAX_ROUNDS)(Round.from_text)


def _encode(game: Game) -> dict[str, Any]:
    return {
        "seed": game.seed,
        "level": level_of(game),
        "rules_name": game.rules_name,
        "rounds": [*game.earlier, PastRound(str(game.round_), game.skipped)],
        **({"short": True} if game.short else {}),
    }


def _decode(data: dict[str, Any]) -> Game:
    if not 1 <= len(expect(data["rounds"], list)) <= MAX_ROUNDS:
        raise ValueError(f"a game has from 1 to {MAX_ROUNDS} rounds")
    kept = [PastRound(expect(text, str), expect(skipped, int)) for text, skipped in data["rounds"]]
    rounds = [_read_round(each.text) for each in kept]
    names, levels = seating(rounds[0].players, data["level"])
    sheet = blank_sheet(names, rounds[0], rounds_before=0)
    for number, (round_, each) in enumerate(zip(rounds, kept, strict=True), 1):
        due = (len(sheet.players), sheet.rules, sheet.duties.dealer)
        if sheet.is_over or (round_.players, round_.rules, round_.dealer) != due:
            raise ValueError(f"round {number} does not follow from the one before")
        if not 0 <= each.skipped <= _most_skipped(round_):
            raise ValueError(f"round {number} cannot have skipped {each.skipped} cards")
        if number < len(rounds):
            if not round_.is_over:
                raise ValueError(f"round {number} is unfinished")
            sheet = sheet.add(round_.copas, round_.sweeper)
    return Game(
        seed=checked_seed(expect(data["seed"], int)),
        levels=levels,
        sheet=sheet,
        round_=rounds[-1],
        skipped=kept[-1].skipped,
        earlier=tuple(kept[:-1]),
        rules_name=RuleSet(sheet.rules, expect(data["rules_name"], str)).name,
        short=expect(data.get("short", False), bool),
    )


def _most_skipped(round_: Round) -> int:
    return (len(round_.tricks) - 1) * round_.players if round_.is_over else 0


def _merge(brought: Game, here: Game) -> Game | None:
    if here.continues(brought):
        return here
    if brought.continues(here):
        return brought
    # A finished game gives way, as it does to a new one. Its result is in the statistics.
    if brought.is_over:
        return here
    return brought if here.is_over else None


SAVED_GAME: Final = Slot("copas.play.game", 1, _encode, _decode, _merge)
