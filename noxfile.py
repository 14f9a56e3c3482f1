"""The project's tasks. `nox` alone runs everything that CI runs; `nox -l` lists the rest."""

import os
import shutil
import sys
from importlib.util import find_spec

import nox

# The README's command installs the tools beside nox. Any other nox installs them for itself.
TOOLS_ARE_HERE = all(find_spec(tool) for tool in ("mypy", "playwright", "sphinx"))
WORKERS = "2"
TYPESCRIPT = "typescript@5.9.3"

nox.options.default_venv_backend = "none" if TOOLS_ARE_HERE else "virtualenv"
nox.options.reuse_venv = "yes"
nox.options.sessions = ["lint", "tests"]


def python(session: nox.Session, *arguments: str) -> None:
    """Run the Python that has the project and its tools."""
    if session.venv_backend == "none":
        session.run(sys.executable, *arguments)
        return
    if not session.env.get("COPAS_INSTALLED"):
        session.install("-c", "constraints.txt", "-e", ".[dev]")
        session.env["COPAS_INSTALLED"] = "1"
    session.run("python", *arguments)


@nox.session
def lint(session: nox.Session) -> None:
    """Style, import layers, and the types of Python and JavaScript."""
    python(session, "-m", "ruff", "check")
    python(session, "-m", "ruff", "format", "--check")
    python(session, "-m", "mypy")
    python(session, "-c", "from importlinter.cli import lint_imports_command as run; run()")
    npm = shutil.which("npm") or session.error("This needs Node.js 20 or newer, with npm.")
    tsc = (npm, "exec", "--yes", "--package", TYPESCRIPT, "--", "tsc")
    session.run(*tsc, "--project", "jsconfig.json", external=True)


@nox.session
def unit(session: nox.Session) -> None:
    """The quick tests, which need no site and no browser."""
    quick = ("-m", "not slow", "--ignore", "tests/browser")
    sharing = ("-n", WORKERS, "--dist", "worksteal")  # or one worker is left all the server's tests
    python(session, "-m", "pytest", *sharing, *quick, *session.posargs)


@nox.session
def tests(session: nox.Session) -> None:
    """Every test: unit, notebooks, the wheel, and the built site in browsers."""
    python(session, "-m", "scripts.get_browsers")
    site = os.environ.get("COPAS_TEST_SITE")
    if not site:
        site = str(session.cache_dir.resolve() / "site")
        python(session, "-m", "copas", "build", "--out", site)
    session.env["COPAS_TEST_SITE"] = site
    # A file's tests share its costly fixtures. tests/conftest.py puts the files in order.
    sharing = ("-n", WORKERS, "--dist", "loadfile", "--no-loadscope-reorder")
    python(session, "-m", "pytest", *sharing, "--durations", "10", *session.posargs)


@nox.session
def catalogs(session: nox.Session) -> None:
    """Bring the catalogs into line with the sources: nox -s catalogs [-- DOMAIN ...]"""
    python(session, "-m", "copas.site.catalogs", "update", *session.posargs)


@nox.session
def art(session: nox.Session) -> None:
    """Render the icons and the link preview, and the decks' contact sheets in build/art/."""
    python(session, "-m", "scripts.get_browsers")
    python(session, "-m", "scripts.render_art")


@nox.session
def arena(session: nox.Session) -> None:
    """Play the bots against each other on duplicate deals: nox -s arena [-- --help]"""
    python(session, "-m", "scripts.arena", *session.posargs)


@nox.session
def audit(session: nox.Session) -> None:
    """Count the coach's false reasons over many rounds: nox -s audit [-- --help]"""
    python(session, "-m", "scripts.audit_coach", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Measure the speed and size targets: nox -s bench [-- GROUP ... --runs N]"""
    python(session, "-m", "scripts.get_browsers")
    python(session, "-m", "benchmarks", *session.posargs)
