"""Notices for the third-party code that the site ships, in each package's own words."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from copas.site.errors import BuildError
from copas.site.runtime.downloads import PINS, WHEELS, wheel_files
from copas.site.runtime.shell import EXTENSIONS, shell_folder
from copas.site.workspace import Report, files_under

LICENCE_FILE = re.compile(r"\.dist-info/(.*/)?(LICEN[CS]E|COPYING)[^/]*$", re.IGNORECASE)
RULE = "\n\n" + "=" * 80 + "\n\n"
# Pyodide's package has no licence files. These wheels carry the same two licences in full.
PYODIDE_PARTS = {
    "micropip": "Pyodide {version}, whose source is at https://github.com/pyodide/pyodide",
    "typing_extensions": "Python and its standard library, compiled as part of Pyodide {version}",
}


def notices(cache: Path, report: Report = lambda _: None) -> str:
    """Plain text. Packages whose licences are word for word the same are listed together."""
    holders = defaultdict(list)
    for name, text in (*_python_licences(cache, report), *_script_licences(cache, report)):
        holders[text.replace("\r\n", "\n").strip()].append(name)
    return RULE.join(
        "\n".join([*dict.fromkeys(names), "", text]) for text, names in holders.items()
    )


def _python_licences(cache: Path, report: Report) -> Iterator[tuple[str, str]]:
    texts = {
        name: _joined(name, [files[path].decode() for path in files if LICENCE_FILE.search(path)])
        for name, files in wheel_files(cache, report, *WHEELS).items()
    }
    for name, part in PYODIDE_PARTS.items():
        yield part.format(version=PINS["pyodide"].version), texts[name]
    yield from ((f"{name} {PINS[name].version}", text) for name, text in texts.items())
    for name in ("jupyterlite-core", *EXTENSIONS.values()):
        files = (file for file in metadata.files(name) or () if LICENCE_FILE.search(str(file)))
        yield f"{name} {metadata.version(name)}", _joined(name, [one.read_text() for one in files])


def _joined(name: str, texts: list[str]) -> str:
    if not texts:
        raise BuildError(f"{name} has no licence file, so the site cannot ship it.")
    return "\n\n".join(texts)


def _script_licences(cache: Path, report: Report) -> Iterator[tuple[str, str]]:
    for name, path in files_under(shell_folder(cache, report)).items():
        if name.endswith("third-party-licenses.json"):
            for package in json.loads(path.read_bytes())["packages"]:
                text = package["extractedText"] or f"Licence: {package['licenseId']}"
                yield f"{package['name']} {package['versionInfo']}", text
