import random
import statistics
from collections.abc import Iterator
from typing import get_args

import pytest

from copas import Card, Round, Rules
from copas.bots.coach import hint, review
from copas.bots.expert import Aim
from copas.bots.levels import situation
from copas.bots.reasons import Kind, Reason, reason_for
from copas.bots.search import Plan, Search
from tests.bots.positions import any_rules, blank_sheet, midgame


def is_true(reason: Reason, round_: Round, card: Card) -> bool:
    """Checks the claim against the real hands, which the coach never sees."""
    me, trick, legal, count = round_.turn, round_.trick, round_.legal_cards, reason.count
    hidden = [c for seat, hand in enumerate(round_.hands) if seat != me for c in hand]
    out = [c for c in hidden if c.suit == card.suit]
    higher = [c for c in out if c > card]
    own = [c for c in round_.hands[me] if c.suit == card.suit]
    behind = [(me + n) % round_.players for n in range(1, round_.players - len(trick.cards))]
    top = trick.winning_card if trick.cards else None
    leads, follows = top is None, card.suit == trick.led
    discards = not leads and all(c.suit != trick.led for c in round_.hands[me])
    ducks = [c for c in own if top and top.beats(c)]
    takes = leads or (follows and card not in ducks)
    surely_takes = takes and not (behind and higher)
    nobody_out = not any(card.suit in round_.view(me).voids[seat] for seat in behind)
    about_top, sweep = follows and reason.other == top, round_.rules.sweep
    between = [c for c in [*hidden, top] if c and legal[0] < c < legal[-1]]
    claims: dict[Kind, object] = {
        "only_card": legal == (card,),
        "all_alike": list(legal) == own and not between,
        "settled": sum(round_.copas) == 10 and (round_.sweeping is None or not sweep),
        "go_for_sweep": round_.sweeping == me and sweep,
        "go_for_all_ten": count == round_.copas[me] == sum(round_.copas),
        "stop_sweep": sweep and me != reason.seat == round_.sweeping is not None and surely_takes,
        "stop_all_ten": reason.seat not in (None, me)
        and count == round_.copas[reason.seat or 0] == sum(round_.copas) > 0
        and surely_takes
        and (trick.copas or card.is_copa),
        "duck": about_top and ducks[-1:] == [card],
        "duck_low": about_top and card in ducks[:-1],
        "free_trick": takes and not behind and not trick.copas and not card.is_copa,
        "shed_high": follows and card == own[-1] and not trick.copas and nobody_out,
        "forced_low": about_top and not ducks and card == own[0] and count == len(higher) > 0,
        "forced_high": about_top and not ducks and card == own[-1],
        "take_now": takes and ducks and not behind and count == trick.copas + card.is_copa > 0,
        "discard_copa": discards and card.is_copa,
        "discard_to_void": discards and own == [card],
        "discard_high": discards and card == own[-1] and count == len(out) - len(higher) > 0,
        "lead_safe": leads and count == len(higher) == len(out) > 0,
        "lead_to_void": leads and own == [card] and count == len(out) > 0,
        "lead_high": leads and card == own[-1] and count == len(out) > 0 and nobody_out,
        "lead_low": leads and card == own[0] and count == len(higher) > 0,
        "best_on_average": len(legal) > 1,
    }
    return bool(claims[reason.kind])


def positions() -> Iterator[Round]:
    chance = random.Random(1)
    for seed in range(45):
        round_ = Round.deal(seed, players=3 + seed % 3, rules=any_rules(chance))
        while not round_.is_over:
            yield round_
            round_ = round_.play(chance.choice(round_.legal_cards))
    for sweeping in (0, None):
        hands, rules = ["KS 4C", "3H 3C", "AS 2S"], Rules(all_ten="others_pay")
        threat = Round.from_position(hands, copas=[9, 0, 0], sweeping=sweeping, rules=rules)
        yield from (threat, threat.play_all("KS 3H"))


def test_whatever_card_is_hinted_its_reason_is_true() -> None:
    seen = set()
    for round_ in positions():
        view = round_.view(round_.turn)
        aims: list[Aim] = [None, "sweep" if view.rules.sweep else "all_ten"]
        for card in view.legal_cards:
            for reason in {reason_for(view, card, aim) for aim in aims}:
                assert is_true(reason, round_, card), (round_, card, reason)
                seen.add(reason.kind)
    assert seen == set(get_args(Kind))


def test_a_hint_says_when_it_goes_for_all_ten() -> None:
    round_ = Round.from_position(["AH 2H", "3H 2S", "5S 3S", "6S 4S"], copas=[7, 0, 0, 0])
    found = hint(round_.view(0), blank_sheet(round_), random.Random(1))
    assert (found.card, found.reason) == (Card("AH"), Reason("go_for_all_ten", 7))


def test_taking_copas_that_could_be_ducked_is_a_mistake_of_that_many_points() -> None:
    hands = ["AH 2H", "5H 2S", "4H 3S", "3H 4S"]
    round_ = Round.from_position(hands, leader=1, copas=[0, 5, 0, 0]).play_all("5H 4H 3H")
    verdict = review(round_.view(0), blank_sheet(round_), "AH", random.Random(1))
    assert (verdict.best.card, verdict.best.reason.kind) == (Card("2H"), "duck")
    assert (verdict.cost, verdict.error, verdict.is_mistake) == (5, 0, True)


def test_a_card_as_good_as_the_best_costs_nothing() -> None:
    round_ = Round.from_position(["2S 3S AD", "KS 2H 3H", "AS 4H 5H"], copas=[0, 2, 3])
    for card in ("2S", "3S"):
        verdict = review(round_.view(0), blank_sheet(round_), card, random.Random(1))
        assert (verdict.best.card, verdict.cost, verdict.is_mistake) == (Card(card), 0, False)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_a_hinted_card_is_not_called_a_mistake_on_other_samples(seed: int) -> None:
    round_ = midgame(random.Random(seed))
    view, sheet = round_.view(round_.turn), blank_sheet(round_)
    card = hint(view, sheet, random.Random(1)).card
    assert not review(view, sheet, card, random.Random(2)).is_mistake


@pytest.mark.slow
def test_the_stated_error_matches_how_much_a_cost_varies_between_samples() -> None:
    round_ = Round.deal(3)
    view, score = situation(round_.view(round_.turn), blank_sheet(round_))
    plans = Plan(view.legal_cards[0]), Plan(view.legal_cards[-1])
    search = Search(view, score, random.Random(1))
    trials = [search.trial(plans, 256) for _ in range(40)]
    gaps = [trial[plans[0]].points.above(trial[plans[1]].points) for trial in trials]
    spread = statistics.stdev(gap.mean for gap in gaps)
    assert spread == pytest.approx(statistics.fmean(gap.error for gap in gaps), rel=0.3)


def test_a_card_that_could_not_be_played_is_not_reviewed() -> None:
    round_ = Round.from_position(["2S", "3S", "4S"])
    with pytest.raises(ValueError, match="3S was not a legal card"):
        review(round_.view(0), blank_sheet(round_), "3S", random.Random(1))
