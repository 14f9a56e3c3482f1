"""The undocumented details of Pyodide and Jupyter that the build relies on.

`tests/site/test_upgrades.py` fails when one of them is upgraded, and says what to check again.
"""

from collections.abc import Mapping
from typing import Any

# --- Pyodide, cut down for a page

# The interpreter has these built in, or has the same in C.
BUILT_IN = ("_pydatetime", "_py_abc", "importlib._bootstrap", "importlib._bootstrap_external")
CODECS = (
    *("ascii", "cp1252", "latin_1", "utf_8", "utf_8_sig"),
    *("utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
)
# The interpreter imports these from C or JavaScript, where no import statement shows it.
UNSEEN_IMPORTS = (
    *("_pyodide.docstring", "_pyodide.jsbind", "_pyodide._future_helper", "warnings"),
    *("pyodide.code", "pyodide.ffi", "pyodide._package_loader", "asyncio"),
    *(f"encodings.{codec}" for codec in CODECS),
)
# Pyodide imports an event loop and a package installer as it starts. A page uses neither.
PAGE_STAND_INS = {
    "asyncio/__init__.py": b"",
    "urllib/request.py": b"",  # xml.sax's, from which segno takes only a way to escape text
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": (
        b"from pathlib import Path\n"
        b"SITE_PACKAGES = DSO_DIR = Path('/usr/lib')\n"
        b"def init_loaded_packages(): pass"
    ),
}
# Each imports these as it starts, but only to report a fault that Pyodide does not have.
NEVER_REACHED = {"hashlib": {"logging"}}
# Libraries import these inside functions that we never call, such as their own command lines.
# They are left out unless some module imports them at once, or Copas itself does.
RARELY_NEEDED = frozenset(
    {
        *("_pyrepl", "argparse", "asyncio", "bz2", "code", "compression", "ctypes", "difflib"),
        *("doctest", "email", "getopt", "gzip", "http", "importlib.metadata", "logging", "lzma"),
        *("importlib.readers", "importlib.resources", "multiprocessing", "pdb", "pickle", "pydoc"),
        *("rlcompleter", "shutil", "socket", "ssl", "subprocess", "sysconfig", "tarfile"),
        *("tempfile", "tracemalloc", "unittest", "urllib.request", "webbrowser", "zipfile"),
        *("base64", "ipaddress", "pprint", "statistics", "threading", "urllib.error"),
        "locale",
    }
)

# --- The notebook's kernel

KERNEL_EXTENSION = "@jupyterlite/pyodide-kernel-extension"
KERNEL_WHEELS = tuple(
    f"static/pypi/{name}-*.whl" for name in ("ipykernel", "piplite", "pyodide_kernel")
)
KERNEL_WORKER = "/comlink.worker."
KERNEL_STAND_INS = {
    # IPython imports its whole terminal interface for the sake of this one function.
    "IPython/terminal/embed.py": b"embed = None",
    # The kernel imports this as it starts. Only `%pip` needs the installer behind it.
    "piplite/piplite.py": b"""
async def _no_index(name, *_, **__):
    raise ValueError(f"{name} cannot be installed: there is no package index here")

async def install(requirements, **options):
    import micropip, unittest.mock
    with unittest.mock.patch("micropip.package_index.query_package", _no_index):
        await micropip.install(requirements, **options)
""",
}
# Starts the kernel from source, shows a widget, and lists the modules that this took.
KERNEL_SURVEY = b"""
import json, pathlib, sys
sys.dont_write_bytecode = True
sys.path.append("/job/packages")
from pyodide_kernel import ipython_shell as shell
shell.send_comm = lambda *message: None
shell.run_cell('''
import anywidget, piplite.piplite
from pyodide.code import find_imports
get_ipython().display_formatter.format(anywidget.AnyWidget())
''', store_history=True, silent=True).raise_error()
pathlib.Path("/job/modules.json").write_text(json.dumps(sorted(sys.modules)))
"""
# The kernel installs any of these that it is not told it already has.
PROVIDED = ("micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython")

# --- JupyterLite's application: self-hosted, forgetful, and with only the notebook itself

