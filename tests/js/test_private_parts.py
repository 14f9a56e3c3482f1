"""Two scripts lean on what Pyodide and Jupyter do not promise. An upgrade must re-check them."""

import re
from importlib.metadata import version

from copas._paths import PACKAGE
from copas.site.runtime.downloads import PINS

PYODIDE_CHECKS = """Check copas/hosts/static/pyodide.js against the new Pyodide's loader, then
put the new version here:
- ABI_VERSION is the `abi_version` in its pyodide-lock.json, and an empty `packages` is accepted.
- It gets the library through `fetch` and the WebAssembly through `instantiateStreaming`, both
  while `loadPyodide` runs, and starts on an empty library.
- `createPyodideModule` takes pyodide.asm.mjs's default export, and `fsInit` runs before Python.
- It still tells an iPad by `navigator.platform` and `maxTouchPoints`.
Run tests/browser/test_hosts.py, test_loading.py and test_webkit.py."""

JUPYTER_CHECKS = """Check copas/site/runtime/notebook_app/jupyter.js against the new JupyterLite,
then put the new versions here:
- It reads #jupyter-config-data, starts from build/notebooks/bundle.js and sets `window.jupyterapp`.
- The kernel's worker is still named comlink.worker or coincident.worker, is made with
  `new Worker`, and takes `loadPyodide` from `pyodideUrl`.
- The plugins, commands, theme names, `_noref`, and the `.jp-` and `.cm-` classes still exist,
  and so does each member in the types at the top of the file.
- The two fixes of focus, and `AbortSignal.any` for anywidget, are still needed.
- For jobs/console.py: the kernel sets `input` and `getpass` on its shell for each cell, and
  `get_parent()` gives a new object for each request.
Run tests/browser/test_notebooks.py and test_notebook_editing.py."""


def test_pyodide_is_the_version_that_was_checked() -> None:
    assert PINS["pyodide"].version == "314.0.6", PYODIDE_CHECKS


def test_jupyterlite_is_the_version_that_was_checked() -> None:
    versions = version("jupyterlite-core"), version("jupyterlite-pyodide-kernel")
    assert versions == ("0.8.6", "0.8.6"), JUPYTER_CHECKS


def scripts_that_match(pattern: str) -> list[str]:
    scripts = (path for path in PACKAGE.rglob("*.js") if not path.name.endswith(".min.js"))
    return [path.name for path in scripts if re.search(pattern, path.read_text("utf-8"))]


def test_one_script_knows_the_inside_of_pyodide() -> None:
    assert scripts_that_match(r"\._(api|module)\b|fsInit|abi_version") == ["pyodide.js"]


def test_one_script_knows_the_inside_of_jupyter() -> None:
    assert scripts_that_match(r"\.jp-|\.cm-|jupyterapp|commands\.execute") == ["jupyter.js"]
