"""After a round: its result and, after the last, the ways to share it."""

from datetime import date

import htpy as h

from copas.activities.daily.screens.sending import sending_form
from copas.activities.daily.screens.wording import deals_title
from copas.activities.daily.state import DailyPage
from copas.game.credit import Help
from copas.i18n import Translator
from copas.records.daily.deals import SEAT, final_points, played_by_bot
from copas.records.daily.links import write_link
from copas.records.links import for_anyone
from copas.ui import controls
from copas.ui.dates import spoken_date
from copas.ui.game.result import round_result, whole_sheet
from copas.ui.game.skill_and_luck import skill_and_luck
from copas.ui.mistake_links import queue_link
from copas.ui.words import points_count


def draw(state: DailyPage, t: Translator) -> h.Node:
    deals, game = state.deals, state.game
    review = controls.button(t("Review"), "review", data_focus=True)
    skill = skill_and_luck(state.controller.weighed, Help(), t)
    if not deals.has_ended(game):
        onward = controls.button(t("Next round"), "deal", primary=True, data_focus=True)
        title = t("End of round {n} of {total}", n=game.number, total=deals.rounds)
        return round_result(game, SEAT, t, [onward, review], skill, title=title)
    # A new challenge was played in order to be sent, so there its link comes first.
    challenge = None if state.showings else _challenge_form(state, t)
    tools = [
        bool(state.showings)
        and controls.button(t("Compare the results"), "compare", primary=True, data_focus=True),
        _share_button(state, deals.day, t) if deals.day else challenge,
        review,
    ]
    below = [
        controls.notice(" ".join(_summary(state, t))),
        skill,
        challenge if deals.day else None,
        queue_link(state.check.mistakes, t),
        deals.rounds > 1 and whole_sheet(game, SEAT, t),
    ]
    return round_result(game, SEAT, t, tools, *below, title=deals_title(deals, t))


def _summary(state: DailyPage, t: Translator) -> list[str]:
    own, bots = final_points(state.game), final_points(played_by_bot(state.deals))
    sentences = [
        t("You finish with {points}.", points=points_count(own, t)),
        t("In your seat, the computer would have had {points}.", points=points_count(bots, t)),
    ]
    if state.game.scored.pending == SEAT:
        sentences.insert(0, t("There are no rounds left, so the ten pending points count."))
    if state.is_today:
        sentences.append(t("There's a new deal tomorrow."))
    return sentences


def _share_button(state: DailyPage, day: date, t: Translator) -> h.Element:
    """Only the day and the points: even the tricks that cost them would be a clue."""
    boast = t(
        "Copas, the deal of {date}: I finished with {points}. How about you?",
        date=spoken_date(day, t),
        points=points_count(final_points(state.game), t),
    )
    text = f"{boast}\n{for_anyone('daily', write_link(state.deals), state.site)}"
    return controls.copy_text(text, t("Copy my result"), t("Result copied"), t)


def _challenge_form(state: DailyPage, t: Translator) -> h.Element:
    about = t("Send this link. Your friend plays the same cards, and only then sees how you did.")
    return sending_form(state, t, t("Challenge a friend"), about, t("Copy the challenge link"))
