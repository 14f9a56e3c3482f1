"""The licences of all that the site ships, in each package's own words, as one text file."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from importlib import metadata

from copas._paths import PACKAGE, SOURCES
from copas.site import BuildError
from copas.site.cache import Cache
from copas.site.files import Files, digest, files_under
from copas.site.imports import code_version
from copas.site.runtime.downloads import PINS, WHEELS, npm_package, wheel_files
from copas.site.runtime.shell import EXTENSIONS, shell_folder

OWN_LICENCES = {
    "Copas": SOURCES / "LICENSE",
    "Fraunces (typeface)": PACKAGE / "site" / "theme" / "static" / "fraunces-OFL.txt",
}
LICENCE_FILE = re.compile(r"\.dist-info/(.*/)?(LICEN[CS]E|COPYING)[^/]*$", re.IGNORECASE)
RULE = "\n\n" + "=" * 80 + "\n\n"
# Pyodide's package has no licence files. These wheels carry the same two licences in full.
PYODIDE_PARTS = {
    "micropip": "Pyodide {version}, whose source is at https://github.com/pyodide/pyodide",
    "typing_extensions": "Python and its standard library, compiled as part of Pyodide {version}",
}


def notices_file(cache: Cache) -> Files:
    key = digest(code_version(__name__), OWN_LICENCES, repr(PINS), shell_folder(cache).name)
    return files_under(cache.entry("notices", key, lambda: _notices(cache)))


def _notices(cache: Cache) -> Files:
    """Packages whose licences are word for word the same are listed together."""
    licences = [(name, path.read_text("utf-8")) for name, path in OWN_LICENCES.items()]
    search = PINS["minisearch"]
    licence = (npm_package(cache, search) / "LICENSE.txt").read_text("utf-8")
    licences.append((f"MiniSearch {search.version}", licence))
    licences += [*_python_licences(cache), *_script_licences(cache)]
    holders = defaultdict(list)
    for name, text in licences:
        holders[text.replace("\r\n", "\n").strip()].append(name)
    sections = ("\n".join([*dict.fromkeys(names), "", text]) for text, names in holders.items())
    # The byte order mark tells a browser the encoding where the host does not.
    return {"notices.txt": RULE.join(sections).encode("utf-8-sig")}


def _python_licences(cache: Cache) -> Iterator[tuple[str, str]]:
    texts = {
        name: _joined(name, [files[path].decode() for path in files if LICENCE_FILE.search(path)])
        for name, files in wheel_files(cache, *WHEELS).items()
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


def _script_licences(cache: Cache) -> Iterator[tuple[str, str]]:
    for name, path in files_under(shell_folder(cache)).items():
        if name.endswith("third-party-licenses.json"):
            for package in json.loads(path.read_bytes())["packages"]:
                text = package["extractedText"] or f"Licence: {package['licenseId']}"
                yield f"{package['name']} {package['versionInfo']}", text