SHELL_KEPT = ("build/", "extensions/", "jupyter-lite.json")
# Source maps, wheels that the kernel has unpacked, and fonts for old browsers or for MathJax.
SHELL_UNUSED = (
    ".map",
    ".whl",
    ".eot",
    ".ttf",
    ".woff",
    "-400.svg",
    "-900.svg",
    "service-worker.js",
)
# Each style sheet is a string in a script, followed by its source map.
STYLE_SOURCE_MAP = rb'(?s),"",\{version:3,sources:\[.*?\],sourceRoot:""\}'
# The numbered chunks that every notebook loads, by the entry script that would ask for each.
START_CHUNKS = {
    "build/notebooks/bundle.js": (
        "137 142 256 723 953 981 1104 1164 1415 1459 1465 1495 1664 2015 2368 2529 2585 2819 3058"
        " 3429 3687 3703 3732 3776 3896 4121 4164 4191 4228 4275 4641 4837 4858 5058 5079 5244"
        " 5283 5353 5655 5751 5754 5876 6136 6228 6355 6632 6656 6757 6920 7242 7387 7746 8068"
        " 8070 8150 8179 8198 8262 8470 8985 8994 9283 9641 9713 9784 9855 9924 9987"
    ),
    "extensions/@jupyter-widgets/jupyterlab-manager/static/remoteEntry.*.js": (
        "7 32 84 121 160 170 452 704 718 967"
    ),
    f"extensions/{KERNEL_EXTENSION}/static/remoteEntry.*.js": "88 393 716",
    "extensions/anywidget/static/remoteEntry.*.js": "2 528",
}
# Jupyter asks its server for these, and there is none.
SERVER_REPLIES = {"lite/api/translations/en.json": b'{"data": {}, "message": ""}'}
IN_MEMORY = ["memoryStorageDriver"]
# The toolbar is hidden, but Jupyter would still build and measure each of these.
TOOLBAR = (
    *("save", "insert", "cut", "copy", "paste", "run", "interrupt", "restart", "restart-and-run"),
    *("cellType", "spacer", "kernelName", "executionProgress"),
)

# What to switch off, by package: some plugins, or `ALL`. Each slows the start, speaks English,
# rewrites the address or needs one of the others.
ALL = ""
PLUGINS_OFF = {
    **dict.fromkeys(
        (
            f"@jupyterlab/{name}"
            for name in (
                *("audio", "cell-toolbar", "celltags", "console", "documentsearch", "fileeditor"),
                *("filebrowser", "help", "json", "logconsole", "lsp", "mainmenu", "mathjax"),
                *("mermaid", "metadataform", "shortcuts", "theme-dark-high-contrast", "toc"),
                *("tooltip", "vega5", "video"),
            )
        ),
        ALL,
    ),
    "@jupyterlab/application": "commands context-menu faviconbusy top-bar",
    "@jupyterlab/apputils": (
        "kernels-settings licenses-plugin move-sections notification palette subshell-settings"
        " themes-palette-menu toggle-header utilityCommands"
    ),
    "@jupyterlab/completer": "inline-completer inline-completer-factory inline-history",
    "@jupyterlab/docmanager": "open-browser-tab recents",
    "@jupyterlab/notebook": (
        "active-cell-tool cell-counter-status cloned-outputs code-console copy-output"
        " cursor-position export language-server log-output metadata-editor mode-status"
        " open-with-no-kernel page-handler search toc tools trust-status update-raw-mimetype"
    ),
    "@jupyterlab/translation": "plugin",
    "@jupyter-notebook/application": (
        "commands dirty menu-spacer menus pages shortcuts sidepanel splash tab-title title top"
        " tree-resolver tree-updater zen"
    ),
    "@jupyter-notebook/console": ALL,
    "@jupyter-notebook/help": ALL,
    "@jupyter-notebook/notebook": ALL,
    # The service worker's manager would also unregister the site's own.
    "@jupyterlite/application": (
        "about clear-browser-data download logo lsp-connection-manager notify-commands opener"
        " plugin-manager service-worker-manager share-file"
    ),
    "@jupyterlite/apputils": "kernel-status",
    "@jupyterlite/notebook-application": "logo notify-commands",
}


def jupyter_settings(built: Mapping[str, Any]) -> dict[str, object]:
    """Takes the shell's `jupyter-lite.json`. `notebook_app` adds the addresses and the theme."""
    stock = built["jupyter-config-data"]
    return {
        **{key: stock[key] for key in ("appName", "appVersion", "defaultKernelName")},
        "federated_extensions": stock["federated_extensions"],
        "notebookPage": "notebooks",
        "exposeAppInBrowser": True,
        # Jupyter's saved copy would hide every later release. `edits.js` keeps the reader's.
        "enableMemoryStorage": True,
        **{f"{kind}StorageDrivers": IN_MEMORY for kind in ("contents", "settings", "workspaces")},
        "disabledExtensions": [
            f"{package}-extension:{plugin}".rstrip(":")
            for package, plugins in PLUGINS_OFF.items()
            for plugin in plugins.split(" ")
        ],
        "litePluginSettings": {
            f"{KERNEL_EXTENSION}:kernel": {
                "disablePyPIFallback": True,
                "loadPyodideOptions": {"packages": PROVIDED},
            }
        },
        "settingsOverrides": {
            "@jupyterlab/completer-extension:manager": {"providerTimeout": 10_000},
            "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
            "@jupyterlab/notebook-extension:panel": {
                "toolbar": [{"name": name, "disabled": True} for name in TOOLBAR]
            },
            "@jupyterlab/notebook-extension:tracker": {
                "windowingMode": "none",
                "scrollPastEnd": False,
                "showHiddenCellsButton": False,
                "showInputPlaceholder": False,
                "codeCellConfig": {"lineWrap": True},
            },
        },
    }
