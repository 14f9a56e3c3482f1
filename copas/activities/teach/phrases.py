"""The rules in a sentence each, fitted to a table. The script and the printed card share them."""

from copas.activities.parts.rule_set import SWITCH_SENTENCES
from copas.engine.position import hand_size
from copas.engine.rules import STANDARD, Rules
from copas.i18n import Translator


def preparing(deck: str, players: int, t: Translator) -> str:
    if deck == "french":
        text = t("Take out the jokers and every 8, 9 and 10.")
    elif deck == "spanish":
        text = t("Take out any jokers, 8s and 9s, so that 40 cards are left.")
    else:
        text = t("Check that you have 40 cards: four suits of ten.")
    if players == 3:
        text += " " + t("With three players, take out the two of clubs as well.")
    return text


def aim(deck: str, t: Translator) -> str:
    if deck == "french":
        return t(
            "The hearts are called copas. Each one that you take is a point, and points are bad."
        )
    return t("The cups are called copas. Each one that you take is a point, and points are bad.")


def order(deck: str, t: Translator) -> str:
    if deck == "spanish":
        return t("From low to high: 2 to 6, then 10, 11 and 12, then the 7, then the ace.")
    if deck == "portuguese":
        return t(
            "From low to high: 2 to 6, then the maid, the knight and the king, the 7, the ace."
        )
    return t("From low to high: 2 to 6, then queen, jack and king, then the 7, then the ace.")


def trick(t: Translator) -> str:
    return t(
        "One card from each player makes a trick. The highest card of the first suit takes it,"
        " and its player starts the next."
    )


def following(t: Translator) -> str:
    return t("If you have a card of the first suit, you must play one. High or low, as you like.")


def discarding(t: Translator) -> str:
    return t("If you have none, play any card. It cannot take the trick, so give away a copa!")


def limits_on_copas(rules: Rules, t: Translator) -> str:
    """Empty in the standard game."""
    keys = (("copas_lead", rules.copas_lead), ("first_trick_copas", rules.first_trick_copas))
    sentences = [t(SWITCH_SENTENCES[key]) for key in keys if key in SWITCH_SENTENCES]
    if rules.copas_lead != STANDARD.copas_lead:
        sentences.insert(0, t("Starting a trick is called leading."))
    return " ".join(sentences)


def counting(t: Translator) -> str:
    return t("When the cards run out, count the copas that you took. The other cards cost nothing.")


def bursting(rules: Rules, t: Translator) -> str:
    return t(
        "We play rounds until someone has {n} points or more. That player bursts and loses, and"
        " the lowest total wins.",
        n=rules.burst_at,
    )


def all_ten(rules: Rules, t: Translator) -> str:
    if rules.all_ten != "bonus_round":
        return t(SWITCH_SENTENCES["all_ten", rules.all_ten])
    return t(
        "Take all ten copas and you get a second chance. Take none in the next round, and they"
        " are erased. Otherwise you pay the ten, and the new ones too."
    )


def sweep(rules: Rules, t: Translator) -> str:
    if not rules.sweep:
        return t(SWITCH_SENTENCES["sweep", False])
    return t("Take every trick and you pay nothing, while everyone else gets 10 points.")


def dealing(rules: Rules, players: int, t: Translator) -> str:
    if rules.direction == "clockwise":
        return t(
            "Deal {n} cards each. The player on the dealer's left shuffles, plays first and deals"
            " next; the one on the right cuts. Everything goes to the left.",
            n=hand_size(players),
        )
    return t(
        "Deal {n} cards each. The player on the dealer's right shuffles, plays first and deals"
        " next; the one on the left cuts. Everything goes to the right.",
        n=hand_size(players),
    )
