import re
import runpy
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from copas.site.runtime.downloads import PINS
from copas.site.runtime.shell import EXTENSIONS
from tests.checkout import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DEPENDENCIES = PROJECT["dependencies"]
CONSTRAINTS = dict(re.findall(r"(?m)^(\S+)==(\S+)$", (ROOT / "constraints.txt").read_text("utf-8")))


def test_importing_copas_loads_only_the_standard_library() -> None:
    program = "import sys; old = set(sys.modules); import copas; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"copas"}
    assert not [name for name in loaded if name.startswith(("copas.site", "copas.hosts"))]


def test_ci_runs_the_readmes_test_command() -> None:
    command = (ROOT / ".ci" / "run").read_text("utf-8").splitlines()[-1]
    assert command.endswith("nox")
    assert command in (ROOT / "README.md").read_text("utf-8").splitlines()


def test_an_old_python_is_told_which_one_is_needed(monkeypatch: pytest.MonkeyPatch) -> None:
    needed = PROJECT["requires-python"].removeprefix(">=")
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as refusal:
        patch.setattr(sys, "version_info", (3, 9, 6))
        runpy.run_path(str(ROOT / "scripts" / "check_python.py"), run_name="__main__")
    assert refusal.match(f"needs Python {needed} or newer, but .* is Python 3.9")


def test_the_constraints_give_every_dependency_a_version_in_its_range() -> None:
    for wanted in map(Requirement, DEPENDENCIES + PROJECT["optional-dependencies"]["dev"]):
        assert CONSTRAINTS[wanted.name] in wanted.specifier, wanted


def test_only_what_the_browser_must_match_is_exact() -> None:
    exact = {Requirement(line).name for line in DEPENDENCIES if "==" in line}
    assert exact == {"anywidget", "htpy", "jupyterlite-core", *EXTENSIONS.values()}


def test_the_browser_gets_the_versions_that_are_tested() -> None:
    ours = {"ipywidgets", *(Requirement(line).name for line in DEPENDENCIES)}
    pinned = {canonicalize_name(name): pin.version for name, pin in PINS.items()}
    shared = ours & pinned.keys()
    assert shared >= {"anywidget", "charset-normalizer", "htpy", "ipywidgets", "segno"}
    assert {name: pinned[name] for name in shared} == {name: CONSTRAINTS[name] for name in shared}


def test_installing_copas_cannot_move_pip() -> None:
    assert "pip" not in CONSTRAINTS  # which has every dependency, direct or not
