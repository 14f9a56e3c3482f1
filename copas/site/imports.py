"""Which of our files a step of the build can use. Its cache key holds those and no others."""

from functools import cache
from pathlib import Path

import grimp
from grimp.exceptions import SourceSyntaxError

from copas import activities
from copas._paths import PACKAGE
from copas.site import BuildError
from copas.site.files import digest, files_under

NOT_DATA = (".py", ".css", ".js")


def code_used_by(*modules: str) -> dict[str, Path]:
    """The files of these modules, of all that they import from Copas, and the data beside them."""
    graph = _import_graph()
    ours = graph.modules.intersection(modules)
    used = ours.union(*map(graph.find_upstream_modules, ours))
    sources = [_source(module) for module in used]
    data = (path for folder in {path.parent for path in sources} for path in _data_files(folder))
    return {path.relative_to(PACKAGE).as_posix(): path for path in (*sources, *data)}


@cache
def code_version(*modules: str) -> str:
    """A hash of `code_used_by` these modules."""
    return digest(code_used_by(*modules))


def activity_modules() -> list[str]:
    return [f"copas.activities.{name}.activity" for name in activities.names()]


@cache
def _import_graph() -> grimp.ImportGraph:
    try:
        graph = grimp.build_graph("copas", cache_dir=None)
    except SourceSyntaxError as error:
        raise BuildError(f"{error.filename}:{error.lineno}: this is not valid Python") from error
    # An activity that imports the registry, as the backup does, may load any other by its name.
    for importer in graph.find_modules_that_directly_import("copas.activities"):
        if importer.startswith("copas.activities."):
            for activity in activity_modules():
                graph.add_import(importer=importer, imported=activity)
    return graph


def _source(module: str) -> Path:
    path = PACKAGE.joinpath(*module.split(".")[1:])
    return path / "__init__.py" if (path / "__init__.py").exists() else path.with_suffix(".py")


@cache
def _data_files(package: Path) -> list[Path]:
    others = [path.parent.name for path in package.glob("*/__init__.py")]
    files = files_under(package, skip=["_sources", *others]).values()
    return [path for path in files if path.suffix not in NOT_DATA]
