"""The activities' styles, and the widget's script, for hosts that have no built site."""

from collections.abc import Iterable
from pathlib import Path

from copas._paths import PACKAGE

WIDGET_SCRIPT = PACKAGE / "hosts" / "widget.min.js"
_SHARED = "ui/*.css"


def style_files() -> list[Path]:
    """Shared styles first, so that an activity's own can override them."""
    layers = (_SHARED, "ui/*/*.css", "exercises/*.css", "activities/*/*.css", "hosts/static/*.css")
    return [path for layer in layers for path in sorted(PACKAGE.glob(layer))]


def shared_styles() -> str:
    return _joined(sorted(PACKAGE.glob(_SHARED)))


def stylesheet() -> str:
    return _joined(style_files())


def _joined(paths: Iterable[Path]) -> str:
    return "\n".join(path.read_text("utf-8") for path in paths)
