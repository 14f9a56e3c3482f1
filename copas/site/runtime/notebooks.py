"""The notebooks: one English source each, and an edition of it for every language."""

import ast
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from copas.i18n import SOURCE_LANGUAGE, Language
from copas.site import BuildError
from copas.site.translation import read_catalog

# A Markdown paragraph or heading is one message, without the heading's marks.
BLOCK = re.compile(r"^(#+ )?(\S.*(?:\n\S.*)*)", re.MULTILINE)
LANGUAGE_LINE = re.compile(rf'^language = "{SOURCE_LANGUAGE.code}"$', re.MULTILINE)
# In code, `_("…")` marks a message. An edition holds the plain translated string instead.
MARKED = re.compile(r"""\b_\(\s*((?:"(?:[^"\\]|\\.)*"\s*|'(?:[^'\\]|\\.)*'\s*)+)\)""")
MARKER_IMPORT = "from gettext import gettext as _\n"


def messages(path: Path) -> list[str]:
    texts = (text for _, kind, text in _cells(_read(path)) if kind == "markdown")
    return [_unwrapped(block) for text in texts for block in BLOCK.finditer(text)]


def prose(path: Path, language: Language) -> list[str]:
    return list(map(_translator(path, language), messages(path)))


def code_messages(path: Path) -> list[str]:
    texts = (text for _, kind, text in _cells(_read(path)) if kind == "code")
    return [_unquoted(marked) for text in texts for marked in MARKED.finditer(text)]


def edition(path: Path, language: Language) -> bytes:
    """The notebook with its messages translated, and its `language = "en"` line changed."""
    notebook, translate = _read(path), _translator(path, language)
    for cell, kind, text in _cells(notebook):
        if kind == "markdown":
            text = BLOCK.sub(lambda block: (block[1] or "") + translate(_unwrapped(block)), text)
        else:
            text = LANGUAGE_LINE.sub(f'language = "{language.code}"', text)
            text = MARKED.sub(lambda marked: _quoted(translate(_unquoted(marked))), text)
            text = text.replace(MARKER_IMPORT, "").lstrip("\n")
        cell["source"] = text.splitlines(keepends=True)
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def _translator(path: Path, language: Language) -> Callable[[str], str]:
    catalog = read_catalog(language, f"notebooks/{path.stem}")
    known = {message.id: str(message.string) for message in catalog if message.string}
    return lambda text: known.get(text, text)


def _unwrapped(block: re.Match[str]) -> str:
    return block[2].replace("\n", " ")


def _unquoted(marked: re.Match[str]) -> str:
    return str(ast.literal_eval(f"({marked[1]})"))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _read(path: Path) -> dict[str, Any]:
    try:
        notebook: dict[str, Any] = json.loads(path.read_bytes())
        list(_cells(notebook))
    except (ValueError, LookupError, TypeError) as error:
        raise BuildError(f"{path} is not a Jupyter notebook: {error!r}") from error
    return notebook


def _cells(notebook: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str, str]]:
    return ((cell, cell["cell_type"], "".join(cell["source"])) for cell in notebook["cells"])
