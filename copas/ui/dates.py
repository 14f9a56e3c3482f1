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


def spoken_date(day: date, t: Translator) -> str:
    return t(_DATES_BY_MONTH[day.month - 1], day=day.day, year=day.year)
