"""The course at a glance: where to start, and a link to every step."""

import htpy as h

from copas.activities.learn import drawing
from copas.activities.learn.course import FIRST_PART, HEARTS_PART, Lesson, Step, course
from copas.activities.learn.progress import Progress
from copas.activities.learn.state import AtMap, State
from copas.activities.parts import cards, controls
from copas.activities.parts.links import bad_link_notice
from copas.activities.parts.rule_set import RuleSet, rule_set_title
from copas.engine.cards import read_cards
from copas.engine.rules import STANDARD
from copas.i18n import Translator, mark

# Each part's title, and a line about it.
PARTS = {
    FIRST_PART: (mark("The short course"), mark("About ten minutes. Enough to sit down and play.")),
    HEARTS_PART: (mark("A short cut"), mark("For Hearts players: only what is different.")),
    "rules": (mark("Two special rules"), mark("For when one player takes everything.")),
    "skill": (mark("Playing well"), mark("Little puzzles against opponents who never slip.")),
}
_SHOWPIECES = read_cards("KD AH 7H")


def map_view(state: State, place: AtMap, t: Translator) -> h.Node:
    upcoming = state.progress.next_step(course())
    shown = (FIRST_PART, HEARTS_PART) if place.table else PARTS
    return h.div(".course-map", data_key="map", data_screen=True)[
        bad_link_notice(place.bad_link, t),
        _welcome(state.progress, upcoming, t),
        _table_rules(place.table, state.rule_set, place.declined, t)
        if place.table
        else drawing.house_rules(state.rule_set, t),
        (_part(name, state.progress, upcoming, t) for name in shown),
        h.p[controls.link_button(t("The whole course"), "#")] if place.table else None,
    ]


def _welcome(progress: Progress, upcoming: Step | None, t: Translator) -> h.Element:
    hearts = course().part(HEARTS_PART)[0].steps[0]
    if upcoming is None:
        title, text = t("You have done it all"), t("Any step can be played again for more stars.")
        way_in = controls.link_button(t("Play a game"), "play.html", primary=True)
    elif progress.stars:
        title = t("Welcome back")
        text = t("Next up: {lesson}", lesson=t(course().lessons[upcoming.lesson_id].title))
        way_in = controls.link_button(t("Continue"), f"#{upcoming.link}", primary=True)
    else:
        title = t("Ready to play in ten minutes")
        text = t("Never played cards? Start here. You learn by tapping, one small step at a time.")
        way_in = controls.link_button(t("Start"), f"#{upcoming.link}", primary=True)
    return h.div(".felt.welcome")[
        h.div(".showpieces", aria_hidden="true")[(cards.card(card, t) for card in _SHOWPIECES)],
        h.div(".welcome-words")[h.h2(data_focus="now", tabindex="-1")[title], h.p[text]],
        controls.bar(
            way_in,
            None if progress.stars else controls.link_button(t("I know Hearts"), f"#{hearts.link}"),
        ),
    ]


def _table_rules(table: RuleSet, own: RuleSet, declined: bool, t: Translator) -> h.Node:
    shown = drawing.house_rules(table, t, unfolded=True)
    if table.rules == STANDARD:
        shown = h.p[t("Your table plays by the standard rules, as the lessons do.")]
    if table == own:
        kept = table.rules != STANDARD and t("These are now your rules for play and the score pad.")
        return [shown, controls.notice(kept or None)]
    mine = rule_set_title(own, t)
    if declined:
        return [shown, controls.notice(t("You have kept your own rules ({title}).", title=mine))]
    question = t("You already have other rules saved ({title}). Replace them?", title=mine)
    answers = controls.bar(
        controls.button(t("Use this table's rules"), "adopt"),
        controls.button(t("Keep mine"), "decline"),
    )
    return [shown, controls.notice([h.p[question], answers], "warning")]


def _part(name: str, progress: Progress, upcoming: Step | None, t: Translator) -> h.Element:
    title, text = PARTS[name]
    lessons = course().part(name)
    steps = [step for lesson in lessons for step in lesson.steps]
    return h.div(".course-part")[
        h.div(".titled")[h.h2[t(title)], drawing.star_total(steps, progress, t)],
        h.p(".muted")[t(text)],
        h.ol(".lessons")[(_lesson(lesson, progress, upcoming, t) for lesson in lessons)],
    ]


def _lesson(lesson: Lesson, progress: Progress, upcoming: Step | None, t: Translator) -> h.Element:
    done = not progress.to_do(lesson.steps)
    return h.li(class_={"done": done, "check": lesson.is_check})[
        cards.card(lesson.emblem, t, aria_hidden="true"),
        h.div(".titled")[
            h.h3[t(lesson.title)],
            done and lesson.is_check and h.a(href=f"#{lesson.end_link}")[t("Result")],
        ],
        drawing.step_links(lesson, progress, upcoming, t),
    ]
