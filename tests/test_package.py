import runpy
import subprocess
import sys
import tomllib

import pytest

from tests.checkout import ROOT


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
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = project["requires-python"].removeprefix(">=")
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as refusal:
        patch.setattr(sys, "version_info", (3, 9, 6))
        runpy.run_path(str(ROOT / "scripts" / "check_python.py"), run_name="__main__")
    assert refusal.match(f"needs Python {needed} or newer, but .* is Python 3.9")


def test_every_dependency_is_pinned_as_the_constraints_have_it() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = {*project["dependencies"], *project["optional-dependencies"]["dev"]}
    assert wanted - {pin for pin in wanted if pin.startswith("pip>=")} <= set(
        (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    )
