"""Drives the course as a reader would: only through the controls that a picture offers."""

import html
import re
from collections.abc import Iterable, Mapping

from copas.activities.base import Action, Visit
from copas.activities.learn.course import Step, course
from copas.activities.learn.plays import Play
from copas.hosts.frames import offered_actions
from copas.hosts.session import Session
from copas.i18n import translator


class Learner:
    def __init__(
        self, link: str = "", language: str = "en", stored: Mapping[str, str] | None = None
    ) -> None:
        self.stored = dict(stored or {})
        self.session = Session("learn", translator(language), Visit(link, dict(self.stored)))
        self._show()

    @property
    def words(self) -> str:
        return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", self.html)).split())

    @property
    def step(self) -> Step:
        found = course().find(self.link)
        assert isinstance(found, Step)
        return found

    def offers(self, name: str) -> bool:
        return f'data-action="{name}"' in self.html

    def press(self, name: str, value: str = "") -> "Learner":
        assert Action(name, value) in offered_actions(self.html), f"{self.link}: no {name} {value}"
        self.session.act(Action(name, value))
        self.session.act(Action("skip"))  # the others' cards, without the pauses
        return self._show()

    def follow(self, link: str) -> "Learner":
        self.session.follow(link)
        return self._show()

    def answer(self, options: Iterable[str]) -> "Learner":
        for option in options:
            self.press("answer", option)
        return self.press("check") if self.offers("check") else self

    def solve(self) -> "Learner":
        task = self.step.task
        if not isinstance(task, Play):
            return self.answer(task.solution)
        while not self.offers("next"):
            round_ = self.session.state.place.work.round_
            self.press("play", str(task.ending.right_cards(round_)[0]))
        return self

    def finish_lesson(self) -> "Learner":
        while not self.link.endswith("/done"):
            self.solve().press("next")
        return self

    def _show(self) -> "Learner":
        frame = self.session.frame()
        self.html, self.link = frame["html"], frame["link"]
        self.stored |= frame["store"]
        return self
