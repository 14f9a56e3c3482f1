"""The favicon, the tile and the picture for link previews, from the art."""

from importlib.resources import files

from sphinx.application import Sphinx

from copas import art


def write_brand(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    pictures = {
        "favicon.svg": art.logo_svg().encode(),
        "tile.svg": art.tile_svg().encode(),
        "preview.png": (files(art) / "brand" / "preview.png").read_bytes(),
    }
    folder = app.outdir / "_static"
    folder.mkdir(exist_ok=True)
    for name, content in pictures.items():
        (folder / name).write_bytes(content)
