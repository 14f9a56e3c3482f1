"""Tools from npm that the tests use and the site never ships."""

import tarfile

from copas.site.cache import Cache
from copas.site.runtime.downloads import Pin, fetch

AXE = Pin(
    "axe-core", "4.14.1", "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745", "npm"
)
DARK_READER = Pin(
    "darkreader",
    "4.9.133",
    "7ce63a583d0961ff719aa97e28554767bd509d7f17508ffcda34570b98b67805",
    "npm",
)
BROWSER_DATA = Pin(
    "@mdn/browser-compat-data",
    "8.1.9",
    "c99eff2b2ebf5ead405de12ed3bd7f40534bcb9966ca4a7679b01335146b472c",
    "npm",
)
DICTIONARIES = {
    "pt_PT": Pin(
        "dictionary-pt-pt",
        "2.0.0",
        "91dfb9749a4221dcdd7a7dd9a0270ed1cf878fe5f93c65599a789dbfda2ced5c",
        "npm",
    ),
    "ia": Pin(
        "dictionary-ia",
        "1.0.4",
        "50b7607f6c4f82c645fdaacd8d75d3906aa854e7ce969cbf8a4b29bfb012c35f",
        "npm",
    ),
}


def package_file(pin: Pin, name: str) -> bytes:
    [tarball] = fetch(Cache(), pin)
    with tarfile.open(tarball) as archive:
        file = archive.extractfile(f"package/{name}")
        assert file, f"{name} is not a file in {pin.name}"
        return file.read()
