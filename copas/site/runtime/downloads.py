"""Pinned downloads, through npm and pip, so that they follow the user's own registry settings."""

import hashlib
import sys
import tarfile
import tempfile
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from copas.site.errors import BuildError
from copas.site.runtime import store, tools
from copas.site.runtime.archives import unzip
from copas.site.workspace import Report

PYTHON_VERSION = "3.14"
ATTEMPTS = 2


@dataclass(frozen=True)
class Pin:
    name: str
    version: str
    sha256: str
    platform: str = "any"  # a wheel's platform tag, or "npm"


PINS = {
    name: Pin(name, **fields)
    for name, fields in tomllib.loads(Path(__file__).with_name("pins.toml").read_text()).items()
}
WHEELS = tuple(name for name, pin in PINS.items() if pin.platform != "npm")


def fetch(cache: Path, report: Report, *names: str) -> list[Path]:
    return fetch_pins(cache, report, [PINS[name] for name in names])


def fetch_pins(cache: Path, report: Report, pins: Sequence[Pin]) -> list[Path]:
    """Each pinned file. One that is missing, cut short or corrupt is downloaded again."""
    for attempt in range(ATTEMPTS + 1):
        missing = [pin for pin in pins if not _is_intact(cache, pin)]
        if not missing:
            break
        listed = ", ".join(f"{pin.name} {pin.version}" for pin in missing)
        if attempt == ATTEMPTS:
            raise BuildError(f"The download of {listed} does not match its pinned SHA-256.")
        report(f"Downloading {listed}")
        try:
            _download(cache, missing)
        except BuildError:
            if attempt == ATTEMPTS - 1:
                raise
    return [_place(cache, pin.sha256) for pin in pins]


def wheel_files(cache: Path, report: Report, *names: str) -> dict[str, dict[str, bytes]]:
    """What each wheel would put in `site-packages`, by name, without native code."""
    return {
        name: {
            path: content
            for path, content in unzip(wheel.read_bytes()).items()
            if not path.endswith((".pyd", ".c")) and not path.split("/")[0].endswith(".data")
        }
        for name, wheel in zip(names, fetch(cache, report, *names), strict=True)
    }


def npm_package(cache: Path, report: Report, pin: Pin) -> Path:
    """The folder that holds the package, unpacked."""

    def unpack() -> dict[str, bytes]:
        [tarball] = fetch_pins(cache, report, [pin])
        with tarfile.open(tarball) as archive:
            return {
                member.name.removeprefix("package/"): file.read()
                for member in archive
                if (file := archive.extractfile(member))
            }

    return store.entry(cache, "npm", pin.sha256[:16], unpack)


def pyodide_folder(cache: Path, report: Report) -> Path:
    return npm_package(cache, report, PINS["pyodide"])


def _place(cache: Path, sha256: str) -> Path:
    return cache / "runtime" / "downloads" / sha256


def _is_intact(cache: Path, pin: Pin) -> bool:
    path = _place(cache, pin.sha256)
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == pin.sha256


def _download(cache: Path, pins: list[Pin]) -> None:
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as spare:
        for command in _commands(pins, Path(spare)):
            tools.run(command, "A download", cwd=Path(scratch))
        for content in store.read_tree(Path(scratch)).values():
            sha256 = hashlib.sha256(content).hexdigest()
            if any(pin.sha256 == sha256 for pin in pins):
                store.write_atomically(_place(cache, sha256), content)


def _commands(pins: list[Pin], spare: Path) -> list[list[str]]:
    commands = []
    wheels: dict[str, list[str]] = {}
    for pin in pins:
        if pin.platform == "npm":
            commands.append([tools.node_program("npm"), "pack", f"{pin.name}@{pin.version}"])
        else:
            wheels.setdefault(pin.platform, []).append(f"{pin.name}=={pin.version}")
    if not wheels:
        return commands
    pip = [_python_with_pip(spare), "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    pip += ["--no-cache-dir", "--disable-pip-version-check", f"--python-version={PYTHON_VERSION}"]
    return commands + [[*pip, f"--platform={name}", *wanted] for name, wanted in wheels.items()]


def _python_with_pip(spare: Path) -> str:
    """pip is no dependency, so that Copas cannot move a user's. uv's environments have none."""
    if find_spec("pip"):
        return sys.executable
    purpose = "Downloads need pip, which is not installed here. Making a temporary one"
    tools.run([sys.executable, "-m", "venv", spare], purpose)
    return str(spare / ("Scripts" if sys.platform == "win32" else "bin") / "python")
