"""The part of Copas that goes to the browser, with the files worked out for it."""

from fnmatch import fnmatch
from functools import partial
from pathlib import Path

from copas import activities
from copas._paths import PACKAGE, SOURCES
from copas.i18n import COMPILED_FOLDER, LANGUAGES, SOURCE_LANGUAGE, compile_catalogs
from copas.site import BuildError
from copas.site.cache import Cache
from copas.site.files import (
    Contents,
    digest,
    files_under,
    read_tree,
)
from copas.site.runtime.bytecode import (
    compiled,
    needed_by,
)

BUILD_ONLY = ("site", "server", "together", "_sources", "brand")
NOT_FOR_THE_BROWSER = ("cli.py", "__main__.py", "hosts/server*.py", "*/static/*.js")


def sources() -> dict[str, bytes]:
    """Every file that a notebook may use, by its path in `site-packages`."""
    return {
        f"copas/{name}": path.read_bytes()
        for name, path in files_under(PACKAGE, skip=BUILD_ONLY).items()
        if not any(fnmatch(name, pattern) for pattern in NOT_FOR_THE_BROWSER)
    }


def version(files: Contents) -> str:
    """Changes with the sources, with their catalogs, and with the code that packs them."""
    paths = SOURCES.glob("locales/*/LC_MESSAGES/activities/*.po")
    catalogs = {path.relative_to(SOURCES).as_posix(): path for path in paths}
    return digest(files, catalogs, files_under(Path(__file__).parent, skip=["frame", "static"]))


def generated(cache: Cache, files: Contents) -> dict[str, bytes]:
    """The compiled catalogs, and what each activity's `prepare` gives."""
    made = {
        f"copas/{COMPILED_FOLDER}/{language.locale}.mo": compile_catalogs(language)
        for language in LANGUAGES
        if language != SOURCE_LANGUAGE
    }
    modules = compiled(cache, files)
    for name in activities.names():
        # Preparing can be slow, so it is redone only if a package that it imports has changed.
        used = needed_by([f"copas.activities.{name}.activity"], modules)
        folders = {modules[module].path.rpartition("/")[0] for module in used}
        folders -= {"copas", "copas/activities"}
        inputs = {path: files[path] for path in files if path.startswith(tuple(folders))}
        key = digest(name, inputs, *(modules[module].code for module in sorted(used)))
        prepared = cache.entry("prepared", key, partial(_prepare, name))
        made |= read_tree(prepared)
    return made


def _prepare(name: str) -> Contents:
    try:
        prepared = activities.load(name).prepare()
    except ValueError as error:
        raise BuildError(f"activities/{name}: {error}") from error
    return {f"copas/activities/{name}/{path}": text.encode() for path, text in prepared.items()}
