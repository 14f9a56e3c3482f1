"""Install whichever of the tests' browsers is missing."""

import os
import platform
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.harness import WEBKIT_ADVICE, chromium_path, firefox_path, webkit_paths

DEBIAN_PACKAGES = {
    "chromium": ["chromium"],
    "firefox": ["firefox-esr"],
    # The driver brings MiniBrowser. The tests start Xvfb themselves, so they need no xauth.
    "webkit": ["webkit2gtk-driver", "xvfb"],
}


def main() -> None:
    missing = missing_browsers()
    if "webkit" in missing and not is_root_on_debian():
        # Only a warning: the other tests, and the tasks that share this script, can still run.
        print(f"WebKit is missing, so its tests will fail. {WEBKIT_ADVICE}", file=sys.stderr)
        missing.remove("webkit")
    if not missing:
        return
    print(f"Installing {', '.join(missing)}", flush=True)
    for command in install_commands(missing):
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        if subprocess.run(command, env=environment, check=False).returncode:
            sys.exit(
                f"`{' '.join(command)}` failed. Install {', '.join(missing)} yourself: "
                "see Browsers in docs/manual/testing.md."
            )


def missing_browsers() -> list[str]:
    found = {"chromium": chromium_path(), "firefox": firefox_path()}
    with sync_playwright() as playwright:
        missing = [
            name
            for name, path in found.items()
            if not path and not Path(playwright[name].executable_path).exists()
        ]
    return missing if webkit_paths() else [*missing, "webkit"]


def install_commands(browsers: list[str]) -> list[list[str]]:
    if is_root_on_debian():
        packages = [package for name in browsers for package in DEBIAN_PACKAGES[name]]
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
