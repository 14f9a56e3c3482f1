"""The reader's choices, kept from one game to the next."""

from dataclasses import asdict, dataclass
from typing import Any, Final

from copas.engine.position import check_player_count
from copas.game.game import checked_level
from copas.game.table import PACES
from copas.records.storage import Slot, expect


@dataclass(frozen=True)
class PlaySettings:
    players: int = 4
    level: str = "steady"
    speed: str = "normal"
    tracker: bool = False

    def __post_init__(self) -> None:
        check_player_count(self.players)
        checked_level(self.level)
        expect(self.tracker, bool)
        if self.speed not in PACES:
            raise ValueError(f"{self.speed!r:.40} is not a speed")


def _decode(data: dict[str, Any]) -> PlaySettings:
    return PlaySettings(data["players"], data["level"], data["speed"], data["tracker"])


SETTINGS: Final = Slot("copas.play.settings", 1, asdict, _decode)
