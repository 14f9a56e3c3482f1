"""Scripts, styles, card faces and frames, each in a folder named after its contents."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path

from copas import activities
from copas._paths import PACKAGE
from copas.art import logo_svg, site_files, tile_svg
from copas.hosts import prerender
from copas.i18n import Language, Translator, translator
from copas.site import BuildError, with_place
from copas.site.cache import Cache
from copas.site.files import Files, digest, files_under
from copas.site.imports import code_version
from copas.ui.words import indices

BRAND = PACKAGE / "art" / "brand"
FONT = PACKAGE / "site" / "theme" / "static" / "fraunces-600.woff2"


@dataclass(frozen=True)
class Folder:
    """Files in a folder named by their hash, so that a browser may cache them for ever."""

    name: str
    files: Files

    @classmethod
    def holding(cls, parent: str, files: Mapping[str, str | Path]) -> "Folder":
        contents: Files = {
            path: file.encode() if isinstance(file, str) else file for path, file in files.items()
        }
        name = f"{parent}/{digest(contents)}"
        return cls(name, {f"{name}/{path}": data for path, data in contents.items()})


@dataclass(frozen=True)
class Assets:
    """What the pages of one edition load."""

    icons: Folder
    scripts: Folder
    art: Folder
    frames: Mapping[str, Folder]

    @property
    def folders(self) -> list[Folder]:
        return [self.icons, self.scripts, self.art, *self.frames.values()]

    @property
    def files(self) -> Files:
        return {path: file for folder in self.folders for path, file in folder.files.items()}


def icons_folder() -> Folder:
    """The icons. They lie apart from the scripts, so that their addresses seldom change."""
    return Folder.holding("_shell", {**files_under(BRAND), "logo.svg": logo_svg()})


def scripts_folder(bundles: Path) -> Folder:
    beside: dict[str, str | Path] = {FONT.name: FONT, "tile.svg": tile_svg()}
    return Folder.holding("_assets", {**files_under(bundles / "assets"), **beside})


def unhashed_files(language: Language, bundles: Path) -> Files:
    """Files whose addresses never change, because old pages and link previews name them."""
    files: Files = {
        "guard.js": bundles / "guard.js",
        "preview.png": BRAND / "preview.png",
    }
    return {f"{language.code}/_static/{name}": file for name, file in files.items()}


def edition_assets(
    language: Language, bundles: Path, frames: Mapping[str, Folder], cache: Cache
) -> Assets:
    code = [site_files.__module__, indices.__module__]
    cards = _drawn("the cards", _cards, code, language, cache)
    return Assets(icons_folder(), scripts_folder(bundles), Folder.holding("_art", cards), frames)


def _cards(t: Translator) -> dict[str, bytes]:
    return {name: text.encode() for name, text in site_files(indices(t)).items()}


def drawn_frames(language: Language, cache: Cache) -> dict[str, Folder]:
    """Each activity's pictures, by its name."""

    def of(name: str) -> Folder:
        code = [prerender.__name__, f"copas.activities.{name}.activity"]
        drawn = _drawn(name, partial(prerender.files, name), code, language, cache)
        return Folder.holding("_frames", drawn)

    return {name: of(name) for name in activities.names()}


def _drawn(
    subject: str,
    draw: Callable[[Translator], dict[str, bytes]],
    modules: Sequence[str],
    language: Language,
    cache: Cache,
) -> dict[str, Path]:
    """What `draw` gives, cached until the translations or the code behind `modules` change."""

    def make() -> dict[str, bytes]:
        cache.report(f"Drawing {subject} ({language.code})")
        try:
            return draw(translator(language.code))
        except ValueError as error:
            raise BuildError(f"Drawing {subject} failed: {with_place(error)}") from error

    words = files_under(language.catalog_folder / "activities")
    key = digest(subject, language.locale, version("htpy"), code_version(*modules), words)
    return files_under(cache.entry("drawn", key, make))
