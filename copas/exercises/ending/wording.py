"""Sentences for a goal, for the cost of a wrong card and for hints, all from the engine's facts."""

from copas.engine.cards import ALL_COPAS
from copas.engine.round import Round
from copas.engine.trick import Trick
from copas.exercises.ending.ending import Ending
from copas.i18n import Translator
from copas.ui import narration
from copas.ui.words import Seats, copas_count, listed, suit_name, the_card


def seats_of(ending: Ending) -> Seats:
    return Seats.guests(ending.start.players, ending.learner)


def counted_player(ending: Ending, t: Translator) -> str:
    """The name of the player whose copas or tricks the goal counts."""
    return seats_of(ending).the(ending.goal.objective.pile(ending.learner), t)


def goal_text(ending: Ending, t: Translator) -> str:
    objective, target = ending.goal.objective, ending.goal.target
    most, tricks = objective.want == "most", objective.count == "tricks"
    more = target - ending.tally(ending.start)
    if objective.pile(ending.learner) != ending.learner:
        return _goal_for_another(ending, t)
    if tricks and ending.one_trick:
        if more and not most:
            if ending.start.legal_cards == ending.start.hands[ending.learner]:
                return t("Play any card.")
            return t("Play a card the rules allow.")
        return t("Take this trick.") if most else t("Don't take this trick.")
    if tricks and most:
        if more == len(ending.start.hands[ending.learner]):
            return t("Take every trick.")
        return t.plural("Take at least {n} trick.", "Take at least {n} tricks.", more)
    if tricks:
        return t.plural("Take no more than {n} trick.", "Take no more than {n} tricks.", more)
    if most and target == ALL_COPAS:
        return t("Take all ten copas.")
    if most:
        return t("End with at least {copas}.", copas=copas_count(target, t))
    if not more:
        return t("Don't take another copa.") if target else t("Take no copas.")
    if more == target:
        return t("Take no more than {copas}.", copas=copas_count(target, t))
    return t("End with no more than {copas}.", copas=copas_count(target, t))


def _goal_for_another(ending: Ending, t: Translator) -> str:
    objective, target = ending.goal.objective, ending.goal.target
    name = counted_player(ending, t)
    if objective.count == "tricks":
        if objective.want == "most":
            return t("Leave the trick to {name}.", name=name)
        return t("Don't let {name} take every trick.", name=name)
    copas = copas_count(target, t)
    if objective.want == "most":
        return t("Make {name} take at least {copas}.", name=name, copas=copas)
    if target == ALL_COPAS - 1:
        return t("Don't let {name} take all ten copas.", name=name)
    return t("Don't let {name} take more than {copas}.", name=name, copas=copas)


def cost_text(ending: Ending, before: Round, after: Round, t: Translator) -> str:
    """Why the card played at `before` fails. It tells only of the trick now on the table."""
    seats, trick = seats_of(ending), after.tricks[-1]
    by_tricks = ending.goal.objective.count == "tricks"
    if ending.one_trick and by_tricks:
        reasons = narration.trick_reasons(trick, t)
        return f"{narration.trick_taker(trick, seats, t)} {reasons[min(1, len(reasons) - 1)]}"
    if len(after.tricks) > len(before.tricks) + 1:
        return f"{_later(trick, seats, t)} {_verdict(ending, after, t)}"
    story = (narration.trick_taker if by_tricks else narration.trick_result)(trick, seats, t)
    if ending.one_trick and trick.winner == ending.learner and (surprise := _surprise(trick, t)):
        return f"{story} {surprise}"
    return f"{story} {_verdict(ending, after, t)}"


def _surprise(trick: Trick, t: Translator) -> str:
    """The odd rank by which the trick was taken, if any: that is then the likely mistake."""
    return narration.trick_reasons(trick, t)[1] if narration.has_odd_rank(trick) else ""


def watching_text(ending: Ending, before: Round, now: Round, t: Translator) -> str:
    """While a wrong card is played out. Each finished trick is told while it is on the table."""
    if now.trick.cards:
        card = the_card(now.plays[len(before.plays)], t)
        return t("Watch what happens when you play {card}…", card=card)
    trick = now.tricks[-1]
    result = narration.trick_result(trick, seats_of(ending), t)
    return f"{result} {t('Now you must lead.')}" if trick.winner == ending.learner else result


def _later(trick: Trick, seats: Seats, t: Translator) -> str:
    facts = {
        "card": the_card(trick.winning_card, t),
        "copas": copas_count(trick.copas, t),
        "name": seats.the(trick.winner, t),
    }
    if trick.winner != seats.reader:
        if trick.copas:
            return t("Later {name} takes {copas} with {card}.", **facts)
        return t("Later {name} takes a trick with {card}.", **facts)
    if trick.leader == seats.reader:
        return t("Later you lead {card}, nobody beats it, and you take {copas}.", **facts)
    return t("You're left with {card}, which later takes {copas}.", **facts)


def _verdict(ending: Ending, after: Round, t: Translator) -> str:
    objective = ending.goal.objective
    pile, most = objective.pile(ending.learner), objective.want == "most"
    name, copas = counted_player(ending, t), copas_count(after.copas[pile], t)
    if objective.count == "tricks":
        if pile != ending.learner and not most:
            return t("Now nothing stops {name} from taking every trick.", name=name)
        return t("That leaves you a trick short.") if most else t("That's one trick too many.")
    if pile != ending.learner:
        if most:
            return t("So {name} gets away with too few copas.", name=name)
        return t("In the end {name} has {copas}.", name=name, copas=copas)
    if most:
        return t("You needed every copa in that trick.")
    if ending.one_trick:
        return t("Each copa is a point against you.")
    return t("After that card, you end with at least {copas}.", copas=copas)


def solution_text(ending: Ending, round_: Round, t: Translator) -> str:
    right = [the_card(card, t) for card in ending.right_cards(round_)]
    cards = listed(right, t)
    return t.plural("Solution: {cards}.", "Equally good: {cards}.", len(right), cards=cards)


def ruling_out_text(ending: Ending, round_: Round, t: Translator) -> str:
    """The last hint before the solution."""
    wrong = [card for card in round_.legal_cards if card not in ending.right_cards(round_)]
    if not wrong:
        return t("Any card the rules allow will do here.")
    return t("One card to rule out: {card}.", card=the_card(wrong[-1], t))


def nudge_text(round_: Round, t: Translator) -> str:
    """A first hint, where a lesson gives none."""
    led = round_.trick.led
    if led is None:
        return t(
            "It's your lead. For each card, ask yourself who'd take the trick and what would"
            " happen next."
        )
    if all(card.suit != led for card in round_.legal_cards):
        return t(
            "You have no {suit}, so you may play any card. Which would you rather be rid of?",
            suit=suit_name(led, t),
        )
    return t(
        "The highest card so far is {card}. Do you want this trick? Which cards do you want"
        " to keep?",
        card=the_card(round_.trick.winning_card, t),
    )
