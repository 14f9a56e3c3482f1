"""The runtime, once it exists."""

from importlib import import_module
from typing import Any

from copas._paths import PACKAGE

_exists = (PACKAGE / "site/runtime/__init__.py").exists()
runtime: Any = import_module("copas.site.runtime") if _exists else None
