"""Sets of files, by relative path: reading, writing, zipping and naming them by their contents."""

import hashlib
import io
import os
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

Contents = Mapping[str, bytes]
Files = Mapping[str, Path | bytes]
"""Contents, or where to find them."""


def content(file: Path | bytes) -> bytes:
    return file if isinstance(file, bytes) else file.read_bytes()


def digest(*parts: str | bytes | Path | Files) -> str:
    """A short hash of all the parts. A `Path` stands for the file's contents."""
    total = hashlib.sha256()
    for part in parts:
        if not isinstance(part, str | bytes | Path):
            part = digest(*(each for item in sorted(part.items()) for each in item))
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else content(part)
        total.update(hashlib.sha256(data).digest())
    return total.hexdigest()[:16]


def files_under(folder: Path, skip: Iterable[str] = ()) -> dict[str, Path]:
    """The files below a folder, without hidden ones, bytecode or the sub-folders named."""
    found, skipped = {}, ("__pycache__", *skip)
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in skipped and not name.startswith(".")]
        for name in names:
            if not name.startswith("."):
                path = Path(parent, name)
                found[path.relative_to(folder).as_posix()] = path
    return dict(sorted(found.items()))


def read_tree(folder: Path) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in files_under(folder).items()}


def write_tree(folder: Path, files: Files) -> None:
    """Touches only files whose contents differ: Sphinx goes by modification times."""
    for name, file in files.items():
        path, data = folder / name, content(file)
        if not has_contents(path, data):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


def has_contents(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def unzip(archive: Path | bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content(archive))) as opened:
        return {item.filename: opened.read(item) for item in opened.filelist if not item.is_dir()}


def zipped(files: Contents, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same bytes whenever the files are the same."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name in sorted(files):
            opened.writestr(zipfile.ZipInfo(name), files[name], compression)
    return archive.getvalue()
