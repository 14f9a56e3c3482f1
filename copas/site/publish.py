"""Put a built site in a folder, leaving alone every file that a build did not write."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from copas._paths import PACKAGE, SOURCES
from copas.site import BuildError
from copas.site.files import Files, content, has_contents
from copas.site.wheel import PROJECT_FOLDERS

RECORD = ".copas-files.json"
RECORD_VERSION = 1
STAGING_PREFIX = ".copas-staging-"
FILES_NAMED = 5


def check_destination(out: Path) -> None:
    """Refuse at once, not after minutes of building, a place that cannot hold the site."""
    for source in (PACKAGE, *(SOURCES / name for name in PROJECT_FOLDERS)):
        if out.resolve().is_relative_to(source.resolve()):
            raise BuildError(f"The site is built from {source}, so it cannot be written there.")
    nearest = next(path for path in (out, *out.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise BuildError(f"{nearest} is not a folder, so the site cannot be written to {out}.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise BuildError(f"There is no permission to write to {nearest}.")
    _read_record(out)


def publish(files: Files, out: Path) -> int:
    """Make `out` hold the site, and return the number of files that had to be written."""
    check_destination(out)
    ours = _read_record(out)
    changed = [name for name in files if not has_contents(out / name, content(files[name]))]
    _refuse_to_overwrite(out, changed, ours)
    # A file that was already there, with the right contents, does not become ours to delete.
    kept = (ours & set(files)) | set(changed)
    try:
        out.mkdir(parents=True, exist_ok=True)
        for left_by_a_killed_build in out.glob(f"{STAGING_PREFIX}*"):
            shutil.rmtree(left_by_a_killed_build, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=STAGING_PREFIX, dir=out) as temporary:
            staging = Path(temporary)
            for number, name in enumerate(changed):
                (staging / str(number)).write_bytes(content(files[name]))
            _write_record(out, staging, ours | kept)
            # Pages go in last, so that one being served never names a file still to come.
            for number, name in sorted(enumerate(changed), key=lambda item: _is_page(item[1])):
                (out / name).parent.mkdir(parents=True, exist_ok=True)
                (staging / str(number)).replace(out / name)
            for name in ours - kept:
                _remove(out, name)
            _write_record(out, staging, kept)
    except OSError as error:
        raise BuildError(f"The site cannot be written to {out}: {error}") from error
    return len(changed)


def _is_page(name: str) -> bool:
    return name.endswith(".html") or "/" not in name


def _refuse_to_overwrite(out: Path, names: list[str], ours: set[str]) -> None:
    taken = {name for name in names if os.path.lexists(out / name)}
    folders = {str(parent) for name in names for parent in PurePosixPath(name).parents[:-1]}
    in_the_way = sorted(
        {name for name in taken if name not in ours or (out / name).is_dir()}
        | {name for name in folders if (out / name).is_symlink() or (out / name).is_file()}
    )
    if in_the_way:
        more = len(in_the_way) - FILES_NAMED
        listed = ", ".join(in_the_way[:FILES_NAMED]) + (f" and {more} more" if more > 0 else "")
        raise BuildError(
            f"{out} holds files that copas did not write and would have to replace: {listed}. "
            "Nothing was changed. Move them, or choose another folder."
        )


def _remove(out: Path, name: str) -> None:
    path = out / name
    if path.is_file() and path.resolve() == out.resolve() / name:  # not through a link
        path.unlink()
        with suppress(OSError):  # stops at the first folder that still holds something
            for parent in PurePosixPath(name).parents[:-1]:
                (out / parent).rmdir()


def _read_record(out: Path) -> set[str]:
    path = out / RECORD
    if not os.path.lexists(path):
        return set()
    with suppress(OSError, ValueError, RecursionError):
        match json.loads(path.read_bytes()):
            case {"version": version, "files": list(names)} if version == RECORD_VERSION:
                if all(map(_is_inside, names)):
                    return set(names)
    raise BuildError(
        f"{path}, the list of files that copas wrote there, is damaged or from a newer release. "
        "Nothing was changed. Choose another folder, or empty this one."
    )


def _is_inside(name: object) -> bool:
    return (
        isinstance(name, str)
        and not set(name) & set("\\:\0")
        and all(part not in ("", ".", "..") for part in name.split("/"))
    )


def _write_record(out: Path, staging: Path, names: Iterable[str]) -> None:
    record = json.dumps({"version": RECORD_VERSION, "files": sorted(names)}, indent=0)
    (staging / RECORD).write_text(record, encoding="utf-8")
    (staging / RECORD).replace(out / RECORD)
