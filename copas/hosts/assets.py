"""The activities' styles, and the widget's script, for hosts that have no built site."""

from collections.abc import Iterable
from pathlib import Path

from copas._paths import PACKAGE

WIDGET_SCRIPT = PACKAGE / "hosts" / "widget.min.js"
_PARTS = PACKAGE / "activities" / "parts"


def style_files() -> list[Path]:
    """Shared styles first, so that an activity's own can override them."""
    sheets = sorted(PACKAGE.glob("activities/*/*.css"))
    sheets.sort(key=lambda path: path.parent != _PARTS)
    return [*sheets, PACKAGE / "hosts" / "static" / "host.css"]


def shared_styles() -> str:
    return _joined(sorted(_PARTS.glob("*.css")))


def stylesheet() -> str:
    return _joined(style_files())


def _joined(paths: Iterable[Path]) -> str:
    return "\n".join(path.read_text("utf-8") for path in paths)
