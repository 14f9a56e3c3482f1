"""What is due, and each position with the reason why it is back."""

import htpy as h

from copas.activities.mistakes.state import (
    KEPT_BY_CLEARING,
    RIGHT_ANSWERS_NEEDED,
    MistakesPage,
    SecondTry,
)
from copas.engine.cards import read_cards
from copas.exercises.course.course import Step, course
from copas.exercises.drills.kinds import DRILLS, DrillId
from copas.exercises.origins import Origin, origin_of
from copas.game.game import without_short_limit
from copas.i18n import Translator
from copas.records.game_position import GamePosition
from copas.records.mistakes import Appointment
from copas.records.rule_set import RuleSet
from copas.ui import cards, controls
from copas.ui.bad_links import bad_link_notice
from copas.ui.game.banner import banner
from copas.ui.game.board import timer
from copas.ui.house_rules import rule_set_note
from copas.ui.words import the_card

_BANNER = read_cards("3S KH 7H AH 2D")


def view(state: MistakesPage, t: Translator) -> h.Node:
    current = state.current
    origin = current and origin_of(current.position)
    if current and origin:
        return _second_try(state, current, origin, t)
    return h.div(".play.stack", data_key="overview", data_screen=True)[
        bad_link_notice(state.bad_link, t),
        banner(cards.card(card, t) for card in _BANNER),
        _clearing(state, t) if state.is_clearing else _overview(state, t),
        state.surplus > 0
        and not state.is_clearing
        and controls.bar(controls.button(t("Clear out old mistakes"), "clear-out")),
    ]


def _clearing(state: MistakesPage, t: Translator) -> h.Node:
    question = t.plural(
        "Forget your oldest mistake?", "Forget your {n} oldest mistakes?", state.surplus
    )
    return [
        h.h2(data_say=True)[question],
        h.p[t("The latest {n} will stay. This can't be undone.", n=KEPT_BY_CLEARING)],
        controls.bar(
            controls.button(t("Cancel"), "cancel", primary=True, data_focus=True),
            controls.button(t("Forget"), "forget"),
            controls.link_button(t("Save a backup first"), "backup.html"),
        ),
    ]


def _overview(state: MistakesPage, t: Translator) -> h.Node:
    due, later = len(state.due), [days for days in state.waits.values() if days]
    waiting = t.plural(
        "{n} position is waiting for a later day.",
        "{n} positions are waiting for a later day.",
        len(later),
    )
    if due:
        return [
            h.h2[t.plural("{n} position is due", "{n} positions are due", due)],
            h.p[t("Have another go at what you got wrong in a game, a drill or a check.")],
            controls.bar(controls.button(t("Start"), "start", primary=True, data_focus=True)),
            bool(later) and h.p(".muted")[waiting],
        ]
    has_answered = state.answered_on == state.today
    title = t("That's all for today") if has_answered else t("Nothing is due")
    if later:
        days = min(later)
        soonest = t.plural("Come back in {n} day.", "Come back in {n} days.", days)
        words = f"{waiting} {soonest}"
    else:
        words = t("Mistakes from your games, the drills and the course's checks come back here.")
    return [
        h.h2(data_say=has_answered)[title],
        h.p[words],
        controls.bar(
            controls.link_button(
                t.within("button", "Play a game"), "play.html", primary=True, data_focus=True
            ),
            controls.link_button(t(DRILLS["card"].title), "drills.html#1/card"),
        ),
    ]


def _second_try(state: MistakesPage, current: SecondTry, origin: Origin, t: Translator) -> h.Node:
    why = h.p(".why-back")[_why_back(origin, t), " ", _history(current.appointment, t)]
    stop = controls.button(t("Stop for now"), "stop")
    screen = h.div(".drill", data_key=current.position, data_screen=True)
    if current.attempt is None:
        deck = h.div(".felt.undealt")[cards.back(), cards.back(), cards.back()]
        return screen[why, controls.scene(deck, stop), timer("set-out", current.position, 0)]
    task, picture, message, control = current.attempt.view(t)
    if current.attempt.is_finished:
        control = controls.button(t("Next"), "next", primary=True, data_focus="now")
    left = len(state.due) - (current.position in state.due)
    return [
        screen[
            why,
            isinstance(origin, Step) and h.p(".muted")[t(origin.data["text"])],
            h.div(".drill-head")[
                h.h2(data_focus="now")[task],
                left > 0 and h.p(".streak")[t.plural("{n} more", "{n} more", left)],
            ],
            controls.scene(
                h.div(".drill-picture")[picture],
                message,
                current.counted
                and h.p(".muted", data_say=True)[_outcome(state, current, origin, t)],
                h.div(".drill-controls")[stop, control],
            ),
        ],
        isinstance(origin, GamePosition) and _rules_then(origin, t),
    ]


def _rules_then(position: GamePosition, t: Translator) -> h.Node:
    rules, note = position.score.rules, None
    if position.short:
        note = t(
            "It was a short game, which ends when someone reaches {n} points.", n=rules.burst_at
        )
        rules = without_short_limit(rules)
    return [note and h.p(".muted")[note], rule_set_note(RuleSet(rules), t, unfolded=True)]


def _why_back(origin: Origin, t: Translator) -> str:
    if isinstance(origin, Step):
        title = t(course().lessons[origin.lesson_id].title)
        return t("This is back because you got it wrong in the course, in “{title}”.", title=title)
    if isinstance(origin, DrillId):
        title = t(DRILLS[origin.kind].title)
        return t("This is back because you got it wrong in the drill “{title}”.", title=title)
    return t(
        "This is from one of your games: the coach found a better card than the one you played."
    )


def _history(appointment: Appointment, t: Translator) -> str:
    if appointment.due is None:
        return ""
    if not appointment.right_in_a_row:
        return t("You got it wrong last time too.")
    facts = {"n": appointment.right_in_a_row, "needed": RIGHT_ANSWERS_NEEDED}
    return t("You need {needed} right answers in a row to clear it, and you have {n}.", **facts)


def _outcome(state: MistakesPage, current: SecondTry, origin: Origin, t: Translator) -> str:
    days = state.waits.get(current.position)
    if days is None:
        sentences = [t("You've mastered this one: it won't come back.")]
    else:
        sentences = [
            t.plural("This one comes back in {n} day.", "This one comes back in {n} days.", days)
        ]
    if isinstance(origin, GamePosition):
        card = the_card(origin.played.plays[-1], t)
        sentences.insert(0, t("In the game you played {card}.", card=card))
    return " ".join(sentences)
