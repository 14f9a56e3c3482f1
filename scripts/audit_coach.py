"""Counts the coach's false reasons: `nox -s audit -- --rounds 5000`.

It shares nothing with `bots/reasons.py` but the names of the kinds. Claims about cards are held
against the real hands, and claims about points against the engine's own score sheet.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from typing import Any, Final, NamedTuple

from copas import Card, Round, Rules, Scoresheet, bots
from copas.bots import coach
from copas.bots.levels import checked_inputs
from copas.bots.reasons import Kind, Reason
from copas.bots.search import Plan, Search
from copas.engine.rules import SWITCHES
from copas.exercises.sample_sheets import history

EXPECTATIONS: Final = ("saves", "better_placed", "close_call")
SCORES: Final = ("early", "own bonus round", "rival's bonus round", "near the burst", "rival near")
HOUSE_RULES: Final[list[dict[str, Any]]] = [
    {},
    {"burst_at": 21},
    *(
        {name: value}
        for name, switch in SWITCHES.items()
        if not switch.is_number
        for value in switch.words
    ),
]
_OWN_DEALS: Final = (
    2048,
    32768,
)  # a doubt is measured again: the smaller sample can itself be wrong
_LEEWAY: Final = 0.5  # points, besides sampling error: what "about" allows
_ERRORS: Final = 4  # standard errors of our own sample


class Finding(NamedTuple):
    kind: Kind
    fault: str  # empty if the reason holds


def table_for(number: int) -> tuple[Round, Scoresheet]:
    """Goes through every size of table, house rule and kind of score. Seat 0 is coached."""
    chance = random.Random(number)
    players, score = 3 + number % 3, SCORES[number % len(SCORES)]
    changes = HOUSE_RULES[number // 15 % len(HOUSE_RULES)]
    rules = Rules(**{**chance.choice(HOUSE_RULES), **changes} if number % 4 == 3 else changes)
    if "bonus" in score and number % 2:
        rules = replace(rules, all_ten="bonus_round")
    limit = rules.burst_at
    while True:
        totals = [chance.randrange(limit if score != "early" else 10) for _ in range(players)]
        if "near" in score:
            totals[chance.randrange(1, players) * ("rival" in score)] = limit - chance.randint(1, 4)
        try:
            sheet = history(before=totals, rules=rules)
        except ValueError:
            continue
        if "bonus" in score and rules.all_ten == "bonus_round":
            owing = chance.randrange(1, players) * ("rival" in score)
            sheet = sheet.add([10 * (seat == owing) for seat in range(players)])
        return Round.deal(number, players=players, rules=rules), sheet


def audit_round(number: int) -> list[Finding]:
    return list(_findings(number))


def _findings(number: int) -> Iterator[Finding]:
    (round_, sheet), chance = table_for(number), random.Random(number)
    # A player who ignores the hints gets into positions that the coach would keep out of.
    heeds = chance.choice((0.0, 0.7, 1.0))
    while not round_.is_over:
        view = round_.view(round_.turn)
        card = bots.choose(chance.choice(("beginner", "steady")), view, sheet, chance)
        if round_.turn == 0:
            hint = coach.hint(view, sheet, chance)
            holds = is_sound(hint.reason, round_, sheet, hint.card)
            yield Finding(hint.reason.kind, "" if holds else f"{hint} at {round_!r}, {sheet!r}")
            card = hint.card if chance.random() < heeds else chance.choice(view.legal_cards)
        round_ = round_.play(card)


def is_sound(reason: Reason, round_: Round, sheet: Scoresheet, card: Card) -> bool:
    if reason.kind in EXPECTATIONS:
        return any(_is_expected(reason, round_, sheet, card, deals) for deals in _OWN_DEALS)
    return _is_true(reason, round_, card) and _serves(reason, round_, sheet, card)


def _behind(round_: Round) -> list[int]:
    waiting = range(1, round_.players - len(round_.trick.cards))
    return [(round_.turn + step) % round_.players for step in waiting]


def _possible_takers(round_: Round, card: Card) -> set[int]:
    """By trying every way in which the real hands could finish the trick."""
    after = round_.play(card)
    if not after.trick.cards:
        return {after.tricks[-1].winner}
    following = [each for each in after.legal_cards if each.suit == after.trick.led]
    replies = {min(following), max(following)} if following else after.legal_cards[:1]
    return set().union(*(_possible_takers(after, reply) for reply in replies))


def _is_true(reason: Reason, round_: Round, card: Card) -> bool:
    me, trick, legal, hands = round_.turn, round_.trick, round_.legal_cards, round_.hands
    hidden = [each for seat, hand in enumerate(hands) if seat != me for each in hand]
    out = [each for each in hidden if each.suit == card.suit]
    higher = [each for each in out if each > card]
    own = [each for each in hands[me] if each.suit == card.suit]
    behind, takers = _behind(round_), _possible_takers(round_, card)
    top = trick.winning_card if trick.cards else None
    leads, follows = top is None, card.suit == trick.led
    discards = not leads and all(each.suit != trick.led for each in hands[me])
    ducks = [each for each in own if top and top.beats(each)]
    is_ahead = leads or (follows and card not in ducks)
    copas, piles = trick.copas + card.is_copa, round_.copas
    voids = round_.view(me).voids
    unproven = [seat for seat in behind if card.suit not in voids[seat]]
    sheds = card == own[-1] and 2 * len(higher) < len(out) >= len(behind) and unproven == behind
    between = [each for each in [*hidden, top] if each and legal[0] < each < legal[-1]]
    followers = sum(leads and any(each in out for each in hands[seat]) for seat in behind)
    all_ten_is_open = piles[me] == sum(piles) < 10 and (is_ahead or not copas)
    rival = me if reason.seat is None else reason.seat
    claims: dict[Kind, object] = {
        "only_card": legal == (card,),
        "all_alike": list(legal) == own and not between,
        "settled": sum(piles) == 10 and (round_.sweeping is None or not round_.rules.sweep),
        "go_for_sweep": round_.sweeping == me and is_ahead,
        "go_for_all_ten": all_ten_is_open,
        "make_others_pay": all_ten_is_open,
        "stop_sweep": round_.sweeping == rival != me and takers == {me},
        "stop_all_ten": rival != me and piles[rival] == sum(piles) and takers == {me} and copas,
        "dodge_in_bonus": me not in takers,
        "spoil_bonus": card.is_copa and takers == {rival} != {me},
        "duck": follows and reason.other == top and ducks[-1:] == [card],
        "free_trick": follows and card == own[-1] and takers == {me} and not behind and not copas,
        "shed_high": follows and is_ahead and sheds and not copas,
        "forced_low": reason.other == top and not ducks and card == own[0] and higher and unproven,
        "forced_high": follows and reason.other == top and not ducks and card == own[-1],
        "take_now": takers == {me} and ducks and not behind and reason.count == copas > 0,
        "discard_copa": discards and card.is_copa,
        "make_void": own == [card] and len(out) > followers and len(hands[me]) > 2,
        "discard_high": discards and card == own[-1] and len(out) > len(higher),
        "lead_safe": leads and out and higher == out and me not in takers,
        "lead_high": leads and sheds and not copas,
        "lead_low": leads and card == own[0] and 2 * len(higher) > len(out),
    }
    return bool(claims[reason.kind])


def _serves(reason: Reason, round_: Round, sheet: Scoresheet, card: Card) -> bool:
    me, piles, kind = round_.turn, round_.copas, reason.kind
    seats, copas = range(round_.players), round_.trick.copas + card.is_copa
    rival = me if reason.seat is None else reason.seat

    def all_ten_to(taker: int, *, sweep: bool = False) -> Scoresheet:
        return sheet.add([10 * (seat == taker) for seat in seats], taker if sweep else None)

    def is_free(after: Scoresheet) -> bool:
        return after.totals[me] == sheet.totals[me] and (me in after.winners or not after.is_over)

    def hurts(after: Scoresheet) -> bool:
        return after.totals[me] > sheet.totals[me] and me not in after.winners

    def total(seat: int, taken: int) -> int:
        """The engine's total for so many copas, with the rest in two other piles."""
        count, shares = min(taken, 9), [0] * len(seats)
        rest = 10 - count
        shares[seat], shares[seat - 1], shares[seat - 2] = count, rest // 2, rest - rest // 2
        return sheet.add(shares).totals[seat] + taken - count

    def affords(more: int) -> bool:
        after = total(me, piles[me] + more)
        return not more or total(me, piles[me]) + more == after < sheet.rules.burst_at

    def backfires(taker: int) -> bool:
        now = [total(seat, piles[seat]) for seat in seats]
        ends_game = total(taker, piles[taker] + copas) >= sheet.rules.burst_at
        nears_all_ten = 5 <= piles[taker] == sum(piles) and hurts(all_ten_to(taker))
        return nears_all_ten or (ends_game and now[me] > min(now))

    match kind:
        case "only_card" | "all_alike" | "settled":
            return True
        case "go_for_sweep":
            after = all_ten_to(me, sweep=True)
            return is_free(after) and after.rounds[-1].reasons[me] == "swept"
        case "go_for_all_ten":
            return is_free(all_ten_to(me)) and all_ten_to(me).pending == me
        case "make_others_pay":
            return is_free(all_ten_to(me)) and sum(all_ten_to(me).totals) > sum(sheet.totals)
        case "stop_sweep" | "stop_all_ten":
            return hurts(all_ten_to(rival, sweep=kind == "stop_sweep")) and affords(copas)
    if sum(piles) == 10:
        return False  # every other reason is about keeping copas away
    match kind:
        case "dodge_in_bonus":
            return not piles[me] and total(me, 1) == sheet.totals[me] + 11
        case "spoil_bonus":
            return sheet.pending == rival and not piles[rival] and not backfires(rival)
        case "discard_copa":
            return not any(map(backfires, _possible_takers(round_, card)))
        case "take_now":
            return affords(copas)
        case "shed_high" | "lead_high":
            return affords(1)
        case "forced_high":
            is_hopeless = _possible_takers(round_, round_.legal_cards[0]) == {me}
            return is_hopeless or affords(max(copas, 1))
        case "make_void":
            return not card.is_copa
    return True


