"""A date as a reader would say it. Babel's own data is too heavy for the browser."""

from datetime import date

from copas.i18n import Translator, mark

_DATES_BY_MONTH = (
    mark("{day} January {year}"),
    mark("{day} February {year}"),
    mark("{day} March {year}"),
    mark("{day} April {year}"),
    mark("{day} May {year}"),
    mark("{day} June {year}"),
    mark("{day} July {year}"),
    mark("{day} August {year}"),
    mark("{day} September {year}"),
    mark("{day} October {year}"),
    mark("{day} November {year}"),
    mark("{day} December {year}"),
)
_MONTHS = (
    mark("January {year}"),
    mark("February {year}"),
    mark("March {year}"),
    mark("April {year}"),
    mark("May {year}"),
    mark("June {year}"),
    mark("July {year}"),
    mark("August {year}"),
    mark("September {year}"),
    mark("October {year}"),
    mark("November {year}"),
    mark("December {year}"),
)


def spoken_date(day: date, t: Translator) -> str:
    return t(_DATES_BY_MONTH[day.month - 1], day=day.day, year=day.year)


def month_name(day: date, t: Translator) -> str:
    return t(_MONTHS[day.month - 1], year=day.year)


def weekday_names(t: Translator) -> list[str]:
    """Short enough for a calendar's columns, from Monday."""
    return t("Mon Tue Wed Thu Fri Sat Sun").split()
