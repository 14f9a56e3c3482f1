"""How JupyterLite is set up: self-hosted, forgetful, and with only the notebook itself."""

from collections.abc import Mapping
from typing import Any

from copas.site.runtime.shell import KERNEL_EXTENSION

# The kernel installs any of these that it is not told it already has.
PROVIDED = ("micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython")
IN_MEMORY = ["memoryStorageDriver"]

# What to switch off, by package: some plugins, or `ALL`. Each slows the start, speaks English,
# rewrites the address or needs one of the others.
ALL = ""
UNUSED = {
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
    """Takes the shell's `jupyter-lite.json`. The frame adds the addresses and the theme."""
    stock = built["jupyter-config-data"]
    return {
        **{key: stock[key] for key in ("appName", "appVersion", "defaultKernelName")},
        "federated_extensions": stock["federated_extensions"],
        "notebookPage": "notebooks",
        "exposeAppInBrowser": True,
        # A notebook saved in the browser would hide every later release of it.
        "enableMemoryStorage": True,
        **{f"{kind}StorageDrivers": IN_MEMORY for kind in ("contents", "settings", "workspaces")},
        "disabledExtensions": [
            f"{package}-extension:{plugin}".rstrip(":")
            for package, plugins in UNUSED.items()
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
            "@jupyterlab/notebook-extension:tracker": {
                "windowingMode": "none",
                "scrollPastEnd": False,
                "showHiddenCellsButton": False,
                "showInputPlaceholder": False,
                "codeCellConfig": {"lineWrap": True},
            },
        },
    }
