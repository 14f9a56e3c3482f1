"""The package's own wheel, so that a downloaded notebook runs in the reader's Jupyter."""

from pathlib import Path

from copas._paths import PACKAGE, SOURCES
from copas.site.cache import Cache
from copas.site.files import Files, digest, files_under, read_tree, write_tree

FOLDER = "downloads"
PROJECT_FILES = ("pyproject.toml", "README.md", "LICENSE")
PROJECT_FOLDERS = ("docs", "locales", "notebooks")


def project_files() -> dict[str, Path]:
    """All the project's sources, by their paths in a checkout, also when run from a wheel."""
    folders = {"copas": PACKAGE, **{name: SOURCES / name for name in PROJECT_FOLDERS}}
    return {name: SOURCES / name for name in PROJECT_FILES} | {
        f"{folder}/{name}": path
        for folder, place in folders.items()
        for name, path in files_under(place, skip=["_sources"]).items()
    }


def wheel_file(cache: Cache) -> Files:
    project = project_files()

    def make() -> Files:
        from hatchling.builders.wheel import WheelBuilder  # a build with nothing to do is quick

        cache.report("Packing the wheel")
        with cache.scratch() as root:
            write_tree(root, project)
            list(WheelBuilder(str(root)).build(directory=str(root / FOLDER), versions=["standard"]))
            return read_tree(root / FOLDER)

    built = cache.entry("wheel", digest(project), make)
    return {f"{FOLDER}/{name}": path for name, path in files_under(built).items()}
