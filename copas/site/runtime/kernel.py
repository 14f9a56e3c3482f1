"""The notebook kernel's Python: precompiled modules to start from, and zips of the others."""

import json
from collections import defaultdict
from pathlib import Path, PurePosixPath

from copas.site.cache import Cache
from copas.site.files import Contents, digest, unzip, zipped
from copas.site.runtime import manifest, package
from copas.site.runtime.bytecode import (
    compiled,
    compiler_version,
    is_ours,
    library_zip,
    module_name,
    needed_by,
    run_in_pyodide,
    standard_library,
    stock_library,
)
from copas.site.runtime.downloads import PYTHON_VERSION, WHEELS, wheel_files
from copas.site.runtime.internals import (
    KERNEL_EXTENSION,
    KERNEL_STAND_INS,
    KERNEL_SURVEY,
    KERNEL_WHEELS,
)
from copas.site.runtime.shell import extension_folder, shell_version

HERE = Path(__file__).parent
OUR_MODULES = (HERE / "jobs" / "on_demand.py", HERE / "jobs" / "console.py")
START = "start.bin"
UNUSED_FOLDERS = ("tests", "labextension", "nbextension")
UNCHECKED_PYC = b"\x01"


def kernel_packages(cache: Cache) -> Path:
    """Everything third-party: the bundle `START`, and a zip for each package's other modules."""
    recipe = (HERE / name for name in ("kernel.py", "internals.py", "manifest.py", "pins.toml"))
    key = digest(*recipe, *OUR_MODULES, shell_version(), compiler_version())
    return cache.entry("kernel", key, lambda: _pack(cache))


def copas_bundle(cache: Cache, sources: Contents, packages: Path) -> bytes:
    """Copas with its sources, for tracebacks and `??`, and the other modules that it imports."""
    ours = compiled(cache, sources)
    wheels = wheel_files(cache, "htpy", "markupsafe")
    library = {**standard_library(cache), **compiled(cache, wheels["htpy"] | wheels["markupsafe"])}
    files = {**sources, **package.generated(cache)}
    for module in ours.values():
        files[_cached_path(module.path)] = module.code[:4] + UNCHECKED_PYC + module.code[5:]
    waiting = json.loads((packages / "on_demand.json").read_bytes())
    roots = (name for name in ours if name.startswith(("copas.activities", "copas.notebook")))
    for name in needed_by(roots, library | ours):
        if name in waiting and not is_ours(name):
            files[library[name].path] = library[name].code
    return manifest.bundle(files)


def _cached_path(path: str) -> str:
    tag = "cpython-" + PYTHON_VERSION.replace(".", "")
    file = PurePosixPath(path)
    return f"{file.parent}/__pycache__/{file.stem}.{tag}.pyc"


def _pack(cache: Cache) -> Contents:
    wheels = _installed(cache)
    cache.report("Finding what the notebook kernel needs to start")
    job = {f"packages/{path}": content for path, content in wheels.items()}
    job["main.py"] = KERNEL_SURVEY
    survey = run_in_pyodide(cache, "Starting the notebook kernel", job, library_zip(cache))
    used = set(json.loads(survey["modules.json"]))

    at_start = {path: wheels[path] for path in wheels if module_name(path) in used}
    at_start |= {path.name: path.read_bytes() for path in OUR_MODULES}
    library = standard_library(cache)
    # Zip files name their members in this encoding, and `on_demand` has to read one.
    modules = [library[name] for name in library.keys() & {*used, "encodings.cp437"}]
    start = {module.path: module.code for module in (*modules, *compiled(cache, at_start).values())}
    # A folder with data alone would be imported as an empty package, and never fetched.
    data = {path: content for path, content in wheels.items() if not path.endswith(".py")}
    unused = {path.removesuffix("/__init__.py") for path in wheels.keys() - at_start.keys()}
    start |= {path: data[path] for path in data if path.partition("/")[0] not in unused}

    later: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path, content in (unzip(stock_library(cache)) | wheels).items():
        if path.endswith(".py") and f"{path}c" not in start:
            group = module_name(path).partition(".")[0] if path in wheels else "library"
            later[f"{group}.zip"][path] = content
    index = {module_name(path): name for name, files in later.items() for path in files}
    for path in data.keys() - start.keys():
        later[f"{path.partition('/')[0]}.zip"][path] = data[path]
    listed = {"on_demand.json": json.dumps(index).encode()}
    zips = {name: zipped(files) for name, files in later.items()}
    return {START: manifest.bundle(start | listed), **listed, **zips}


def _installed(cache: Cache) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for contents in wheel_files(cache, *WHEELS).values():
        files |= contents
    for wheel in kernel_wheels():
        files |= unzip(wheel)
    return {path: content for path, content in (files | KERNEL_STAND_INS).items() if _is_used(path)}


def kernel_wheels() -> list[Path]:
    return [next(extension_folder(KERNEL_EXTENSION).glob(name)) for name in KERNEL_WHEELS]


def _is_used(path: str) -> bool:
    if ".dist-info/" in path:
        return path.endswith("/METADATA")
    return not path.endswith(".pyi") and set(path.split("/")).isdisjoint(UNUSED_FOLDERS)
