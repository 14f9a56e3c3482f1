"""Starts the notebook kernel from source, shows a widget, and lists the modules that this took."""

import json
import sys
from importlib import import_module
from pathlib import Path

FIRST_CELL = """
import anywidget, piplite.piplite
from pyodide.code import find_imports
get_ipython().display_formatter.format(anywidget.AnyWidget())
"""


def main(job: Path) -> None:
    sys.dont_write_bytecode = True
    sys.path.append(str(job / "packages"))
    shell = import_module("pyodide_kernel").ipython_shell
    shell.send_comm = lambda *message: None
    shell.run_cell(FIRST_CELL, store_history=True, silent=True).raise_error()
    (job / "modules.json").write_text(json.dumps(sorted(sys.modules)))


if __name__ == "__main__":
    main(Path("/job"))
