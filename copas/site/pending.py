"""Parts of the package that the build uses once they exist."""

from importlib import import_module
from typing import Any

from copas._paths import PACKAGE


def _find(name: str) -> Any:
    path = PACKAGE.joinpath(*name.split("."))
    exists = path.with_suffix(".py").exists() or (path / "__init__.py").exists()
    return import_module(f"copas.{name}") if exists else None


frames, runtime = _find("hosts.frames"), _find("site.runtime")


def indices(t: Any) -> Any:
    words = _find("activities.parts.words")
    return words.indices(t) if words else {rank: rank for rank in "23456QJK7A"}


def page_files() -> Any:
    assets = _find("hosts.assets")
    tokens = (PACKAGE / "activities/parts/tokens.css").read_text()
    return assets.page_files() if assets else {"activities.css": tokens}
