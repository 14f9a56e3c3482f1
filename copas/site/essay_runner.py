"""A program of `essays.py`: myst-nb runs the notebooks named, several at a time.

Each goes from `waiting/` to `done/`, with outputs that are fit for a page. If one fails,
`failure.txt` says why.
"""

import logging
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import nbformat
from myst_nb.core.config import NbParserConfig  # type: ignore[import-untyped]
from myst_nb.core.execute import ExecutionError, create_client  # type: ignore[import-untyped]
from nbclient.exceptions import CellExecutionError, DeadKernelError

from copas.site import BuildError

CELL_SECONDS = 300
# A drawing brings its styles along for Jupyter. A page has its own, and allows no others.
OWN_STYLES = re.compile(r"\A<style>.*?</style>", re.DOTALL)
WIDGET = "application/vnd.jupyter.widget-view+json"


def run(name: str) -> None:
    source, done = Path("waiting", name), Path("done", name)
    notebook = nbformat.read(source, 4)  # type: ignore[no-untyped-call]
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    settings = NbParserConfig(
        execution_mode="force", execution_timeout=CELL_SECONDS, execution_raise_on_error=True
    )
    try:
        with create_client(notebook, str(source), settings, logging.getLogger(__name__)):
            pass
    except (ExecutionError, DeadKernelError) as error:
        begun = [n for n, cell in enumerate(notebook.cells) if cell.get("execution_count")]
        raise _failure(name, notebook, max(begun, default=0), _cause(error)) from error
    for index, cell in enumerate(notebook.cells):
        if any(WIDGET in output.get("data", {}) for output in cell.get("outputs", ())):
            raise _failure(name, notebook, index, "A page cannot show a widget.")
        if cell.cell_type == "code":
            cell.outputs = list(filter(None, map(_for_a_page, cell.outputs)))
    nbformat.write(notebook, source)  # type: ignore[no-untyped-call]
    done.parent.mkdir(parents=True, exist_ok=True)
    source.rename(done)


def _for_a_page(output: Any) -> Any:
    """None for a progress bar that has gone."""
    if (html := output.get("data", {}).get("text/html")) is None:
        return output
    output.data = {"text/html": OWN_STYLES.sub("", html)}
    return output if html else None


def _cause(error: Exception) -> str:
    match error.__cause__:
        case CellExecutionError(ename=kind, evalue=message):
            return f"{kind}: {message}"
        case TimeoutError():
            return f"It ran for over {CELL_SECONDS} seconds."
    return "The kernel died."


def _failure(name: str, notebook: Any, index: int, cause: str) -> BuildError:
    language, file = name.split("/")
    code = (f"    {line}" for line in notebook.cells[index].source.splitlines())
    heading = f"notebooks/{file} ({language}) failed in cell {index + 1}:"
    return BuildError("\n".join([heading, *code, cause]))


if __name__ == "__main__":
    # One core is left to the build's other steps, which take longer and run one after another.
    with ThreadPoolExecutor(max((os.cpu_count() or 1) - 1, 1)) as pool:
        try:
            list(pool.map(run, sys.argv[1:]))
        except BuildError as failure:
            Path("failure.txt").write_text(str(failure), encoding="utf-8")
