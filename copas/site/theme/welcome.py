"""The home page's doors for a returning reader. They are formulas, so they need no Python."""

from typing import Any

import htpy as h
from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from copas import formulas
from copas.activities.learn.course import course
from copas.activities.learn.progress import STORED_PROGRESS
from copas.formulas import Fact, all_of, by, equal, lookup, negated, when
from copas.hosts.prerender import with_formulas
from copas.i18n import Translator, translator
from copas.records.daily.deals import DealSet
from copas.records.daily.journal import JOURNAL
from copas.records.mistakes import LONGEST_WAITS, MISTAKES
from copas.records.play.saved_game import SAVED_GAME
from copas.records.play.statistics import RECORD
from copas.site.theme.navigation import NAV_CARDS, nav_card
from copas.site.translation import site_translator

_ANY_LIST = r"\[.*\]"


class Welcome(SphinxDirective):
    """`{copas-welcome}`: hidden, until `welcome.js` finds something of this reader's."""

    def run(self) -> list[nodes.Node]:
        t = site_translator(self.config.language)
        lesson = _lesson(t, translator(self.config.language))
        content = with_formulas({"doors": [_game(t), lesson, _mistakes(t), _daily(t)]})
        panel = h.div(".welcome-back", hidden=True)[
            h.h2[t("Welcome back")], h.ul(".doors", data_doors=content)
        ]
        return [nodes.raw("", str(panel), format="html")]


def _game(t: Translator) -> Fact[h.Node]:
    version = str(SAVED_GAME.version)
    game = formulas.stored(SAVED_GAME.key, {"version": version, "rounds": _ANY_LIST})
    record = formulas.stored(RECORD.key, {"version": f"[1-{RECORD.version}]"})
    # Of a game saved without `over`, the statistics say whether it has had a result.
    counted: Any = lookup(record, "counted", None)
    is_counted = equal(lookup(counted, "seed", None), lookup(game, "seed", None))
    is_over = lookup(game, "over", all_of([is_counted, lookup(counted, "result", False)]))
    reached = t("You're in round {n}.", n=formulas.size(lookup(game, "rounds", ())))
    going_on = nav_card("play.html", "H", t("Go on with your game"), reached)
    another = nav_card("play.html", "H", t("Play another game"), t("Your last one is over."))
    return when(game, when(is_over, another, going_on), None)


def _lesson(t: Translator, in_activities: Translator) -> Fact[h.Node]:
    steps, upcoming = course().steps, STORED_PROGRESS.next_step(course())
    lesson_id = by(upcoming, steps, lambda step: steps[step or ""].lesson_id)
    title = by(lesson_id, course().lessons, lambda id_: in_activities(course().lessons[id_].title))
    detail = t("Next up: {lesson}", lesson=title)
    door = nav_card(f"learn.html#{lesson_id}/{upcoming}", "S", t("Go on with the course"), detail)
    return when(all_of([STORED_PROGRESS.stars, upcoming]), door, None)


def _mistakes(t: Translator) -> Fact[h.Node]:
    queue = formulas.stored(MISTAKES.key, {"version": str(MISTAKES.version)})
    due = formulas.count_due(lookup(queue, "positions", {}), LONGEST_WAITS)

    def door(detail: str) -> h.Element:
        return nav_card("mistakes.html", "C", t("Go over your mistakes"), detail)

    several = when(due, door(t("{n} positions are due today.", n=due)), None)
    return when(equal(due, 1), door(t("One position is due today.")), several)


def _daily(t: Translator) -> Fact[h.Node]:
    journal = formulas.stored(
        JOURNAL.key, {"version": f"[1-{JOURNAL.version}]", "played": _ANY_LIST}
    )
    entry = formulas.entry_with(lookup(journal, "played", ()), "day", formulas.TODAY)
    plays = lookup(entry, "plays", "")
    is_finished = formulas.matched(plays, f"^(.{{{DealSet(0).length}}})")
    fresh = NAV_CARDS["daily"]
    return formulas.first(
        [
            (negated(formulas.HAS_STORED), None),
            (is_finished, _to_daily(t("Today's deal is done"), t("A new one comes tomorrow."))),
            (plays, _to_daily(t("Finish today's deal"), t("It's waiting where you left it."))),
        ],
        _to_daily(t(fresh.call), t(fresh.detail)),
    )


def _to_daily(call: str, detail: str) -> h.Element:
    return nav_card("daily.html", NAV_CARDS["daily"].suit, call, detail)
