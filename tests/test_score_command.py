import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from copas.cli import main
from tests.activities.score.driving import WORKED_ROUNDS, csv_of
from tests.checkout import ROOT

Output = pytest.CaptureFixture[str]


def score(folder: Path, text: str, *options: str) -> int:
    (folder / "game.csv").write_text(text, encoding="utf-8")
    return main(["score", str(folder / "game.csv"), *options])


@pytest.mark.parametrize(
    ("rounds", "totals", "pending", "winners", "losers"),
    [
        (WORKED_ROUNDS, [33, 5, 30, 52], None, ["Rui"], ["Gil"]),
        (WORKED_ROUNDS[:11], [29, 3, 27, 41], "Gil", [], []),
        ((), [0, 0, 0, 0], None, [], []),
        (("9 0 0 1",) * 6, [54, 0, 0, 6], None, ["Rui", "Eva"], ["Ana"]),
    ],
)
def test_json_gives_totals_by_seat_and_the_rest_by_name(
    rounds: tuple[str, ...],
    totals: list[int],
    pending: str | None,
    winners: list[str],
    losers: list[str],
    tmp_path: Path,
    capsys: Output,
) -> None:
    assert score(tmp_path, csv_of(*rounds), "--json") == 0
    assert json.loads(capsys.readouterr().out) == {
        "players": ["Ana", "Rui", "Eva", "Gil"],
        "totals": totals,
        "pending": pending,
        "winners": winners,
        "losers": losers,
    }


def test_the_plain_result_has_the_rules_the_totals_and_who_won(
    tmp_path: Path, capsys: Output
) -> None:
    text = "#rules,b11\n" + csv_of("9 1 0 0", "2 1 3 4") + "#set aside\n5,5,0,0\n"
    assert score(tmp_path, text) == 0
    printed = capsys.readouterr()
    assert printed.out.splitlines() == [
        *("A player bursts at 11 points.", "After 2 rounds:"),
        *("   11  Ana", "    2  Rui", "    3  Eva", "    4  Gil"),
        *("Ana bursts with 11 points and loses.", "Rui wins with 2 points."),
    ]
    assert "1 later round is set aside" in printed.err


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_doubts_go_to_standard_error_and_a_clean_sheet_has_none(
    options: tuple[str, ...], tmp_path: Path, capsys: Output
) -> None:
    assert score(tmp_path, "Friday\n" + csv_of(*WORKED_ROUNDS), *options) == 0
    clean = capsys.readouterr()
    assert score(tmp_path, "#regras,b31\n" + csv_of(*WORKED_ROUNDS), *options) == 0
    doubted = capsys.readouterr()
    assert (clean.err, clean.out) == ("", doubted.out)
    assert "game.csv: Row 1: “#regras, b31” was left out." in doubted.err


def test_a_bad_sheet_prints_only_its_row_and_cause(tmp_path: Path, capsys: Output) -> None:
    assert score(tmp_path, csv_of("3 0 5 2", "3 0 5 1"), "--json") == 1
    printed = capsys.readouterr()
    assert printed.err.endswith("game.csv: Row 3: The copas add up to 9, but a round has 10.\n")
    assert not printed.out


@pytest.mark.parametrize("name", ["missing.csv", "."])
def test_an_unreadable_path_is_named(name: str, tmp_path: Path, capsys: Output) -> None:
    assert main(["score", str(tmp_path / name)]) == 1
    assert capsys.readouterr().err.startswith(f"copas: {tmp_path / name}: ")


def test_a_huge_file_is_refused_without_being_read(tmp_path: Path, capsys: Output) -> None:
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(2**33)
    assert main(["score", file.name]) == 1
    assert "over 1 MB" in capsys.readouterr().err


def test_the_command_has_no_limit_of_rounds(tmp_path: Path, capsys: Output) -> None:
    assert score(tmp_path, csv_of(*["10 0 0 0", "0 10 0 0"] * 500), "--json") == 0
    assert json.loads(capsys.readouterr().out)["pending"] == "Rui"


@pytest.mark.parametrize("options", [(), ("--json",)])
@pytest.mark.parametrize("round_", ["3 2 5", "\x1b[2J 2 5"])
def test_control_characters_never_reach_the_terminal(
    round_: str, options: tuple[str, ...], tmp_path: Path, capsys: Output
) -> None:
    score(tmp_path, csv_of(round_, names=("\x1b[31mAna", "R\x9bui\x07", "\u202eEva")), *options)
    printed = "".join(capsys.readouterr())
    assert "Ana" in printed
    assert printed.replace("\n", "").isprintable()


def test_it_reads_a_pipe_on_an_ascii_terminal_without_the_sites_toolchain() -> None:
    program = (
        "import sys; from copas.cli import main; main(['score', '-']);"
        "print({'sphinx', 'babel', 'docutils', 'ipywidgets', 'jinja2'} & set(sys.modules))"
    )
    result = subprocess.run(
        [sys.executable, "-c", program],
        input="Ana,Rui,Inês\n3,2,5\n".encode(),
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        cwd=ROOT,
        capture_output=True,
        check=True,
    )
    assert result.stdout.decode().splitlines()[-3:] == [
        "    5  In\\xeas",
        "Nobody has burst yet.",
        "set()",
    ]
