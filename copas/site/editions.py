"""One language's pages, built by Sphinx from a copy of the sources."""

import json
import shutil
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

from copas._paths import PACKAGE
from copas.i18n import SOURCE_LANGUAGE, Language
from copas.site import translation
from copas.site.assets import Assets
from copas.site.catalogs.domains import DOCS, NOTEBOOKS, page_names
from copas.site.translation import is_code
from copas.site.workspace import (
    Files,
    Memo,
    Report,
    digest,
    files_under,
    fingerprint,
    write_changed,
)

TOOLS = ("sphinx", "docutils", "myst-nb", "myst-parser", "jupyterlite-sphinx", "htpy")
# Scripts and styles come from `bundles.py`, not through Sphinx.
UNUSED_OUTPUT = ("objects.inv", "_static/")


@dataclass(frozen=True)
class Edition:
    files: Files
    warnings: str
    messages: dict[str, list[str]]  # the English messages, by page


def build_edition(
    language: Language, assets: Assets, runtime: str, base_url: str, work: Path, report: Report
) -> Edition:
    folder = work / "editions" / language.code
    pages = files_under(DOCS, skip=["manual"])
    translations = files_under(language.catalog_folder)
    # Sphinx notices edited pages and their catalogs. After any other change it must start afresh.
    basis = digest(
        _toolchain(),
        (DOCS / "conf.py").read_bytes(),
        *pages,
        *translations,
        fingerprint({name: path for name, path in translations.items() if is_code(name)}),
    )
    folders = [one.name for one in assets.folders]
    theme = fingerprint(files_under(PACKAGE / "site"))
    key = digest(fingerprint(pages), fingerprint(translations), theme, *folders, runtime, base_url)

    memo = Memo(folder / "built.json")
    built = memo.get(basis)
    if built is None or built["key"] != key or built["output"] != _output_fingerprint(folder):
        report(f"Writing the pages ({language.code})")
        # Sphinx warns only when it reads a page, so a page that warned must be read again.
        if (built is None or built["warnings"]) and folder.exists():
            shutil.rmtree(folder)
        # Every page is written again: it is quick, and each one names the others and the assets.
        shutil.rmtree(folder / "html", ignore_errors=True)
        memo.path.unlink(missing_ok=True)
        write_changed(folder / "docs", pages)
        write_changed(folder / "locales" / language.locale / "LC_MESSAGES", _catalogs(language))
        built = {"key": key, **_run_sphinx(language, assets, runtime, base_url, folder)}
        memo.put(basis, built)
    output = files_under(folder / "html")
    used = (name for name in output if not name.startswith(UNUSED_OUTPUT))
    return Edition(
        {f"{language.code}/{name}": output[name] for name in used},
        built["warnings"],
        json.loads(built["messages"]),
    )


def _run_sphinx(
    language: Language, assets: Assets, runtime: str, base_url: str, folder: Path
) -> dict[str, str]:
    # Imported late: a build with nothing to do should not wait for Sphinx.
    from copas.site.extension import Addresses
    from copas.site.sphinx_run import run_sphinx

    frames = {name: drawn.name for name, drawn in assets.frames.items()}
    settings = {
        "language": language.locale,
        "locale_dirs": [str(folder / "locales")],
        "html_baseurl": base_url and f"{base_url}{language.code}/",
        "copas_addresses": Addresses(
            assets.shell.name, assets.scripts.name, assets.art.name, runtime, frames
        ),
    }
    outcome = run_sphinx(folder / "docs", folder, "html", settings)
    return {
        "warnings": outcome.warnings,
        "messages": json.dumps(outcome.messages),
        "output": _output_fingerprint(folder),
    }


def _output_fingerprint(folder: Path) -> str:
    return fingerprint(files_under(folder / "html"))


def _catalogs(language: Language) -> Files:
    """Each page's catalog, and all that code says as the `sphinx` domain, which templates read."""
    if language == SOURCE_LANGUAGE:
        return {}
    by_domain = {page: translation.read_catalog(language, page) for page in page_names()}
    by_domain["sphinx"] = translation.code_catalog(language)
    return {
        f"{domain}.po": translation.catalog_text(language, catalog).encode()
        for domain, catalog in by_domain.items()
    }


@cache
def _toolchain() -> str:
    """Directives run while a page is read, so any change to our code may change any page."""
    code = files_under(PACKAGE, skip=["_sources"])
    read = {name: path for name, path in code.items() if path.suffix in (".py", ".toml")}
    return digest(fingerprint(read), fingerprint(files_under(NOTEBOOKS)), *map(version, TOOLS))
