"""Outside programs that are missing, old, unable to start or short of disk."""

import errno
import os
import sys
from pathlib import Path

import pytest

from copas.site import BuildError
from copas.site.cache import Cache
from copas.site.programs import node_program, run
from copas.site.runtime.downloads import PINS, fetch


@pytest.fixture
def install(tmp_path: Path, monkeypatch: pytest.MonkeyPatch):
    """Puts a program on an otherwise empty path."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def write(name: str, text: str) -> None:
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)

    return write


def test_a_missing_node_gets_a_clear_message(install) -> None:
    with pytest.raises(BuildError, match=r"needs Node\.js 20 or newer, but `node` was not found"):
        node_program("npm")


def test_an_old_node_gets_a_clear_message(install) -> None:
    install("node", f"#!{sys.executable}\nprint('v18.19.0')")
    with pytest.raises(BuildError, match=r"needs Node\.js 20 or newer, but this is v18\.19\.0"):
        node_program()


@pytest.mark.parametrize("broken", ["node", "npm"])
@pytest.mark.parametrize("text", ["for another system", "#!/no/such/shell"])
def test_a_program_that_cannot_start_is_named(install, tmp_path: Path, broken, text) -> None:
    install("node", f"#!{sys.executable}\nprint('v22.0.0')")
    install("npm", "")
    install(broken, text)
    with pytest.raises(BuildError, match=rf"^[^\n]* failed: \S*{broken} could not start \(.*\)\.$"):
        fetch(Cache(print, tmp_path / "cache"), PINS["pyodide"])


def test_a_program_that_dies_in_silence_is_given_its_status() -> None:
    with pytest.raises(BuildError, match="Dealing failed:\nIt ended with status 3"):
        run([sys.executable, "-c", "raise SystemExit(3)"], "Dealing")


def test_a_list_of_every_file_that_did_not_fit_is_cut_short() -> None:
    with pytest.raises(BuildError, match=r"^Dealing failed: No space left on device.{,300}$"):
        run([sys.executable, "-c", "raise SystemExit('No space left on device, ' * 99)"], "Dealing")


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES])
def test_a_programs_fault_of_the_disk_is_one_line(code: int) -> None:
    with pytest.raises(BuildError, match=rf"^Dealing failed: .*{os.strerror(code)}$"):
        run([sys.executable, "-c", f"raise OSError({code}, {os.strerror(code)!r})"], "Dealing")
