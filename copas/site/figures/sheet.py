"""A score sheet, from nothing but the copas taken in each round."""

from typing import ClassVar

import htpy as h
from docutils.parsers.rst import directives

from copas.activities.parts.history import history
from copas.activities.parts.sheet import sheet_table
from copas.i18n import Translator
from copas.site.figures.picture import Options, Picture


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
        rounds = self.options["rounds"].split(",")
        sheet = history(rounds, rules=self.rules)
        folded = max(0, len(rounds) - self.options.get("last", len(rounds)))
        return sheet_table(sheet, t, since=folded)
