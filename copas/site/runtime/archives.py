"""Archives that are the same, byte for byte, whenever their files are."""

import gzip
import io
import json
import zipfile

from copas.site.runtime.store import Contents


def unzip(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {item.filename: archive.read(item) for item in archive.filelist if not item.is_dir()}


def zipped(files: Contents, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], compression)
    return content.getvalue()


def bundle(files: Contents) -> bytes:
    """A line of JSON with each file's path and size, then the files, all in one gzip stream.

    It is smaller than a zip, needs no help from the server, and the browser inflates it natively
    while it downloads. `interpreter.js` reads it.
    """
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return gzip.compress(b"".join([index, b"\n", *(files[name] for name in names)]), 6, mtime=0)
