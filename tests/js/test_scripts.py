"""Runs each `*.test.js` here with Node's own test runner."""

import re
import subprocess
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.test.js"))
assert FILES, "no JavaScript tests were found"


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_javascript(path: Path) -> None:
    command = ["node", "--test", "--test-reporter=tap", str(path)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    # Node counts a file with no tests as one test that passed, named after the file.
    assert not re.search(rf"^ok \d+ - .*{path.name}$", done.stdout, re.MULTILINE), "it has no tests"
    assert "# skipped 0\n" in done.stdout
