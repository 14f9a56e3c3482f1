"""The page host's Python: Pyodide without Jupyter, precompiled and cut down to what we import."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from copas import activities
from copas.site.errors import BuildError
from copas.site.runtime import archives, package, store
from copas.site.runtime.bytecode import Compiler, Module, module_name
from copas.site.runtime.downloads import pyodide_folder, wheel_files
from copas.site.runtime.imports import is_ours, lineage, needed_by
from copas.site.runtime.manifest import FOLDER, interpreter_files, listing, manifest, named
from copas.site.runtime.store import Contents
from copas.site.workspace import Report, files_under

# Each is a bundle, with what it alone imports. Only pages whose activity imports it fetch it.
OPTIONAL_WHEELS = ("charset_normalizer", "segno")
WHEELS = ("htpy", "markupsafe", *OPTIONAL_WHEELS)
ENTRY_POINT = "copas.hosts.page"
# Copas imports these only at build time or in a notebook.
NEVER_IN_A_PAGE = ("babel", "copas.hosts.display")
# The interpreter has these built in, or has the same in C.
BUILT_IN = ("_pydatetime", "_py_abc", "importlib._bootstrap", "importlib._bootstrap_external")
CODECS = (
    *("ascii", "cp1252", "latin_1", "utf_8", "utf_8_sig"),
    *("utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
)
# The interpreter imports these from C or JavaScript, where no import statement shows it.
UNSEEN_IMPORTS = (
    *("_pyodide.docstring", "_pyodide.jsbind", "_pyodide._future_helper", "_strptime", "warnings"),
    *("pyodide.code", "pyodide.ffi", "pyodide._package_loader", "asyncio"),
    *(f"encodings.{codec}" for codec in CODECS),
)
# Pyodide imports an event loop and a package installer as it starts. A page uses neither.
STAND_INS = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": (
        b"from pathlib import Path\n"
        b"SITE_PACKAGES = DSO_DIR = Path('/usr/lib')\n"
        b"def init_loaded_packages(): pass"
    ),
}


def page_runtime(cache: Path, report: Report) -> dict[str, Path]:
    """The files that `worker.js` loads, by their path in the site. Each name holds a digest."""
    sources = package.sources()
    recipe = store.read_tree(Path(__file__).parent)
    key = store.digest(sources, package.catalog_sources(), recipe)
    compiler = Compiler(cache, report)
    packed = store.entry(cache, "page", key, lambda: _bundles(compiler, sources))
    files = {f"{FOLDER}/{name}": path for name, path in files_under(packed).items()}
    return files | interpreter_files(pyodide_folder(cache, report))


def manifest_path(files: Iterable[str]) -> str:
    return next(name for name in files if name.startswith(f"{FOLDER}/manifest-"))


def _bundles(compiler: Compiler, sources: Contents) -> Contents:
    compiler.report("Packing Python for the pages")
    third_party = {**STAND_INS}
    for files in wheel_files(compiler.cache, compiler.report, *WHEELS).values():
        third_party |= files
    modules = compiler.standard_library() | compiler.compile({**third_party, **sources})
    for name in (*NEVER_IN_A_PAGE, *BUILT_IN):
        modules.pop(name, None)
    roots = [ENTRY_POINT, *(name for name in modules if name.startswith("copas.activities"))]
    everything = needed_by([*roots, *UNSEEN_IMPORTS], modules)
    without_optional = {name: modules[name] for name in modules if name not in OPTIONAL_WHEELS}
    common = needed_by([*roots, *UNSEEN_IMPORTS], without_optional)
    ours = set(filter(is_ours, everything))
    _check_imports(compiler, everything, modules)

    app = _code(ours, modules) | _data(sources, ours) | package.generated(compiler, sources)
    bundles: list[tuple[str, Contents, list[str] | None]] = [
        ("library", _code(common - ours, modules), None),
        ("copas", app, None),
    ]
    imported = {
        name: needed_by([f"copas.activities.{name}.activity"], modules)
        for name in activities.names()
    }
    for wheel in OPTIONAL_WHEELS:
        users = [name for name in imported if wheel in imported[name]]
        bundles.append((wheel, _code(needed_by([wheel], modules) - common, modules), users))
    return _with_manifest(pyodide_folder(compiler.cache, compiler.report), bundles)


def _code(names: Iterable[str], modules: Mapping[str, Module]) -> dict[str, bytes]:
    return {modules[name].path: modules[name].code for name in names}


def _data(sources: Contents, modules: set[str]) -> dict[str, bytes]:
    """The data files of the packages in use. Styles and scripts reach a page by other means."""
    return {
        path: content
        for path, content in sources.items()
        if not path.endswith((".py", ".css", ".js")) and ".".join(path.split("/")[:2]) in modules
    }


def _check_imports(compiler: Compiler, chosen: set[str], modules: Mapping[str, Module]) -> None:
    """Start Pyodide on the cut-down library, and try each import that Copas makes from it."""
    wanted = {
        imported.partition(":")[0]: name
        for name in sorted(filter(is_ours, chosen))
        for imported in modules[name].eager | modules[name].lazy
        if not is_ours(imported) and set(lineage(imported)).isdisjoint(NEVER_IN_A_PAGE)
    }
    library = _code((name for name in chosen if not is_ours(name)), modules)
    stood_in = sorted(wanted.keys() & set(map(module_name, STAND_INS)))
    if stood_in:
        raise BuildError(f"{wanted[stood_in[0]]} imports {stood_in[0]}, which pages leave out.")
    script = "\n".join(f"import {name}" for name in sorted(wanted))

    def check() -> Contents:
        try:
            compiler.run("Starting Python", {"main.py": script.encode()}, library)
        except BuildError as error:
            culprits = [
                f"{by} imports {name}" for name, by in wanted.items() if f"'{name}'" in str(error)
            ]
            lines = ["Copas imports a module that a page's Python lacks.", *culprits, str(error)]
            raise BuildError("\n".join(lines)) from error
        return {}

    store.entry(compiler.cache, "checked", store.digest(script, library), check)


def _with_manifest(
    pyodide: Path, bundles: Iterable[tuple[str, Contents, list[str] | None]]
) -> Contents:
    files = {}
    listed = []
    for name, contents, only_for in bundles:
        packed = archives.bundle(contents)
        url = named(name, "bin", packed)
        files[url] = packed
        listed.append(listing(url, len(packed), only_for))
    listings = manifest(pyodide, "../", listed)
    return {**files, named("manifest", "json", listings): listings}
