"""A reader at the play page, and games to sit down to."""

import re
from collections.abc import Callable
from dataclasses import replace

from copas import Rules
from copas.game.controller import SeatState
from copas.game.game import Game
from copas.game.review import judge
from copas.game.table import Table
from copas.records.play import solo
from copas.records.play.saved_game import SAVED_GAME
from copas.records.rule_set import RuleSet
from tests.activities.reader import Reader

READER = 0
_TIMER = re.compile(r'data-auto="([\w-]+)"(?: data-value="([^"]*)")?')


class Tab(Reader):
    """A reader who can also wait for the bots."""

    def __init__(
        self, stored: dict[str, str] | None = None, link: str = "", language: str = "en"
    ) -> None:
        super().__init__("play", link, language=language, stored=stored)

    @classmethod
    def at(cls, game: Game, language: str = "en") -> "Tab":
        return cls(SAVED_GAME.write(game), language=language)

    @property
    def game(self) -> Game:
        return self.state.controller.shown.game

    def sit_at(self, game: Game) -> None:
        """For a position that no full deal, and so no saved game, is at hand for."""
        self.session.state = replace(self.state, own=SeatState(retry=Table(game, practice=True)))
        self.ask()

    def tick(self) -> bool:
        """Lets the picture's timer run out, if it has one."""
        timer = _TIMER.search(self.html)
        if timer:
            self.send(timer[1], timer[2] or "")
        return bool(timer)

    def wait(self) -> None:
        while self.tick():
            pass

    def play_card(self) -> None:
        """Plays the card that `played_until` would, and waits for the replies."""
        self.click("play", self.game.bot_move("beginner").choice)
        self.wait()

    def play_round(self) -> None:
        self.wait()
        while not self.game.round_.is_over:
            self.play_card()


def new_game(seed: int = 0, players: int = 4, level: str = "steady", **rules: object) -> Game:
    return solo.begin(seed, players, level, RuleSet(Rules(**rules)))  # type: ignore[arg-type]


def asked(game: Game, choice) -> Game:
    return game.after(game.view(READER).move(choice))


def cost(game: Game, card) -> float:
    """What the coach would charge for this card."""
    return judge(asked(game, card), len(game.round_.plays)).cost


def is_readers_turn(game: Game) -> bool:
    return game.round_.turn == READER and not game.round_.is_over


def finished(game: Game) -> Game:
    return played_until(game, lambda game: game.round_.is_over)


def played_until(game: Game, reached: Callable[[Game], object]) -> Game | None:
    """The first point at which `reached` holds, with a beginner in the reader's seat."""
    while not reached(game):
        if game.is_over:
            return None
        if game.round_.is_over:
            game = asked(game, "deal")
        else:
            game = game.after(game.bot_move(None if game.is_bots_turn else "beginner"))
    return game


def game_where(
    reached: Callable[[Game], object], players: int = 4, level: str = "steady", **rules: object
) -> Game:
    games = (new_game(seed, players, level, **rules) for seed in range(200))
    return next(filter(None, (played_until(game, reached) for game in games)))


def is_last_card(game: Game) -> bool:
    """Whether the reader is about to play their last card of the round."""
    return is_readers_turn(game) and len(game.round_.hands[READER]) == 1


def is_last_card_of_game(game: Game) -> bool:
    return is_last_card(game) and finished(game).is_over
