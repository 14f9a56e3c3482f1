"""A score sheet, from nothing but the copas taken in each round."""

from functools import cache, partial
from itertools import cycle
from typing import ClassVar

import htpy as h
from docutils.parsers.rst import directives
from markupsafe import Markup

from copas.engine.names import GUESTS
from copas.engine.rules import Rules, switches_of
from copas.engine.scoresheet import Scoresheet
from copas.engine.scoring import copas_and_sweeper
from copas.exercises.sample_sheets import history
from copas.i18n import Translator
from copas.site.figures.choices import by_choice, numbers
from copas.site.figures.picture import Options, Picture
from copas.ui.reader_rules import by_rules
from copas.ui.sheet import sheet_table


def _rounds(argument: str) -> list[str]:
    return [" ".join(line.split()) for line in directives.unchanged_required(argument).split(",")]


@cache  # each language draws the same sheets, under thousands of house rules
def _scored(rounds: tuple[str, ...], rules: Rules, *, repeat: bool) -> Scoresheet:
    lines = list(map(copas_and_sweeper, rounds))
    blank = Scoresheet(GUESTS[: len(lines[0][0])], rules)
    return blank.add_until_burst(cycle(lines) if repeat else lines)


class Sheet(Picture):
    """`{copas-sheet}` with `:rounds: 3 0 5 2, 0 10* 0 0`. `:last:` folds the earlier rounds."""

    option_spec: ClassVar[Options] = {
        "rounds": _rounds,
        "last": directives.positive_int,
        "rules": directives.unchanged_required,
    }

    def draw(self, t: Translator) -> h.Node:
        return self._table(history(self._rounds, rules=self.rules), t)

    @property
    def _rounds(self) -> list[str]:
        if "rounds" not in self.options:
            raise ValueError("the option `rounds` is missing")
        return list(self.options["rounds"])

    def _table(self, sheet: Scoresheet, t: Translator) -> h.Element:
        count = len(sheet.rounds)
        return sheet_table(sheet, t, since=max(0, count - self.options.get("last", count)))


class OwnSheet(Sheet):
    """`{copas-own-sheet}`: scored by the reader's rules, and so only as far as a burst.

    `:repeat:` plays the rounds over until there is one. `:instead:` has other last rounds, in
    which the reader chooses the copas of the player whose bonus round it is.
    """

    option_spec: ClassVar[Options] = {
        "rounds": _rounds,
        "last": directives.positive_int,
        "repeat": directives.flag,
        "instead": _rounds,
    }

    def draw(self, t: Translator) -> h.Node:
        drawn: dict[object, Markup] = {}  # most limits give the same sheet

        def table(last: str, rules: Rules) -> Markup:
            sheet = _scored((*self._rounds[:-1], last), rules, repeat="repeat" in self.options)
            if (key := (sheet.rounds, sheet.burst)) not in drawn:
                drawn[key] = Markup(self._table(sheet, t))
            return drawn[key]

        def drawing(last: str) -> h.Element:
            sheets = by_rules(switches_of("scoring"), partial(table, last))
            return h.div[self._controls(last, t), sheets]

        return by_choice(self._last_rounds, drawing)

    @property
    def _last_rounds(self) -> list[str]:
        return [self._rounds[-1], *self.options.get("instead", ())]

    def _controls(self, last: str, t: Translator) -> h.Node:
        if "instead" not in self.options:
            return None
        seat = history(self._rounds[:-1]).pending
        if seat is None:
            raise ValueError("`instead` needs a bonus round")
        counts = {line: copas_and_sweeper(line)[0][seat] for line in self._last_rounds}
        choices = dict(sorted((count, line) for line, count in counts.items()))
        return numbers(t("Copas taken in the bonus round"), choices, counts[last])
