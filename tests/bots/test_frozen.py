"""Links name the frozen players, so a new digest would change shared results: never edit one."""

import hashlib
import random

from copas import Round
from copas.bots.frozen import FROZEN_PLAYERS, NEWEST_FROZEN

DIGESTS = {"steady1": "343d8aac1282745b"}


def digest_of(player) -> str:
    """Its card in 12,000 positions. Random play leads to them, as a person may play anything."""
    chance, choices = random.Random(1), []
    for seed in range(300):
        round_ = Round.deal(seed)
        while not round_.is_over:
            choices.append(str(player(round_.view(round_.turn))))
            legal = round_.legal_cards
            round_ = round_.play(legal[int(chance.random() * len(legal))])
    return hashlib.sha256(" ".join(choices).encode()).hexdigest()[:16]


def test_every_frozen_player_chooses_as_it_always_has() -> None:
    assert {name: digest_of(player) for name, player in FROZEN_PLAYERS.items()} == DIGESTS
    assert NEWEST_FROZEN in DIGESTS


def test_a_small_change_to_a_helper_that_other_bots_share_is_noticed(monkeypatch) -> None:
    monkeypatch.setattr("copas.bots.steady.COPA_DANGER", 5)
    assert digest_of(FROZEN_PLAYERS["steady1"]) != DIGESTS["steady1"]
