"""What a link opens, now and in every later release, and which links are refused."""

import hashlib
import random
from datetime import date, timedelta

import pytest

from copas.game.record import rounds_of
from copas.records.daily.deals import (
    ROUND_COUNTS,
    SEAT,
    SEEDS,
    DealSet,
    Showing,
    final_points,
    played_by_bot,
    plays_after,
    replayed,
)
from copas.records.daily.links import read_link, short_name, write_link
from tests.activities.daily import frozen
from tests.activities.daily.player import Player

NAMES = ("", "Zé", "a&v=1#b", "50% + 1", "<b>", "🂡" * 40)


def any_link(chance):
    day = date(2026, 1, 1) + timedelta(chance.randrange(999))
    seeded = DealSet(chance.choice(SEEDS), chance.choice(ROUND_COUNTS))
    deals = chance.choice([DealSet(day), seeded])
    count = chance.randint(1, 2)
    return deals, tuple(
        Showing(any_plays(deals, chance), chance.choice(NAMES)) for _ in range(count)
    )


def any_plays(deals, chance):
    game, plays = deals.opening(), ""
    while not deals.has_ended(game):
        if game.round_.is_over:
            game = game.after(game.view(SEAT).move("deal"))
        elif game.is_bots_turn:
            game = game.after(game.bot_move())
        else:
            game = game.after(game.view(SEAT).move(chance.choice(game.round_.legal_cards)))
            plays = plays_after(plays, game)
    assert replayed(deals, plays) == game
    return plays


@pytest.mark.parametrize("link", frozen.POINTS)
def test_a_link_of_version_1_gives_the_same_points(link):
    deals, showings = read_link(link)
    assert [final_points(replayed(deals, each.plays)) for each in showings] == frozen.POINTS[link]
    assert write_link(deals, *showings) == link


def test_a_day_and_a_seed_deal_the_same_cards_for_ever():
    assert str(read_link(frozen.DAY)[0].opening().round_) == frozen.DAYS_DEAL
    days = [DealSet(date(2026, 1, 1) + timedelta(37 * n), 1, "steady1") for n in range(40)]
    rounds = []
    for deals in [*days, *(DealSet(seed, 3, "steady1") for seed in (0, 7, SEEDS[-1]))]:
        rounds += [each.text for each in rounds_of(played_by_bot(deals))]
    assert hashlib.sha256(" ".join(rounds).encode()).hexdigest()[:16] == frozen.ROUNDS_DIGEST


def test_any_link_reads_back_and_none_that_is_cut_short_does():
    chance = random.Random(1)
    for _ in range(30):
        deals, showings = any_link(chance)
        link = write_link(deals, *showings)
        assert read_link(link) == (deals, showings)
        for length in range(len(link)):
            with pytest.raises(ValueError):
                read_link(link[:length])


def test_an_edited_link_is_refused_or_means_the_same():
    chance, refused = random.Random(2), 0
    for _ in range(20):
        deals, showings = any_link(chance)
        link = write_link(deals, *showings)
        for _ in range(100):
            at, junk = chance.randrange(len(link)), chance.choice(["", *"0123456789a&=%²\ud83d"])
            try:
                read = read_link(link[:at] + junk + link[at + chance.randrange(3) :])
            except ValueError:
                refused += 1
            else:
                assert read == (deals, showings)
    assert refused > 1800


@pytest.mark.parametrize(
    "link",
    [
        # With a true checksum: a revoke, a card played twice, too few plays and too many.
        *(
            write_link(DealSet(date(2026, 3, 14)), Showing(plays))
            for plays in ("0123456789", "3305126897", "340512689", "34051268970", "٣405126897")
        ),
        frozen.CHALLENGE.replace("Z%C3%A9", "Rui"),
        frozen.CHALLENGE.replace("&check=87035a73", ""),
        frozen.CHALLENGE.replace("v=1", "v=2"),
        "day=2026-02-30&bot=steady1&v=1",
        "day=20260314&bot=steady1&v=1",
        "day=2026-03-14&v=1",
        "day=2026-03-14&seed=7&rounds=1&bot=steady1&v=1",
        "seed=7&rounds=2&bot=steady1&v=1",
        "seed=2147483648&rounds=1&bot=steady1&v=1",
    ],
)
def test_a_bad_link_gets_the_usual_notice_and_stores_nothing(link):
    player = Player(link)
    assert "This link is damaged or incomplete" in player.text
    assert player.offers("start") and player.stored == {}


@pytest.mark.parametrize("bot", ["steady2", "steady", "expert"])
def test_a_link_that_names_an_unknown_bot_says_so(bot):
    player = Player(frozen.CHALLENGE.replace("steady1", bot))
    assert "computer players that this version of the site doesn't have" in player.text


def test_a_friends_day_may_be_tomorrow_but_no_later():
    assert "The deal of 14 March 2026" in Player(frozen.DAY, today="2026-03-13").text
    assert "hasn't come yet" in Player(frozen.DAY, today="2026-03-12").text


def test_a_name_is_tidied_and_cut_to_what_a_link_gives_back():
    assert short_name("  Zé \n Maria ") == "Zé Maria"
    assert short_name("x" * 39 + " y") == "x" * 39
