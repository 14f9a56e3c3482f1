"""A reader at the play page, and games to sit down to."""

import html
import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from copas import Rules, bots
from copas.activities.base import Action, Visit
from copas.activities.parts.rule_set import RuleSet
from copas.activities.play.game import READER, Game
from copas.activities.play.saving import SAVED_GAME
from copas.activities.play.state import State
from copas.hosts.frames import offered_actions
from copas.hosts.session import Session
from copas.i18n import translator

_TIMER = re.compile(r'data-auto="(\w+)"(?: data-value="([^"]*)")?')


class Tab:
    """Drives the page as a host does. Tabs that are given one `stored` share it."""

    def __init__(
        self, stored: dict[str, str] | None = None, link: str = "", language: str = "en"
    ) -> None:
        self.stored = {} if stored is None else stored
        visit = Visit(link=link, stored=dict(self.stored), seed=7)
        self._session = Session("play", translator(language), visit)
        self.ask()

    @classmethod
    def at(cls, game: Game, language: str = "en") -> "Tab":
        return cls(SAVED_GAME.write(game), language=language)

    @property
    def state(self) -> State:
        state: State = self._session.state
        return state

    @property
    def game(self) -> Game:
        assert self.state.game
        return self.state.game

    @property
    def text(self) -> str:
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    def ask(self, **request: object) -> None:
        frame = self._session.answer({"stored": dict(self.stored), **request})
        self.stored.update(frame["store"])
        self.html, self.link = frame["html"], frame["link"]

    def sit_at(self, game: Game) -> None:
        """For a position that no full deal, and so no saved game, is at hand for."""
        self._session.state = replace(self.state, practice=game)
        self.ask()

    def offers(self, name: str, value: str = "") -> bool:
        return Action(name, value) in offered_actions(self.html)

    def send(self, name: str, value: str = "", fields: Mapping[str, str] | None = None) -> None:
        self.ask(action={"name": name, "value": value, "fields": fields or {}})

    def click(self, name: str, value: object = "", **fields: str) -> None:
        assert self.offers(name, str(value)), f"no {name} {value} in: {self.text}"
        self.send(name, str(value), fields)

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
        game = self.game
        view = game.round_.view(READER)
        self.click("play", bots.choose("beginner", view, game.sheet, game.chance()))
        self.wait()

    def play_round(self) -> None:
        self.wait()
        while not self.game.round_.is_over:
            self.play_card()


def new_game(seed: int = 0, players: int = 4, level: str = "steady", **rules: object) -> Game:
    return Game.begin(seed, players, level, RuleSet(Rules(**rules)))  # type: ignore[arg-type]


def played_until(game: Game, reached: Callable[[Game], object]) -> Game | None:
    """The first point at which `reached` holds, with a beginner in the reader's seat."""
    while not reached(game):
        if game.is_over:
            return None
        if game.round_.is_over:
            game = game.deal_next()
        else:
            game = game.play_as("beginner" if game.is_readers_turn else game.level)
    return game


def game_where(
    reached: Callable[[Game], object], players: int = 4, level: str = "steady", **rules: object
) -> Game:
    games = (new_game(seed, players, level, **rules) for seed in range(200))
    return next(filter(None, (played_until(game, reached) for game in games)))


def is_last_card(game: Game) -> bool:
    """Whether the reader is about to play their last card of the round."""
    return game.is_readers_turn and len(game.round_.hands[READER]) == 1


def is_last_card_of_game(game: Game) -> bool:
    return is_last_card(game) and game.play_out().is_over
