"""Drives the course as a reader would: only through the controls that a picture offers."""

from collections.abc import Iterable, Mapping

from copas.exercises.course.course import Step, course
from copas.exercises.ending.question import PlayEnding
from tests.activities.reader import Reader


class Learner(Reader):
    def __init__(
        self, link: str = "", language: str = "en", stored: Mapping[str, str] | None = None
    ) -> None:
        super().__init__("learn", link, language=language, stored=dict(stored or {}))

    @property
    def step(self) -> Step:
        found = course().find("/".join(self.link.split("/")[:2]))
        assert isinstance(found, Step)
        return found

    def press(self, name: str, value: str = "") -> "Learner":
        self.click(name, value)
        if "data-auto" in self.html:
            self.send("skip")  # the others' cards, without the pauses
        return self

    def tick(self) -> None:
        """In the whole round, does what its timer or its main button would."""
        action, value, _ = self.state.attempt.controller.timer
        self.send(action, value)

    def follow(self, link: str) -> "Learner":
        self.ask(follow=link)
        return self

    def answer(self, options: Iterable[str]) -> "Learner":
        for option in options:
            self.press("answer", option)
        return self.press("check") if self.offers("check") else self

    def solve(self) -> "Learner":
        if self.step.is_whole_round:
            return self.play_round(min)
        question = self.step.question
        if not isinstance(question, PlayEnding):
            return self.answer(question.solution)
        while not self.offers("next"):
            round_ = self.state.attempt.round_
            self.press("play", str(question.ending.right_cards(round_)[0]))
        return self

    def play_round(self, choose) -> "Learner":
        while not self.offers("next"):
            work = self.state.attempt
            if work.controller.may_play:
                self.click("play", choose(work.round_.legal_cards))
            else:
                self.tick()
        return self

    def finish_lesson(self) -> "Learner":
        while not self.link.endswith("/done"):
            self.solve().press("next")
        return self
