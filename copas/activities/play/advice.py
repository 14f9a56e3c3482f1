"""The coach's verdicts, in words."""

from copas.activities.parts.reasons import reason_text
from copas.activities.parts.words import Seats, the_card
from copas.bots import coach
from copas.i18n import Translator


def verdict_text(verdict: coach.Review, seats: Seats, t: Translator) -> str:
    if verdict.best.card == verdict.played:
        return t("The coach finds nothing better.")
    better = the_card(verdict.best.card, t)
    if not verdict.is_mistake:
        return t("The coach would play {card}, but the difference is small or unsure.", card=better)
    cost = t(
        "On average, {card} saves {points} points.", card=better, points=decimal(verdict.cost, t)
    )
    return cost + " " + reason_text(verdict.best, seats, t)


def decimal(number: float, t: Translator) -> str:
    """To one place, with the language's own mark: Babel does not run in the browser."""
    whole, tenths = f"{number:.1f}".split(".")
    return t.within("decimal number", "{whole}.{tenths}", whole=whole, tenths=tenths)
