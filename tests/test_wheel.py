import os
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.checkout import ROOT, contents


def test_an_installed_wheel_builds_the_same_site_as_the_checkout(
    site: Path, tmp_path: Path
) -> None:
    def run(*command: str | Path) -> None:
        clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        subprocess.run(command, cwd=tmp_path, env=clean, check=True)

    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT)
    [wheel] = tmp_path.glob("copas-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert "copas/py.typed" in archive.namelist()

    run(sys.executable, "-m", "venv", "env")
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    install = ("install", "--quiet", "--no-compile", "-c", ROOT / "constraints.txt", wheel)
    run(programs / "python", "-m", "pip", *install)
    run(programs / "copas", "build", "--out", "site")

    built, expected = contents(tmp_path / "site"), contents(site)
    assert sorted(built) == sorted(expected)
    assert [name for name in expected if built[name] != expected[name]] == []
