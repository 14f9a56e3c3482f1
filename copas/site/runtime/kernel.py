"""The notebook kernel's Python: what it needs to start is precompiled, and the rest can wait."""

import json
from collections import defaultdict
from pathlib import Path, PurePosixPath

from copas.site.runtime import archives, package, store
from copas.site.runtime.bytecode import Compiler, module_name
from copas.site.runtime.downloads import PYTHON_VERSION, WHEELS, pyodide_folder, wheel_files
from copas.site.runtime.imports import is_ours, needed_by
from copas.site.runtime.shell import KERNEL_EXTENSION, extension_folder, shell_version
from copas.site.runtime.store import Contents

JOBS = Path(__file__).with_name("jobs")
KERNEL_WHEELS = ("ipykernel", "piplite", "pyodide_kernel")
START = "start.bin"
# IPython imports its whole terminal interface for the sake of this one function.
STAND_INS = {"IPython/terminal/embed.py": b"embed = None"}
UNUSED_FOLDERS = ("tests", "labextension", "nbextension")
UNCHECKED_PYC = b"\x01"


def kernel_packages(compiler: Compiler) -> Path:
    """Everything third-party: the bundle `START`, and a zip for each package's other modules."""
    recipe = store.recipe("kernel.py", "pins.toml", "jobs/survey.py", "jobs/on_demand.py")
    key = store.digest(recipe, shell_version(), compiler.version)
    return store.entry(compiler.cache, "kernel", key, lambda: _pack(compiler))


def copas_bundle(compiler: Compiler, sources: Contents, packages: Path) -> bytes:
    """Copas with its sources, for tracebacks and `??`, and the other modules that it imports."""
    ours = compiler.compile(sources)
    wheels = wheel_files(compiler.cache, compiler.report, "htpy", "markupsafe")
    library = compiler.standard_library() | compiler.compile(wheels["htpy"] | wheels["markupsafe"])
    files = {**sources, **package.generated(compiler, sources)}
    for module in ours.values():
        files[_cached_path(module.path)] = module.code[:4] + UNCHECKED_PYC + module.code[5:]
    waiting = json.loads((packages / "on_demand.json").read_bytes())
    roots = (name for name in ours if name.startswith(("copas.activities", "copas.notebook")))
    for name in needed_by(roots, library | ours):
        if name in waiting and not is_ours(name):
            files[library[name].path] = library[name].code
    return archives.bundle(files)


def _cached_path(path: str) -> str:
    tag = "cpython-" + PYTHON_VERSION.replace(".", "")
    compiled = PurePosixPath(path)
    return f"{compiled.parent}/__pycache__/{compiled.stem}.{tag}.pyc"


def _pack(compiler: Compiler) -> Contents:
    wheels = _installed(compiler)
    compiler.report("Finding what the notebook kernel needs to start")
    job = {f"packages/{path}": content for path, content in wheels.items()}
    job["main.py"] = (JOBS / "survey.py").read_bytes()
    survey = compiler.run("Starting the notebook kernel", job, compiler.compiled_library())
    used = set(json.loads(survey["modules.json"]))

    at_start = {path: wheels[path] for path in wheels if module_name(path) in used}
    at_start["on_demand.py"] = (JOBS / "on_demand.py").read_bytes()
    library = compiler.standard_library()
    # Zip files name their members in this encoding, and `on_demand` has to read one.
    modules = [library[name] for name in library.keys() & {*used, "encodings.cp437"}]
    start = {
        module.path: module.code for module in (*modules, *compiler.compile(at_start).values())
    }
    start |= {path: content for path, content in wheels.items() if not path.endswith(".py")}

    stock = pyodide_folder(compiler.cache, compiler.report) / "python_stdlib.zip"
    later: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path, content in (archives.unzip(stock.read_bytes()) | wheels).items():
        if path.endswith(".py") and f"{path}c" not in start:
            group = module_name(path).partition(".")[0] if path in wheels else "library"
            later[f"{group}.zip"][path] = content
    index = {module_name(path): name for name, files in later.items() for path in files}
    listed = {"on_demand.json": json.dumps(index).encode()}
    zips = {name: archives.zipped(files) for name, files in later.items()}
    return {START: archives.bundle(start | listed), **listed, **zips}


def _installed(compiler: Compiler) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for contents in wheel_files(compiler.cache, compiler.report, *WHEELS).values():
        files |= contents
    for wheel in kernel_wheels():
        files |= archives.unzip(wheel.read_bytes())
    return {path: content for path, content in (files | STAND_INS).items() if _is_used(path)}


def kernel_wheels() -> list[Path]:
    folder = extension_folder(KERNEL_EXTENSION) / "static" / "pypi"
    return [next(folder.glob(f"{name}-*.whl")) for name in KERNEL_WHEELS]


def _is_used(path: str) -> bool:
    if ".dist-info/" in path:
        return path.endswith("/METADATA")
    return not path.endswith(".pyi") and set(path.split("/")).isdisjoint(UNUSED_FOLDERS)
