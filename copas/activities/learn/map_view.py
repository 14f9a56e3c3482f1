"""The course at a glance: where to start, and a link to every step."""

import htpy as h

from copas.activities.learn import drawing
from copas.activities.learn.course import FIRST_PART, HEARTS_PART, PRACTICE_PART, Lesson, course
from copas.activities.learn.progress import Progress
from copas.activities.learn.state import AtMap, CoursePage
from copas.engine.cards import read_cards
from copas.formulas import Fact, all_of, by, first, negated, when
from copas.i18n import Translator, mark
from copas.records.rule_set import AnyRuleSet, are_same, is_plain
from copas.ui import cards, controls
from copas.ui.bad_links import bad_link_notice
from copas.ui.house_rules import rule_set_title
from copas.ui.setting_words import whose_rules

# Each part's title, and a line about it.
PARTS = {
    FIRST_PART: (mark("The short course"), mark("About ten minutes. Enough to sit down and play.")),
    HEARTS_PART: (mark("A shortcut"), mark("For Hearts players: just what's different.")),
    PRACTICE_PART: (mark("More practice"), mark("The same ideas again, with the finer points.")),
    "rules": (mark("Two special rules"), mark("For when one player takes everything.")),
    "skill": (mark("Playing well"), mark("Little puzzles against opponents who never slip.")),
}
_SHOWPIECES = read_cards("KD AH 7H")


def map_view(state: CoursePage, place: AtMap, t: Translator) -> h.Node:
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
        h.p(".muted")[whose_rules(t), " ", h.a(href="rulings.html")[t("See our rulings")]],
    ]


def _welcome(progress: Progress, upcoming: Fact[str | None], t: Translator) -> h.Element:
    steps = course().steps

    def words(title: str, text: str, *ways_in: h.Node) -> h.Node:
        return [
            h.div(".welcome-words")[h.h2(data_focus="now", tabindex="-1")[title], h.p[text]],
            controls.bar(ways_in),
        ]

    def going_on(step_id: str | None) -> h.Node:
        if step_id is None:
            return words(
                t("You've done it all"),
                t("You can play any step again for more stars."),
                controls.link_button(t.within("button", "Play a game"), "play.html", primary=True),
            )
        step = steps[step_id]
        lesson = course().lessons[step.lesson_id]
        onward = words(
            t("Welcome back"),
            t("Next up: {lesson}", lesson=t(lesson.title)),
            controls.link_button(t("Continue"), f"#{step.link}", primary=True),
        )
        if not lesson.is_check:
            return onward
        again = words(
            t("Nearly there"),
            t("You missed part of the check. Have another go at it."),
            controls.link_button(t("Repeat the check"), f"#{step.link}", primary=True),
        )
        return when(all_of([progress.stars_of(step), progress.is_missed(step)]), again, onward)

    opening, hearts = (course().part_steps(name)[0] for name in (FIRST_PART, HEARTS_PART))
    starting = words(
        t("Ready to play in ten minutes"),
        t("Never played cards? Start here. You learn by tapping, one small step at a time."),
        controls.link_button(t("Start"), f"#{opening.link}", primary=True),
        controls.link_button(t("I know Hearts"), f"#{hearts.link}"),
    )
    return h.div(".felt.welcome")[
        h.div(".showpieces", aria_hidden="true")[(cards.card(card, t) for card in _SHOWPIECES)],
        when(progress.stars, by(upcoming, (None, *steps), going_on), starting),
    ]


def _table_rules(table: AnyRuleSet, own: AnyRuleSet, declined: bool, t: Translator) -> h.Node:
    standard = h.p[t("Your table plays by the standard rules, just like the lessons.")]
    kept = controls.notice(t("From now on, your games and the score pad use these rules."))
    mine = rule_set_title(own, t)
    if declined:
        differing = controls.notice(t("You've kept your own rules ({title}).", title=mine))
    else:
        question = t("You already have other rules saved ({title}). Replace them?", title=mine)
        answers = controls.bar(
            controls.button(t("Use this table's rules"), "adopt"),
            controls.button(t("Keep mine"), "decline"),
        )
        differing = controls.notice([h.p[question], answers], "warning")
    return [
        when(is_plain(table), standard, drawing.house_rules(table, t, unfolded=True)),
        when(are_same(table, own), when(is_plain(table), None, kept), differing),
    ]


def _part(name: str, progress: Progress, upcoming: Fact[str | None], t: Translator) -> h.Element:
    title, text = PARTS[name]
    return h.div(".course-part")[
        h.div(".titled")[
            h.h2[t(title)], drawing.star_total(course().part_steps(name), progress, t)
        ],
        h.p(".muted")[t(text)],
        h.ol(".lessons")[
            (_lesson(lesson, progress, upcoming, t) for lesson in course().part(name))
        ],
    ]


def _lesson(
    lesson: Lesson, progress: Progress, upcoming: Fact[str | None], t: Translator
) -> h.Element:
    answered = negated(progress.first_undone(lesson.steps))
    weak = progress.missed_any(lesson.steps)
    standing = first([(weak, "repeat"), (answered, "done")], "open")
    result = h.a(href=f"#{lesson.end_link}")[when(weak, t("To repeat"), t("Result"))]
    return h.li(class_={"check": lesson.is_check}, data_standing=standing)[
        cards.card(lesson.emblem, t, aria_hidden="true"),
        h.div(".titled")[
            h.h3[t(lesson.title)], when(answered, result, None) if lesson.is_check else None
        ],
        drawing.step_links(lesson, progress, upcoming, t),
    ]
