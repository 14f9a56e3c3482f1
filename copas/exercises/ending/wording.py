"""Sentences for a goal, for the cost of a wrong card and for hints, all from the engine's facts."""

from copas.engine.round import Round
from copas.engine.trick import Trick
from copas.exercises.ending.ending import Ending
from copas.i18n import Translator, mark
from copas.ui import narration
from copas.ui.words import Seats, copas_count, listed, suit_name, the_card

# By the name that a lesson gives the goal. Most of the rest limit the learner's own copas.
_GOALS = {
    "take-trick": mark("Take this trick."),
    "sweep": mark("Take every trick."),
    "all-ten": mark("Take all ten copas."),
    "stop-sweep": mark("Don't let {name} take every trick."),
    "stop-all-ten": mark("Don't let {name} take all ten copas."),
    "give-copa": mark("Make {name} take at least {copas}."),
    "feed": mark("Make {name} take at least {copas}."),
    "survive": mark("Don't burst."),
    "burst": mark("Make {name} burst."),
    "spare": mark("Don't let {name} burst."),
}
_BURSTS = {"survive": mark("So you burst."), "spare": mark("So {name} bursts.")}


def seats_of(ending: Ending) -> Seats:
    return Seats.guests(ending.start.players, ending.learner)


def _counted_player(ending: Ending, t: Translator) -> str:
    """The name of the player whose copas or tricks the goal counts."""
    return seats_of(ending).the(ending.goal.objective.pile(ending.learner), t)


def goal_text(ending: Ending, goal_name: str, t: Translator) -> str:
    start, target = ending.start, ending.goal.target
    copas = copas_count(target, t)
    if goal_name in _GOALS:
        return t(_GOALS[goal_name], name=_counted_player(ending, t), copas=copas)
    if goal_name == "any-card":
        is_free = start.legal_cards == start.hands[ending.learner]
        return t("Play any card.") if is_free else t("Play a card the rules allow.")
    taken = ending.tally(start)
    if taken == target:
        return t("Don't take another copa.") if target else t("Take no copas.")
    if taken:
        return t("End with no more than {copas}.", copas=copas)
    return t("Take no more than {copas}.", copas=copas)


def cost_text(ending: Ending, goal_name: str, before: Round, after: Round, t: Translator) -> str:
    """Why the card played at `before` fails. It tells only of the trick now on the table."""
    cost, bursts = _cost(ending, before, after, t), _BURSTS.get(goal_name)
    return f"{cost} {t(bursts, name=_counted_player(ending, t))}" if bursts else cost


def _cost(ending: Ending, before: Round, after: Round, t: Translator) -> str:
    seats, trick = seats_of(ending), after.tricks[-1]
    by_tricks = ending.goal.objective.count == "tricks"
    if ending.one_trick and by_tricks:
        reasons = narration.trick_reasons(trick, t)
        return f"{narration.trick_taker(trick, seats, t)} {reasons[min(1, len(reasons) - 1)]}"
    if len(after.tricks) > len(before.tricks) + 1:
        return f"{_later(trick, seats, t)} {_verdict(ending, after, t)}"
    story = (narration.trick_taker if by_tricks else narration.trick_result)(trick, seats, t)
    if lost_to_odd_rank(ending, trick):
        return f"{story} {narration.trick_reasons(trick, t)[1]}"
    return f"{story} {_verdict(ending, after, t)}"


def lost_to_odd_rank(ending: Ending, trick: Trick) -> bool:
    """Whether the likely mistake was about the order of the ranks, as with a seven over a king."""
    return ending.one_trick and trick.winner == ending.learner and narration.has_odd_rank(trick)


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
    name, copas = _counted_player(ending, t), copas_count(after.copas[pile], t)
    if objective.count == "tricks":
        if most:
            return t("That leaves you a trick short.")
        return t("Now nothing stops {name} from taking every trick.", name=name)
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
