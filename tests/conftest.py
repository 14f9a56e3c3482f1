"""The built site, for every test that reads it or visits it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock


@pytest.fixture(scope="session")
def site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The folder of the whole site: `COPAS_TEST_SITE`, or one built once for all workers."""
    if existing := os.environ.get("COPAS_TEST_SITE"):
        assert Path(existing, "index.html").is_file(), f"no site is in {existing}"
        return Path(existing).resolve()
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    out, failure = shared / "site", shared / "site-failure.txt"
    with FileLock(shared / "site.lock"):
        if not out.exists() and not failure.exists():
            command = [sys.executable, "-m", "copas", "build", "--out", str(out)]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            if done.returncode:
                failure.write_text(done.stdout + done.stderr, encoding="utf-8")
    if failure.exists():
        pytest.fail(f"The site did not build:\n{failure.read_text('utf-8')}", pytrace=False)
    return out


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Whatever needs the built site is slow. The order keeps every worker busy to the end.

    One worker builds the site while the others run the slow files that need none. The files that
    need it come next, and the quick ones fill the gaps.
    """
    visitors = [item for item in items if "site" in getattr(item, "fixturenames", ())]
    for item in visitors:
        item.add_marker(pytest.mark.slow)
    turns = {item.path: 1 for item in items if item.get_closest_marker("slow")}
    turns |= {item.path: 2 for item in visitors}
    turns |= {item.path: 0 for item in visitors[:1]}
    items.sort(key=lambda item: turns.get(item.path, 3))
