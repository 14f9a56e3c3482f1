import ast
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from copas.site.runtime.downloads import PINS
from copas.site.runtime.shell import EXTENSIONS
from tests.checkout import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DEPENDENCIES = PROJECT["dependencies"]
CONSTRAINTS = dict(re.findall(r"(?m)^(\S+)==(\S+)$", (ROOT / "constraints.txt").read_text("utf-8")))
OURS = {"copas", "benchmarks", "scripts", "tests"}
IN_THE_BROWSER_ALONE = {"pyodide", "pyodide_kernel"}


def test_importing_copas_loads_only_the_standard_library() -> None:
    program = "import sys; old = set(sys.modules); import copas; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"copas"}
    assert not [name for name in loaded if name.startswith(("copas.site", "copas.hosts"))]


def test_ci_runs_the_readmes_test_command_and_then_the_release_checks() -> None:
    *_, command, _, release = (ROOT / ".ci" / "run").read_text("utf-8").splitlines()
    assert command.endswith("nox")
    assert command in (ROOT / "README.md").read_text("utf-8").splitlines()
    assert release.endswith("nox -s release")


def test_ci_stops_if_any_part_of_the_readmes_command_fails(tmp_path) -> None:
    (tmp_path / ".ci").mkdir()
    script = shutil.copy(ROOT / ".ci" / "run", tmp_path / ".ci")
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/nox").symlink_to(shutil.which("true"))
    assert subprocess.run([script], capture_output=True, check=False).returncode != 0


@pytest.mark.parametrize("folder", ["copas", "benchmarks", "scripts", "tests"])
def test_whatever_is_imported_is_declared(folder: str) -> None:
    tools = [] if folder == "copas" else PROJECT["optional-dependencies"]["dev"]
    declared = {canonicalize_name(Requirement(line).name) for line in DEPENDENCIES + tools}
    imported = {
        name.partition(".")[0]
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in ([node.module] if hasattr(node, "module") else (a.name for a in node.names))
    }
    others = imported - sys.stdlib_module_names - OURS - IN_THE_BROWSER_ALONE
    makers = metadata.packages_distributions()
    assert others
    assert {
        name for name in others if declared.isdisjoint(map(canonicalize_name, makers.get(name, [])))
    } == set()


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
    # The browser's IPython is Pyodide's. The build's own runs only the essays.
    shared = ours & pinned.keys() - {"ipython", "traitlets"}
    assert shared >= {"anywidget", "charset-normalizer", "htpy", "ipywidgets", "segno"}
    assert {name: pinned[name] for name in shared} == {name: CONSTRAINTS[name] for name in shared}


def test_installing_copas_cannot_move_pip() -> None:
    assert "pip" not in CONSTRAINTS  # which has every dependency, direct or not
