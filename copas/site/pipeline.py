"""The whole build, step by step. Nothing reaches the output folder until every step has passed."""

from collections.abc import Sequence
from pathlib import Path

from copas._paths import PACKAGE
from copas.i18n import LANGUAGES, Language
from copas.site import runtime
from copas.site.assets import edition_assets, unhashed_files
from copas.site.bundles import bundles
from copas.site.catalogs.check import find_problems
from copas.site.catalogs.domains import code_files, notebook_files
from copas.site.catalogs.extract import Source, find_messages
from copas.site.editions import Edition, build_edition
from copas.site.errors import BuildError
from copas.site.notices import notices_file
from copas.site.offline import offline_files
from copas.site.publish import check_destination, publish
from copas.site.root_pages import root_files
from copas.site.runtime.tools import node_program
from copas.site.translation import catalog_path
from copas.site.workspace import (
    Files,
    Memo,
    Report,
    build_lock,
    cache_folder,
    digest,
    files_under,
    fingerprint,
    work_folder,
)

PROBLEMS_SHOWN = 30


def build(out: Path, report: Report, base_url: str = "") -> None:
    """Write the whole site. A warning or a faulty translation stops the build."""
    check_destination(out)
    node_program()  # if it is missing, say so before downloading anything
    with build_lock(report):
        _check_code_translations(report)
        python = runtime.page_runtime(cache_folder(), report)
        files, editions = _pages(LANGUAGES, python, base_url, work_folder() / "full", report)
        if warnings := _warnings(editions):
            raise BuildError(f"Sphinx warned:\n{warnings}")
        pages = {
            page: [Source(text) for text in dict.fromkeys(texts)]
            for page, texts in editions[0].messages.items()
        }
        _require_translations(find_problems(pages))
        lite = runtime.lite_site(cache_folder(), report, bundles(cache_folder(), report) / "frame")
        _publish({**files, **lite, **notices_file(runtime.notices(cache_folder()))}, out, report)


def draft(out: Path, report: Report, languages: Sequence[Language], *, with_python: bool) -> None:
    """Write the site without JupyterLite, showing warnings and allowing missing translations."""
    check_destination(out)
    with build_lock(report):
        python = runtime.page_runtime(cache_folder(), report) if with_python else {}
        files, editions = _pages(languages, python, "", work_folder() / "draft", report)
        if warnings := _warnings(editions):
            report(warnings)
        _publish({**files, **notices_file("")}, out, report)


def _pages(
    languages: Sequence[Language],
    python: dict[str, Path],
    base_url: str,
    work: Path,
    report: Report,
) -> tuple[Files, list[Edition]]:
    """Everything that a reader can keep for offline use."""
    manifest = runtime.manifest_path(python) if python else ""
    files: dict[str, Path | bytes] = {**python}
    scripts = bundles(cache_folder(), report)
    editions = []
    for language in languages:
        assets = edition_assets(language, scripts, report)
        editions.append(build_edition(language, assets, manifest, base_url, work, report))
        files |= {**assets.files, **unhashed_files(language, scripts), **editions[-1].files}
    shell = assets.shell.name
    files |= root_files(languages, list(editions[0].messages), shell, assets.scripts.name, base_url)
    files |= offline_files(files, shell, (scripts / "service-worker.js").read_bytes())
    return files, editions


def _warnings(editions: Sequence[Edition]) -> str:
    lines = (line for edition in editions for line in edition.warnings.splitlines())
    return "\n".join(dict.fromkeys(lines))


def _check_code_translations(report: Report) -> None:
    """Done first, as it needs no Sphinx. Pages are checked once Sphinx has read them."""
    domains = [*code_files(), *notebook_files()]
    catalogs = (catalog_path(language, domain) for language in LANGUAGES for domain in domains)
    key = digest(
        fingerprint(files_under(PACKAGE, skip=["_sources"])),
        fingerprint(notebook_files()),
        fingerprint({str(path): path for path in catalogs if path.exists()}),
    )
    passed = Memo(work_folder() / "checked.json")
    if passed.get(key) is None:
        report("Checking the translations")
        _require_translations(find_problems(find_messages(domains)))
        passed.put(key, {})


def _require_translations(problems: list[str]) -> None:
    if problems:
        more = len(problems) - PROBLEMS_SHOWN
        lines = [*problems[:PROBLEMS_SHOWN], *([f"and {more} more"] if more > 0 else [])]
        advice = "Run `python -m copas.site.catalogs update`, then fill in the catalogs."
        raise BuildError("\n".join(["The translations need work:", *lines, advice]))


def _publish(files: Files, out: Path, report: Report) -> None:
    written = publish(files, out)
    report(f"Wrote {written} of {len(files)} files to {out}" if written else f"{out} is up to date")
