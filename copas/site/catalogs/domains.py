"""Which sources feed which catalog. A domain is a catalog's path without its `.po`."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from copas._paths import PACKAGE, SOURCES
from copas.site.catalogs.extract import Source, file_messages
from copas.site.errors import BuildError

Messages = Mapping[str, Sequence[Source]]
"""The messages of each domain."""

DOCS = SOURCES / "docs"
NOTEBOOKS = SOURCES / "notebooks"


def is_code(domain: str) -> bool:
    """Code's catalogs are merged when they are used, and hold placeholders instead of Markdown."""
    return domain.startswith(("activities/", "site/"))


def code_files() -> dict[str, list[Path]]:
    files = {
        "activities/hosts": sorted((PACKAGE / "hosts").rglob("*")),
        "activities/notebook": sorted(PACKAGE.glob("notebook.py")),
        "site/build": sorted((PACKAGE / "site").glob("*.py")),
    }
    for layer in ("activities", "site"):
        for folder in sorted((PACKAGE / layer).iterdir()):
            if folder.is_dir() and folder.name != "__pycache__":
                files[f"{layer}/{folder.name}"] = sorted(folder.rglob("*"))
    return files


def notebook_files() -> dict[str, Path]:
    paths = sorted(path for path in NOTEBOOKS.glob("*") if path.suffix in (".ipynb", ".md"))
    return {f"notebooks/{path.stem}": path for path in paths}


def page_names() -> list[str]:
    names = (path.relative_to(DOCS).with_suffix("").as_posix() for path in DOCS.rglob("*.md"))
    return sorted(name for name in names if not name.startswith((".", "manual/")))


def all_domains() -> list[str]:
    return [*code_files(), *notebook_files(), *page_names()]


def find_messages(domains: Iterable[str]) -> Messages:
    """Sphinx is slow to import, so it is loaded only if pages or notebooks are asked for."""
    code, notebooks, pages = code_files(), notebook_files(), page_names()
    found: dict[str, Sequence[Source]] = {}
    wanted_pages = []
    for domain in domains:
        if domain in code:
            found[domain] = [message for path in code[domain] for message in file_messages(path)]
        elif domain in notebooks:
            from copas.site.runtime.notebooks import messages

            found[domain] = [Source(text) for text in messages(notebooks[domain])]
        elif domain in pages:
            wanted_pages.append(domain)
        else:
            raise BuildError(
                f"There is no domain {domain!r}. Choose from: {' '.join(all_domains())}"
            )
    if wanted_pages:
        from copas.site.sphinx_run import page_messages

        for page, texts in page_messages(wanted_pages).items():
            found[page] = [Source(text) for text in texts]
    return {domain: list(dict.fromkeys(sources)) for domain, sources in found.items()}
