"""The baseline: the examples notebook in a stock JupyterLite embed, self-hosted and no more."""

import hashlib
import json
from email.parser import BytesParser
from pathlib import Path

from copas.i18n import SOURCE_LANGUAGE
from copas.site.cache import Cache, Report
from copas.site.catalogs.domains import NOTEBOOKS
from copas.site.files import (
    read_tree,
    unzip,
    write_tree,
    zipped,
)
from copas.site.runtime import notebooks, package
from copas.site.runtime.downloads import PINS, WHEELS, Pin, fetch, pyodide_folder, wheel_files
from copas.site.runtime.internals import KERNEL_EXTENSION
from copas.site.runtime.kernel import kernel_wheels
from copas.site.runtime.shell import build_jupyterlite

# The stock kernel does not start without these.
COMPLETION = (
    Pin("jedi", "0.19.2", "a8ef22bde8490f57fe5c7681a3c83cb58874daf72b4784de3cce5b6ef6edb5b9"),
    Pin("parso", "0.8.5", "646204b5ee239c396d040b90f9e272e9a8017c630092bf59980beb62fd033887"),
)
NOT_STOCK = ("markupsafe", "segno")  # one is repacked without native code; the other is unused
# A stock embed waits for the reader to run its cells. This one does so the moment that it can.
PAGE = b"""<!DOCTYPE html>
<iframe src="lite/notebooks/index.html?path=examples.ipynb" width="344" height="620"></iframe>
<script>
  const timer = setInterval(async () => {
    const app = frames[0].jupyterapp;
    const panel = app?.shell.currentWidget;
    if (!panel?.sessionContext?.session?.kernel) return;
    clearInterval(timer);
    await panel.sessionContext.ready;
    app.commands.execute("notebook:run-all-cells");
  }, 50);
</script>
"""


def build(out: Path, report: Report) -> Path:
    report("Building the baseline")
    cache = Cache(report)
    pyodide = read_tree(pyodide_folder(cache))
    wheels = dict(map(_named, _wheels(cache)))
    lock = json.loads(pyodide["pyodide-lock.json"])
    lock["packages"] = {name: _locked(name, wheel) for name, wheel in wheels.items()}
    pyodide["pyodide-lock.json"] = json.dumps(lock).encode()
    pyodide |= {lock["packages"][name]["file_name"]: wheel for name, wheel in wheels.items()}
    kernel = {"disablePyPIFallback": True, "loadPyodideOptions": {"packages": list(wheels)}}
    kernel["pyodideUrl"] = "./static/pyodide/pyodide.mjs"
    settings = {
        "exposeAppInBrowser": True,
        "litePluginSettings": {f"{KERNEL_EXTENSION}:kernel": kernel},
    }
    config = {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
    inputs = {
        "jupyter-lite.json": json.dumps(config).encode(),
        "files/examples.ipynb": notebooks.edition(NOTEBOOKS / "examples.ipynb", SOURCE_LANGUAGE),
    }
    write_tree(out / "lite", build_jupyterlite(cache, inputs))
    write_tree(out / "lite" / "static" / "pyodide", pyodide)
    (out / "index.html").write_bytes(PAGE)
    return out


def _wheels(cache: Cache) -> list[bytes]:
    pins = [*(PINS[name] for name in WHEELS if name not in NOT_STOCK), *COMPLETION]
    sources = package.sources()
    copas = {
        **sources,
        **package.generated(cache),
        "copas-0.dist-info/METADATA": b"Name: copas\nVersion: 0\n",
    }
    return [
        *(path.read_bytes() for path in (*fetch(cache, *pins), *kernel_wheels())),
        zipped(wheel_files(cache, "markupsafe")["markupsafe"]),
        zipped(copas),
    ]


def _named(wheel: bytes) -> tuple[str, bytes]:
    files = unzip(wheel)
    metadata = min((path for path in files if path.endswith(".dist-info/METADATA")), key=len)
    name = BytesParser().parsebytes(files[metadata])["Name"]
    return name.lower().replace("_", "-"), wheel


def _locked(name: str, wheel: bytes) -> dict[str, object]:
    return {
        "name": name,
        "version": "0",
        "file_name": f"{name.replace('-', '_')}-0-py3-none-any.whl",
        "sha256": hashlib.sha256(wheel).hexdigest(),
        "depends": [],
        "imports": [],
        "install_dir": "site",
        "package_type": "package",
        "unvendored_tests": False,
    }
