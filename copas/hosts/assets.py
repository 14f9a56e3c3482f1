"""The hosts' scripts and styles, each joined into one file."""

import re
from pathlib import Path

from copas._paths import PACKAGE

_STATIC = Path(__file__).parent / "static"
_PARTS = PACKAGE / "activities" / "parts"
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)


def page_files() -> dict[str, str]:
    return {
        "page.js": script("page.js"),
        "worker.js": script("worker.js"),
        "activities.css": stylesheet(),
    }


def shared_styles() -> str:
    return _joined(sorted(_PARTS.glob("*.css")))


def stylesheet() -> str:
    """Shared styles first, so that an activity's own can override them."""
    own = [path for path in sorted(PACKAGE.glob("activities/*/*.css")) if path.parent != _PARTS]
    return shared_styles() + "\n" + _joined([*own, _STATIC / "host.css"])


def script(entry: str) -> str:
    """A module with its imports written into it: a widget's script cannot import files.

    The modules then share one scope, so their top-level names must differ.
    """
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        source = (_STATIC / name).read_text("utf-8")
        for imported in _IMPORT.findall(source):
            if imported not in sources:
                add(imported)
        sources[name] = _IMPORT.sub("", source)

    add(entry)
    return "\n".join(sources.values())


def _joined(paths: list[Path]) -> str:
    return "\n".join(path.read_text("utf-8") for path in paths)
