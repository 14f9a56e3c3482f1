"""Install whichever of the tests' browsers is missing."""

import os
import platform
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.harness import chromium_path, firefox_path


def main() -> None:
    found = {"chromium": chromium_path(), "firefox": firefox_path()}
    with sync_playwright() as playwright:
        missing = [
            name
            for name, path in found.items()
            if not path and not Path(playwright[name].executable_path).exists()
        ]
    if not missing:
        return
    print(f"Installing {' and '.join(missing)}", flush=True)
    for command in install_commands(missing):
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        if subprocess.run(command, env=environment, check=False).returncode:
            sys.exit(
                f"`{' '.join(command)}` failed. Install {' and '.join(missing)} yourself, "
                "or name the programs in COPAS_CHROMIUM and COPAS_FIREFOX."
            )


def install_commands(browsers: list[str]) -> list[list[str]]:
    if is_root_on_debian():
        packages = ["firefox-esr" if name == "firefox" else name for name in browsers]
        install = ["apt-get", "install", "--yes", "--no-install-recommends"]
        return [["apt-get", "update"], [*install, *packages, "fonts-dejavu-core"]]
    return [[sys.executable, "-m", "playwright", "install", *browsers]]


def is_root_on_debian() -> bool:
    """Not its relatives: Ubuntu's browser packages are snaps."""
    with suppress(OSError):
        debian = platform.freedesktop_os_release()["ID"] == "debian"
        return debian and os.geteuid() == 0 and shutil.which("apt-get") is not None
    return False


if __name__ == "__main__":
    main()
