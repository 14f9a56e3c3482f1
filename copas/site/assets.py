"""Scripts, styles, card faces and frames, each in a folder named after its contents."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from copas import activities
from copas._paths import PACKAGE
from copas.activities.parts.words import indices
from copas.art import logo_svg, site_files
from copas.hosts import frames
from copas.hosts.assets import page_files
from copas.i18n import Language, translator
from copas.site.catalogs.files import LOCALES
from copas.site.errors import BuildError
from copas.site.workspace import Files, Memo, Report, digest, files_under, fingerprint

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


def edition_assets(language: Language, work: Path, report: Report) -> Assets:
    code = files_under(PACKAGE, skip=["site", "_sources"])
    key = digest(
        fingerprint({name: path for name, path in code.items() if path.suffix != ".css"}),
        fingerprint(files_under(LOCALES / language.locale / "LC_MESSAGES" / "activities")),
    )
    memos = work / "drawn" / language.code
    art = Memo(memos / "art.json").get_or_make(
        key, lambda: site_files(indices(translator(language.code)))
    )
    drawn = {
        name: Memo(memos / f"frames-{name}.json").get_or_make(
            key, partial(_draw_frames, name, language, report)
        )
        for name in activities.names()
    }
    return Assets(
        shell_folder(),
        Folder.holding("_assets", page_files()),
        Folder.holding("_art", art),
        {name: Folder.holding("_frames", texts) for name, texts in drawn.items()},
    )


def _draw_frames(name: str, language: Language, report: Report) -> Mapping[str, str]:
    report(f"Drawing {name} ({language.code})")
    try:
        return frames.files(name, translator(language.code))
    except ValueError as error:
        raise BuildError(f"The activity {name} cannot be drawn: {error}") from error
