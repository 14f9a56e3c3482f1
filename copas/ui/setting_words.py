"""The words for what a table can choose: its house rules, its opponents and their speed."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from copas.engine.rules import Setting
from copas.i18n import Translator, mark


class SwitchWords(NamedTuple):
    heading: str
    sentences: Mapping[Setting, str] | str  # by value; for a number, one sentence that holds {n}


SWITCH_WORDS: Final = {
    "burst_at": SwitchWords(
        mark("Points at which a player bursts"), mark("A player bursts at {n} points.")
    ),
    "direction": SwitchWords(
        mark("Direction of play"),
        {
            "anticlockwise": mark("You deal and play anticlockwise."),
            "clockwise": mark("You deal and play clockwise."),
        },
    ),
    "copas_lead": SwitchWords(
        mark("Leading copas"),
        {
            "any_time": mark("You may lead a copa at any time."),
            "once_broken": mark(
                "You may lead a copa only once one has been played, or if you have no other suit."
            ),
            "last_resort": mark("You may lead a copa only when you have no other suit."),
        },
    ),
    "first_trick_copas": SwitchWords(
        mark("The first trick"),
        {
            True: mark("Copas may be played on the first trick."),
            False: mark("You can't play a copa on the first trick, unless you have no other suit."),
        },
    ),
    "all_ten": SwitchWords(
        mark("Taking all ten copas"),
        {
            "bonus_round": mark("Taking all ten copas earns a bonus round."),
            "plain": mark("All ten copas cost 10 points, with no bonus round."),
            "others_pay": mark("All ten copas cost everyone else 10 points each."),
        },
    ),
    "sweep": SwitchWords(
        mark("Taking every trick"),
        {
            True: mark("Taking every trick costs everyone else 10 points each."),
            False: mark("Taking every trick counts only as taking all ten copas."),
        },
    ),
}

# Each level's name, and how it plays.
LEVEL_WORDS: Final = {
    "beginner": (mark("Beginners"), mark("They make a newcomer's mistakes.")),
    "steady": (mark("Steady players"), mark("They play sensibly, by rules of thumb.")),
    "expert": (mark("Experts"), mark("They count cards and keep an eye on the score.")),
}
GRADE_NAMES: Final = {
    "newcomer": mark("Newcomer"),
    "beginner": mark("Beginner"),
    "steady": mark("Steady"),
    "strong": mark("Strong"),
    "expert": mark("Expert"),
}
SPEED_NAMES: Final = {"slow": mark("Slow"), "normal": mark("Normal"), "fast": mark("Fast")}


def switch_sentence(name: str, value: Setting, t: Translator) -> str:
    sentences = SWITCH_WORDS[name].sentences
    return t(sentences, n=value) if isinstance(sentences, str) else t(sentences[value])


def whose_rules(t: Translator) -> str:
    return t(
        "This is one family's game. A few details, such as ties and when you may lead copas,"
        " are our own rulings."
    )


def level_name(level: str, t: Translator) -> str:
    """A frozen player, such as "steady1", goes by the level that it was copied from."""
    return t(LEVEL_WORDS[level.rstrip("0123456789")][0])
