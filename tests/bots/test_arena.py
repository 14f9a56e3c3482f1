import random
import runpy
from pathlib import Path

import pytest

from copas import bots
from copas.bots.playout import weights
from copas.bots.playout.tuned import Tuned
from scripts import arena, tune_bots
from tests.checkout import ROOT


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 4, 5])
def test_steady_beats_the_beginner(players: int, capsys: pytest.CaptureFixture[str]) -> None:
    arena.main(f"--challenger steady --field beginner --players {players} --rounds 600".split())
    ratio, margin = capsys.readouterr().out.splitlines()[-1].split("|")[7].split("±")
    assert float(ratio) + float(margin) < 1


@pytest.mark.slow
def test_the_expert_beats_steady() -> None:
    result = bots.match("expert", "steady", rounds=80, seed=1)
    assert result.ratio < 0.8


def test_the_weights_file_is_as_the_tuner_writes_it() -> None:
    text = Path(weights.__file__).read_text(encoding="utf-8")
    assert text == tune_bots.module_text(tune_bots.current_vector())


@pytest.mark.slow
def test_tuning_writes_new_weights_that_load(tmp_path: Path) -> None:
    out = tmp_path / "weights.py"
    tune_bots.main(["--steps", "1", "--batches", "2", "--rate", "2", "--out", str(out)])
    tuned = runpy.run_path(str(out))["WEIGHTS"]
    assert [table.keys() for table in tuned] == [table.keys() for table in weights.WEIGHTS]
    assert tuned != weights.WEIGHTS


@pytest.mark.slow
def test_tuning_learns_from_nothing() -> None:
    blank = dict.fromkeys(tune_bots.current_vector(), 0.0)
    learnt = tune_bots.tune(blank, steps=6, rounds=1024, rate=2, seed=1)
    exam = tune_bots.Exam(4, random.Random(2), 4096)
    before, after = (exam.points(Tuned(tune_bots.unpack(each))).mean for each in (blank, learnt))
    assert after < 0.9 * before


def test_only_the_arena_and_the_benchmarks_know_the_yardsticks() -> None:
    sources = [*ROOT.glob("copas/**/*.py"), *ROOT.glob("scripts/*.py")]
    knowing = {path.name for path in sources if "YARDSTICKS" in path.read_text(encoding="utf-8")}
    assert knowing == {"arena.py", "yardsticks.py"}
