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
            "anticlockwise": mark("Dealing and play run anticlockwise."),
            "clockwise": mark("Dealing and play run clockwise."),
        },
    ),
    "copas_lead": SwitchWords(
        mark("Leading copas"),
        {
            "any_time": mark("A copa may be led at any time."),
            "once_broken": mark(
                "A copa may be led only after one has been played, or with nothing else in hand."
            ),
            "last_resort": mark("A copa may be led only with nothing else in hand."),
        },
    ),
    "first_trick_copas": SwitchWords(
        mark("The first trick"),
        {
            True: mark("Copas may be played on the first trick."),
            False: mark(
                "No copa may be played on the first trick, unless the hand holds nothing else."
            ),
        },
    ),
    "all_ten": SwitchWords(
        mark("Taking all ten copas"),
        {
            "bonus_round": mark("All ten copas bring a bonus round."),
            "plain": mark("All ten copas cost 10 points, with no bonus round."),
            "others_pay": mark("All ten copas cost each other player 10 points."),
        },
    ),
    "sweep": SwitchWords(
        mark("Taking every trick"),
        {
            True: mark("Taking every trick costs each other player 10 points."),
            False: mark("Taking every trick counts only as taking all ten copas."),
        },
    ),
}

# Each level's name, and how it plays.
LEVEL_WORDS: Final = {
    "beginner": (mark("Beginners"), mark("They make a newcomer's mistakes.")),
    "steady": (mark("Steady players"), mark("They play sensibly, by rules of thumb.")),
    "expert": (mark("Experts"), mark("They count cards and play to the score.")),
}
SPEED_NAMES: Final = {"slow": mark("Slow"), "normal": mark("Normal"), "fast": mark("Fast")}


def switch_sentence(name: str, value: Setting, t: Translator) -> str:
    sentences = SWITCH_WORDS[name].sentences
    return t(sentences, n=value) if isinstance(sentences, str) else t(sentences[value])


def whose_rules(t: Translator) -> str:
    return t(
        "This is one family's game. A few points, such as ties and when copas may be led, are"
        " our own rulings."
    )


def level_name(level: str, t: Translator) -> str:
    return t(LEVEL_WORDS[level][0])
