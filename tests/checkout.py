"""A copy of the project that a test may edit, and run commands in."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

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

    @classmethod
    def whole(cls, root: Path) -> "Checkout":
        for name in SOURCE_FOLDERS:
            shutil.copytree(ROOT / name, root / name)
        for name in ("LICENSE", "README.md", "pyproject.toml"):
            shutil.copy(ROOT / name, root)
        return cls(root)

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
                entries = (f'msgid "{a}"\nmsgstr "{b}"\n' for a, b in words.items() if a in text)
                header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n'
                checkout.catalog(locale, name).write_text("\n".join([header, *entries]), "utf-8")
        return checkout

    def catalog(self, locale: str, domain: str) -> Path:
        return self.root / "locales" / locale / "LC_MESSAGES" / f"{domain}.po"

    def command(self, module: str, *arguments: object) -> list[str]:
        return [sys.executable, "-m", module, *map(str, arguments)]

    def attempt(self, module: str, *arguments: object) -> subprocess.CompletedProcess[str]:
        command = self.command(module, *arguments)
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True, check=False)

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
