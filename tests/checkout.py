"""A copy of the project that a test may edit, and run commands in."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from copas.site.cache import Cache

ROOT = Path(__file__).parents[1]
SOURCE_FOLDERS = ("copas", "docs", "locales", "notebooks")
SMALL_PAGES = {
    "index": "# Copas\n\n```{toctree}\n:hidden:\n\nrules\n```\n",
    "rules": "# Rules\n\nTake no copas.\n",
}
SMALL_TRANSLATIONS = {
    "pt_PT": {"Copas": "Copas", "Rules": "Regras", "Take no copas.": "Não leves copas."},
    "ia": {"Copas": "Copas", "Rules": "Regulas", "Take no copas.": "Non prende copas."},
}


@dataclass(frozen=True)
class Checkout:
    root: Path
    python: str = sys.executable

    @classmethod
    def whole(cls, root: Path) -> "Checkout":
        for name in SOURCE_FOLDERS:
            shutil.copytree(ROOT / name, root / name)
        for name in ("LICENSE", "README.md", "pyproject.toml"):
            shutil.copy(ROOT / name, root)
        checkout = cls(root)
        for entry in Cache().entries.glob("*/*"):
            link = checkout.cache.entries / entry.parent.name / entry.name
            link.parent.mkdir(parents=True, exist_ok=True)
            if entry.parent.name == "essay":  # the one kind that a build writes over
                shutil.copytree(entry, link)
            else:
                link.symlink_to(entry)
        return checkout

    @classmethod
    def small(cls, root: Path) -> "Checkout":
        """All the code, but only two short pages, so that it builds in seconds."""
        checkout = cls.whole(root)
        for page in [*root.glob("docs/**/*.md"), *root.glob("locales/*/LC_MESSAGES/*.po")]:
            page.unlink()
        for notebook in root.glob("notebooks/*.ipynb"):
            notebook.write_bytes(notebook.read_bytes().replace(b'"page": true', b'"page": false'))
        for name, text in SMALL_PAGES.items():
            (root / "docs" / f"{name}.md").write_text(text, encoding="utf-8")
            for locale, words in SMALL_TRANSLATIONS.items():
                checkout.translate(locale, name, {a: b for a, b in words.items() if a in text})
        return checkout

    @property
    def cache(self) -> Cache:
        """Its own, so that no build waits for another. It starts with all that the user's has."""
        return Cache(folder=self.root / "cache")

    @property
    def environment(self) -> dict[str, str]:
        return {**os.environ, "COPAS_CACHE": str(self.cache.folder)}

    def catalog(self, locale: str, domain: str) -> Path:
        return self.root / "locales" / locale / "LC_MESSAGES" / f"{domain}.po"

    def translate(self, locale: str, domain: str, words: dict[str, str]) -> None:
        header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n'
        entries = (f'msgid "{english}"\nmsgstr "{own}"\n' for english, own in words.items())
        self.catalog(locale, domain).write_text("\n".join([header, *entries]), "utf-8")

    def command(self, module: str, *arguments: object) -> list[str]:
        return [self.python, "-m", module, *map(str, arguments)]

    def attempt(
        self, module: str, *arguments: object, **options: Any
    ) -> subprocess.CompletedProcess[str]:
        command, here = self.command(module, *arguments), {"cwd": self.root, **options}
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, **here)

    def run(self, module: str, *arguments: object) -> str:
        done = self.attempt(module, *arguments)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout


def edit(path: Path, old: str, new: str) -> None:
    text = path.read_text(encoding="utf-8")
    assert old in text, f"{old!r} is not in {path}"
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
