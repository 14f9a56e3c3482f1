"""The page host's Python: Pyodide without Jupyter, precompiled and cut down to what we import."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from copas import activities
from copas.site import BuildError
from copas.site.cache import Cache
from copas.site.files import Contents, digest, files_under
from copas.site.runtime import manifest, package
from copas.site.runtime.bytecode import (
    Module,
    compiled,
    is_ours,
    lineage,
    module_name,
    needed_by,
    run_in_pyodide,
    standard_library,
)
from copas.site.runtime.downloads import pyodide_folder, wheel_files
from copas.site.runtime.internals import BUILT_IN, PAGE_STAND_INS, UNSEEN_IMPORTS

# Each is a bundle, with what it alone imports. Only pages whose activity imports it fetch it.
OPTIONAL_WHEELS = ("charset_normalizer", "segno")
WHEELS = ("htpy", "markupsafe", *OPTIONAL_WHEELS)
ENTRY_POINT = "copas.hosts.page"
# Copas imports these only at build time or in a notebook.
NEVER_IN_A_PAGE = ("babel", "copas.hosts.display")


def page_runtime(cache: Cache) -> dict[str, Path]:
    """The files that `worker.js` loads, by their path in the site. Each name holds a digest."""
    # Styles and scripts reach a page by other means.
    everything = package.sources()
    sources = {path: everything[path] for path in everything if not path.endswith((".css", ".js"))}
    packed = cache.entry("page", package.version(sources), lambda: _bundles(cache, sources))
    files = {f"{manifest.FOLDER}/{name}": path for name, path in files_under(packed).items()}
    return files | manifest.interpreter_files(pyodide_folder(cache))


def manifest_path(files: Iterable[str]) -> str:
    return next(name for name in files if name.startswith(f"{manifest.FOLDER}/manifest-"))


def _bundles(cache: Cache, sources: Contents) -> Contents:
    cache.report("Packing Python for the pages")
    third_party = {**PAGE_STAND_INS}
    for files in wheel_files(cache, *WHEELS).values():
        third_party |= files
    modules = {**standard_library(cache), **compiled(cache, {**third_party, **sources})}
    for name in (*NEVER_IN_A_PAGE, *BUILT_IN):
        modules.pop(name, None)
    roots = [ENTRY_POINT, *(name for name in modules if name.startswith("copas.activities"))]
    everything = needed_by([*roots, *UNSEEN_IMPORTS], modules)
    without_optional = {name: modules[name] for name in modules if name not in OPTIONAL_WHEELS}
    common = needed_by([*roots, *UNSEEN_IMPORTS], without_optional)
    ours = set(filter(is_ours, everything))
    _check_imports(cache, everything, modules)

    app = _code(ours, modules) | _data(sources, ours) | package.generated(cache)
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
    return _with_manifest(pyodide_folder(cache), bundles)


def _code(names: Iterable[str], modules: Mapping[str, Module]) -> dict[str, bytes]:
    return {modules[name].path: modules[name].code for name in names}


def _data(sources: Contents, modules: set[str]) -> dict[str, bytes]:
    """The data files of the packages in use."""
    return {
        path: content
        for path, content in sources.items()
        if not path.endswith(".py") and ".".join(path.split("/")[:2]) in modules
    }


def _check_imports(cache: Cache, chosen: set[str], modules: Mapping[str, Module]) -> None:
    """Start Pyodide on the cut-down library, and try each import that Copas makes from it."""
    wanted = {
        imported.partition(":")[0]: name
        for name in sorted(filter(is_ours, chosen))
        for imported in modules[name].eager | modules[name].lazy
        if not is_ours(imported) and set(lineage(imported)).isdisjoint(NEVER_IN_A_PAGE)
    }
    library = _code((name for name in chosen if not is_ours(name)), modules)
    stood_in = sorted(wanted.keys() & set(map(module_name, PAGE_STAND_INS)))
    if stood_in:
        raise BuildError(f"{wanted[stood_in[0]]} imports {stood_in[0]}, which pages leave out.")
    script = "\n".join(f"import {name}" for name in sorted(wanted))

    def check() -> Contents:
        try:
            run_in_pyodide(cache, "Starting Python", {"main.py": script.encode()}, library)
        except BuildError as error:
            culprits = [
                f"{by} imports {name}" for name, by in wanted.items() if f"'{name}'" in str(error)
            ]
            lines = ["Copas imports a module that a page's Python lacks.", *culprits, str(error)]
            raise BuildError("\n".join(lines)) from error
        return {}

    cache.entry("checked", digest(script, library), check)


def _with_manifest(
    pyodide: Path, bundles: Iterable[tuple[str, Contents, list[str] | None]]
) -> Contents:
    files = {}
    listed = []
    for name, contents, only_for in bundles:
        packed = manifest.bundle(contents)
        url = manifest.hashed_name(name, "bin", packed)
        files[url] = packed
        listed.append(manifest.listing(url, len(packed), only_for))
    listings = manifest.manifest(pyodide, "../", listed)
    return {**files, manifest.hashed_name("manifest", "json", listings): listings}
