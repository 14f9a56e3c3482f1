"""In a notebook's kernel: fetches the modules that starting did not need, when one is imported."""

import io
import json
import sys
import zipfile
from collections.abc import Sequence
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

MODULES = Path(__file__).parent


class OnDemand:
    """The last finder on `sys.meta_path`, so it is asked only for what is not there yet."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._archives: dict[str, str] = json.loads((MODULES / "on_demand.json").read_text())

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name not in self._archives:
            return None
        zipfile.ZipFile(io.BytesIO(self._fetch(self._archives[name]))).extractall(MODULES)
        invalidate_caches()
        return PathFinder.find_spec(name, path)

    def _fetch(self, archive: str) -> bytes:
        # An import cannot await, and only this older interface can block.
        request = import_module("js").XMLHttpRequest.new()
        request.open("GET", self._address + archive, False)
        request.responseType = "arraybuffer"
        request.send()
        if request.status != 200:
            raise ImportError(f"{self._address}{archive} gave status {request.status}")
        return bytes(request.response.to_bytes())


def install(address: str) -> None:
    sys.meta_path.append(OnDemand(address))
