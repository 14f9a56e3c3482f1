"""A month of daily deals, each against par."""

from datetime import date, timedelta
from typing import Final

import htpy as h

from copas.activities.practise.state import DayScore, PractisePage
from copas.i18n import Translator
from copas.records.daily.deals import DealSet
from copas.records.daily.links import write_link
from copas.ui import controls
from copas.ui.dates import month_name, spoken_date, weekday_names
from copas.ui.game.board import timer
from copas.ui.words import points_count

_WEEK: Final = 7


def calendar(state: PractisePage, t: Translator) -> h.Node:
    month, months = state.month, state.months
    earlier = max((each for each in months if each < month), default=None)
    later = min((each for each in months if each > month), default=None)
    days = [month + timedelta(at) for at in range(31) if (month + timedelta(at)).day == at + 1]
    cells = [*[h.td] * month.weekday(), *(_day(state, day, t) for day in days)]
    weeks = (h.tr[cells[at : at + _WEEK]] for at in range(0, len(cells), _WEEK))
    unscored = state.unscored
    return [
        h.h2[t("Daily deals against par")],
        h.div(".month")[
            _turn("‹", t("Earlier month"), earlier),
            h.h3("#month", data_say=True)[month_name(month, t)],
            _turn("›", t("Later month"), later),
        ],
        h.table(".calendar", aria_labelledby="month")[
            h.thead[h.tr[(h.th(scope="col")[name] for name in weekday_names(t))]], h.tbody[weeks]
        ],
        not unscored and _sum(state, days, t),
        h.p(".muted")[
            t("Par is what the computer had in your seat. A minus means you had fewer points.")
        ],
        bool(unscored) and timer("score-days", f"{month}.{len(unscored)}", 0),
    ]


def _turn(sign: str, label: str, month: date | None) -> h.Element:
    value = str(month or "")
    return controls.button(sign, "month", value, muted=not month, aria_label=label, data_key=sign)


def _day(state: PractisePage, day: date, t: Translator) -> h.Element:
    entry, number = state.days.get(day), h.small[day.day]
    if entry is None and day != state.today:
        return h.td[h.span[number]]
    score, spoken = entry and state.scores.get(entry), spoken_date(day, t)
    look, sign, label = "", "…", spoken
    if score:
        gap = score.points - score.par
        look = "under" if gap < 0 else "over" if gap else "par"
        sign = f"{gap:+}".replace("-", "−") if gap else "="
        label = t(
            "{date}: you had {points}, and par was {par}.",
            date=spoken,
            points=points_count(score.points, t),
            par=score.par,
        )
    elif not (entry and entry.is_finished):
        sign, label = "▸", t("{date}: still to play", date=spoken)
    address = f"daily.html#{write_link(entry.deals if entry else DealSet(day))}"
    now = "date" if day == state.today else None
    link = h.a(class_=look or None, href=address, title=label, aria_current=now)
    return h.td[link[h.span(aria_hidden="true")[number, h.b[sign]], h.span(".unseen")[label]]]


def _sum(state: PractisePage, days: list[date], t: Translator) -> h.Node:
    found = (state.scores.get(state.days[day]) for day in days if day in state.days)
    scores: list[DayScore] = [score for score in found if score]
    if not scores:
        return None
    return h.p[
        t.plural(
            "In {n} deal you had {points}, and par was {par}.",
            "In {n} deals you had {points}, and par was {par}.",
            len(scores),
            points=points_count(sum(each.points for each in scores), t),
            par=sum(each.par for each in scores),
        )
    ]
