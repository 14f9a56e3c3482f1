"""The part of Copas that goes to the browser, with the files worked out for it."""

from fnmatch import fnmatch
from functools import partial
from importlib import import_module
from pathlib import Path

import babel

from copas._paths import PACKAGE, SOURCES
from copas.i18n import COMPILED_FOLDER, LANGUAGES, SOURCE_LANGUAGE, compile_catalogs
from copas.site import BuildError
from copas.site.cache import Cache
from copas.site.files import Contents, digest, files_under, read_tree
from copas.site.imports import code_version

BUILD_ONLY = ("site", "server", "dev", "together", "_sources", "brand")
PREPARING = "*/*/prepare.py"
_BUNDLED = ("*/static/*.js", "records/*.js", "activities/*.js")
NOT_FOR_THE_BROWSER = ("cli.py", "__main__.py", "hosts/server*.py", *_BUNDLED, PREPARING)


def sources() -> dict[str, bytes]:
    """Every file that a notebook may use, by its path in `site-packages`."""
    return {
        f"copas/{name}": path.read_bytes()
        for name, path in files_under(PACKAGE, skip=BUILD_ONLY).items()
        if not any(fnmatch(name, pattern) for pattern in NOT_FOR_THE_BROWSER)
    }


def version(files: Contents) -> str:
    """Changes with the sources, with their catalogs, and with the code that packs them."""
    packing = files_under(Path(__file__).parent, skip=["notebook_app", "static"])
    return digest(files, _catalogs(), packing, *sorted(PACKAGE.glob(PREPARING)))


def generated(cache: Cache) -> dict[str, bytes]:
    """The compiled catalogs, and the `files()` of each folder that has a `prepare.py`."""
    key = digest(_catalogs(), code_version(compile_catalogs.__module__), babel.__version__)
    compiled = read_tree(cache.entry("catalogs", key, _compiled_catalogs))
    made = {f"copas/{COMPILED_FOLDER}/{name}": data for name, data in compiled.items()}
    for path in sorted(PACKAGE.glob(PREPARING)):
        folder = path.parent.relative_to(PACKAGE.parent).as_posix()
        module = f"{folder.replace('/', '.')}.{path.stem}"
        prepared = cache.entry("prepared", code_version(module), partial(_prepare, module, cache))
        made |= {f"{folder}/{name}": data for name, data in read_tree(prepared).items()}
    return made


def _catalogs() -> dict[str, Path]:
    paths = SOURCES.glob("locales/*/LC_MESSAGES/activities/*.po")
    return {path.relative_to(SOURCES).as_posix(): path for path in paths}


def _compiled_catalogs() -> Contents:
    translated = (language for language in LANGUAGES if language != SOURCE_LANGUAGE)
    return {f"{language.locale}.mo": compile_catalogs(language) for language in translated}


def _prepare(module: str, cache: Cache) -> Contents:
    cache.report(f"Running {module}")
    try:
        return {name: text.encode() for name, text in import_module(module).files().items()}
    except ValueError as error:
        raise BuildError(str(error)) from error
