"""A score sheet, from nothing but the copas taken in each round."""

from typing import ClassVar

import htpy as h
from docutils.parsers.rst import directives

from copas.activities.parts.sheet import sheet_table
from copas.activities.parts.words import GUESTS
from copas.engine.scoresheet import Scoresheet
from copas.i18n import Translator
from copas.site.figures.picture import Options, Picture

SWEEP_MARK = "*"


class Sheet(Picture):
    """`{copas-sheet}` with `:rounds: 3 0 5 2, 0 10* 0 0`. `:last:` folds the earlier rounds."""

    option_spec: ClassVar[Options] = {
        "rounds": directives.unchanged_required,
        "last": directives.positive_int,
        "rules": directives.unchanged_required,
    }

    def draw(self, t: Translator) -> h.Element:
        if "rounds" not in self.options:
            raise ValueError("the option `rounds` is missing")
        rounds = [line.split() for line in self.options["rounds"].split(",")]
        sheet = Scoresheet(GUESTS[: len(rounds[0])], self.rules)
        for counts in rounds:
            starred = [seat for seat, count in enumerate(counts) if count.endswith(SWEEP_MARK)]
            if len(starred) > 1:
                raise ValueError("a round has at most one sweeper")
            copas = [int(count.removesuffix(SWEEP_MARK)) for count in counts]
            sheet = sheet.add(copas, *starred)
        folded = max(0, len(rounds) - self.options.get("last", len(rounds)))
        return sheet_table(sheet, t, since=folded)
