"""The wheel that the site offers, installed where there is no checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from copas.site.files import unzip
from tests.checkout import ROOT, contents
from tests.site.pages import read_page

pytestmark = pytest.mark.release


def run(folder: Path, *command: str | Path) -> None:
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    clean["PATH"] = os.pathsep.join([str(Path(command[0]).parent), clean["PATH"]])
    subprocess.run(command, cwd=folder, env=clean, check=True, timeout=900)


@pytest.fixture(scope="module")
def offered(site: Path) -> Path:
    [link] = read_page(site / "pt" / "notebooks.html").select('a[href$=".whl"]')
    return (site / "pt" / str(link["href"])).resolve()


@pytest.fixture(scope="module")
def programs(offered: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("installed")
    run(folder, sys.executable, "-m", "venv", "env")
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    install = ("install", "--quiet", "--no-compile", "-c", ROOT / "constraints.txt", offered)
    run(folder, programs / "python", "-m", "pip", *install)
    return programs


def test_the_site_offers_the_wheel_that_pip_builds(offered: Path, tmp_path: Path) -> None:
    run(tmp_path, sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT)
    ours, pips = unzip(offered), unzip(tmp_path / offered.name)
    assert "copas/py.typed" in ours
    assert sorted(ours) == sorted(pips)
    # These two name the version of the builder, which pip picks for itself.
    assert {Path(name).name for name in ours if ours[name] != pips[name]} <= {"WHEEL", "RECORD"}


def test_a_git_url_installs_the_same_files_as_the_wheel(offered: Path, tmp_path: Path) -> None:
    """From a new repository, so that what is not yet committed counts, and what is ignored not."""
    repository, target = tmp_path / "copas.git", tmp_path / "installed"
    git = ("git", "--git-dir", repository, "--work-tree", ROOT, "-c", "commit.gpgsign=false")
    run(tmp_path, "git", "init", "--quiet", "--bare", repository)
    run(ROOT, *git, "add", "--all")
    run(ROOT, *git, "-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-qm", "All")
    install = ("install", "--quiet", "--no-compile", "--no-deps", "--target", target)
    run(tmp_path, sys.executable, "-m", "pip", *install, f"git+{repository.as_uri()}")
    wheel = {name: data for name, data in unzip(offered).items() if name.startswith("copas/")}
    installed = {f"copas/{name}": data for name, data in contents(target / "copas").items()}
    assert sorted(installed) == sorted(wheel)
    assert [name for name in wheel if installed[name] != wheel[name]] == []
    where = "import copas._paths as paths; print(paths.SOURCES / 'docs')"
    docs = subprocess.check_output([sys.executable, "-c", where], cwd=target, text=True).strip()
    assert Path(docs).is_relative_to(target) and Path(docs, "rules.md").is_file()


def test_a_downloaded_notebook_runs_in_the_readers_own_jupyter(
    site: Path, programs: Path, tmp_path: Path
) -> None:
    [link] = read_page(site / "pt" / "notebooks.html").select("a[download][href$=ipynb]")
    downloads = (site / "pt" / str(link["href"])).parent
    for name, drawn in (("your-bot", "Pontos por ronda"), ("drills", "BoundedIntTextModel")):
        notebook = tmp_path / f"{name}.ipynb"
        notebook.write_bytes((downloads / notebook.name).read_bytes())
        assert drawn not in notebook.read_text("utf-8")
        run(tmp_path, programs / "jupyter", "execute", "--inplace", notebook.name)
        assert drawn in notebook.read_text("utf-8")


def test_an_installed_wheel_builds_the_same_site_as_the_checkout(
    site: Path, programs: Path, tmp_path: Path
) -> None:
    run(tmp_path, programs / "copas", "build", "--out", "site")
    built, expected = contents(tmp_path / "site"), contents(site)
    assert sorted(built) == sorted(expected)
    assert [name for name in expected if built[name] != expected[name]] == []