def _is_expected(reason: Reason, round_: Round, sheet: Scoresheet, card: Card, deals: int) -> bool:
    """Measures the two cards again, on other deals. This checks the figure, not the playouts."""
    other = reason.other
    if other is None or other == card or other not in round_.legal_cards:
        return False
    view, score = checked_inputs(round_.view(round_.turn), sheet)
    moods = (False, True) if view.copas[view.seat] == sum(view.copas) else (False,)
    plans = [Plan(each, greedy) for each in (card, other) for greedy in moods]
    trials = Search(view, score, random.Random(str(round_))).trial(plans, deals)
    ours, theirs = (
        min((trials[Plan(each, greedy)] for greedy in moods), key=lambda trial: trial.overall.mean)
        for each in (card, other)
    )
    points, overall = theirs.points.above(ours.points), theirs.overall.above(ours.overall)
    leeway = _LEEWAY + _ERRORS * points.error
    if reason.kind == "saves":
        return points.mean > 0 and abs(points.mean - reason.points) < leeway
    if reason.kind == "better_placed":
        return overall.mean > 0 and points.mean < leeway
    return points.mean < leeway and abs(overall.mean) < _LEEWAY + _ERRORS * overall.error


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Check the reason of every hint in many rounds.")
    parser.add_argument("--rounds", type=int, default=5000)
    parser.add_argument("--first", type=int, default=0, help="the first round's seed")
    parser.add_argument("--jobs", type=int, help="processes (default: one a core)")
    options = parser.parse_args(arguments)
    kinds, faults = Counter[str](), 0
    with ProcessPoolExecutor(options.jobs) as pool:
        numbers = range(options.first, options.first + options.rounds)
        for findings in pool.map(audit_round, numbers, chunksize=10):
            for kind, fault in findings:
                kinds[kind] += 1
                faults += bool(fault)
                if fault:
                    print(fault, flush=True)
    print(", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
    print(f"{faults} false reasons in {kinds.total()} hints, over {options.rounds} rounds")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
