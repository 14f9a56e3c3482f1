"""Scripts, styles, card faces and frames, each in a folder named after its contents."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path

from copas import activities
from copas._paths import PACKAGE
from copas.activities.parts.words import indices
from copas.art import logo_svg, site_files
from copas.hosts import frames
from copas.hosts.assets import page_files
from copas.i18n import Language, Translator, translator
from copas.site.catalogs.files import LOCALES
from copas.site.errors import BuildError
from copas.site.runtime.store import entry
from copas.site.workspace import Files, Report, cache_folder, digest, files_under, fingerprint

STATIC = PACKAGE / "site" / "static"


@dataclass(frozen=True)
class Folder:
    """Its name changes with its contents, so a browser may keep its files for ever."""

    name: str
    files: Files

    @classmethod
    def holding(cls, parent: str, files: Mapping[str, str | Path]) -> "Folder":
        contents: Files = {
            path: file.encode() if isinstance(file, str) else file for path, file in files.items()
        }
        name = f"{parent}/{fingerprint(contents)}"
        return cls(name, {f"{name}/{path}": data for path, data in contents.items()})


@dataclass(frozen=True)
class Assets:
    """What the pages of one edition load."""

    shell: Folder
    scripts: Folder
    art: Folder
    frames: Mapping[str, Folder]

    @property
    def folders(self) -> list[Folder]:
        return [self.shell, self.scripts, self.art, *self.frames.values()]

    @property
    def files(self) -> Files:
        return {path: file for folder in self.folders for path, file in folder.files.items()}


def shell_folder() -> Folder:
    """The icons, and what the root's pages and the offline page load."""
    static = files_under(STATIC)
    del static["service-worker.js"]  # it must lie at the root, to serve all that is below
    sheets = (PACKAGE / "activities" / "parts" / "tokens.css", static["root.css"])
    made = {
        "root.css": "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets),
        "logo.svg": logo_svg(),
    }
    return Folder.holding("_shell", {**static, **files_under(PACKAGE / "art" / "brand"), **made})


def edition_assets(language: Language, report: Report) -> Assets:
    code = files_under(PACKAGE, skip=["site", "server", "_sources", "static", "brand"])
    key = digest(
        language.locale,
        version("htpy"),
        fingerprint({name: path for name, path in code.items() if path.suffix != ".css"}),
        fingerprint(files_under(LOCALES / language.locale / "LC_MESSAGES" / "activities")),
    )

    def drawn(parent: str, subject: str, draw: Callable[[Translator], Mapping[str, str]]) -> Folder:
        def make() -> dict[str, bytes]:
            report(f"Drawing {subject} ({language.code})")
            try:
                texts = draw(translator(language.code))
            except ValueError as error:
                raise BuildError(f"Drawing {subject} failed: {error}") from error
            return {name: text.encode() for name, text in texts.items()}

        kept = entry(cache_folder(), "drawn", digest(key, subject), make)
        return Folder.holding(parent, files_under(kept))

    return Assets(
        shell_folder(),
        Folder.holding("_assets", page_files()),
        drawn("_art", "the cards", lambda t: site_files(indices(t))),
        {name: drawn("_frames", name, partial(frames.files, name)) for name in activities.names()},
    )
