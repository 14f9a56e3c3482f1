"""Pinned downloads, through npm and pip, so that they follow the user's own registry settings."""

import hashlib
import sys
import tarfile
import tomllib
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from copas.site import BuildError, programs
from copas.site.cache import DOWNLOAD, Cache
from copas.site.files import read_tree, unzip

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


def fetch(cache: Cache, *pins: Pin) -> list[Path]:
    """Each pinned file. One that is missing, cut short or corrupt is downloaded again."""
    for attempt in range(ATTEMPTS + 1):
        missing = [pin for pin in pins if not cache.find(DOWNLOAD, pin.sha256)]
        if not missing:
            break
        listed = ", ".join(f"{pin.name} {pin.version}" for pin in missing)
        if attempt == ATTEMPTS:
            raise BuildError(f"The download of {listed} does not match its pinned SHA-256.")
        cache.report(f"Downloading {listed}")
        try:
            _download(cache, missing)
        except BuildError:
            if attempt == ATTEMPTS - 1:
                raise
    return [cache.entries / DOWNLOAD / pin.sha256 / pin.sha256 for pin in pins]


def wheel_files(cache: Cache, *names: str) -> dict[str, dict[str, bytes]]:
    """What each wheel would put in `site-packages`, by name, without native code."""
    return {
        name: {
            path: content
            for path, content in unzip(wheel).items()
            if not path.endswith((".pyd", ".c")) and not path.split("/")[0].endswith(".data")
        }
        for name, wheel in zip(names, fetch(cache, *(PINS[name] for name in names)), strict=True)
    }


def npm_package(cache: Cache, pin: Pin) -> Path:
    """The folder that holds the package, unpacked."""

    def unpack() -> dict[str, bytes]:
        [tarball] = fetch(cache, pin)
        with tarfile.open(tarball) as archive:
            return {
                member.name.removeprefix("package/"): file.read()
                for member in archive
                if (file := archive.extractfile(member))
            }

    return cache.entry("npm", pin.sha256[:16], unpack)


def pyodide_folder(cache: Cache) -> Path:
    return npm_package(cache, PINS["pyodide"])


def _download(cache: Cache, pins: list[Pin]) -> None:
    with cache.scratch() as folder, cache.scratch() as spare:
        for command in _commands(pins, spare):
            programs.run(command, "A download", cwd=folder)
        for file in read_tree(folder).values():
            sha256 = hashlib.sha256(file).hexdigest()
            if any(pin.sha256 == sha256 for pin in pins):
                cache.keep(DOWNLOAD, sha256, {sha256: file})


def _commands(pins: list[Pin], spare: Path) -> list[list[str]]:
    commands = []
    wheels: dict[str, list[str]] = {}
    for pin in pins:
        if pin.platform == "npm":
            commands.append([programs.node_program("npm"), "pack", f"{pin.name}@{pin.version}"])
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
    programs.run([sys.executable, "-m", "venv", spare], purpose)
    return str(spare / ("Scripts" if sys.platform == "win32" else "bin") / "python")
