"""The whole build, step by step. Nothing reaches the output folder until every step has passed."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

from copas._paths import PACKAGE
from copas.i18n import LANGUAGES, Language
from copas.site import BuildError, programs
from copas.site.assets import edition_assets, unhashed_files
from copas.site.bundles import bundles
from copas.site.cache import Cache, Report
from copas.site.catalogs.check import find_problems
from copas.site.catalogs.domains import code_files, notebook_files
from copas.site.catalogs.extract import Source, find_messages
from copas.site.editions import BuiltPages, build_edition
from copas.site.essays import Essays, running_essays
from copas.site.files import (
    Files,
    digest,
    files_under,
)
from copas.site.notices import notices_file
from copas.site.offline import offline_files
from copas.site.publish import check_destination, publish
from copas.site.root_pages import root_files
from copas.site.runtime.lite import lite_site
from copas.site.runtime.page import manifest_path, page_runtime
from copas.site.translation import catalog_path
from copas.site.wheel import wheel_file

PROBLEMS_SHOWN = 30


def terminal_report() -> Report:
    """Prints each step after the seconds gone since now."""
    start = time.monotonic()
    return lambda step: print(f"[{time.monotonic() - start:5.1f} s] {step}", flush=True)


def build(out: Path, report: Report, base_url: str = "") -> None:
    """Write the whole site. A warning or a faulty translation stops the build."""
    check_destination(out)
    programs.node_program()  # if it is missing, say so before downloading anything
    cache = Cache(report)
    with cache.building():
        _check_code_translations(cache)
        with running_essays(LANGUAGES, cache) as essays:
            python = page_runtime(cache)
            lite = lite_site(cache, bundles(cache) / "frame")
            files, editions = _pages(LANGUAGES, python, essays, base_url, cache)
        if warnings := _warnings(editions):
            raise BuildError(f"Sphinx warned:\n{warnings}")
        pages = {
            page: [Source(text) for text in dict.fromkeys(texts)]
            for page, texts in editions[0].messages.items()
        }
        _require_translations(find_problems(pages))
        notices = notices_file(cache, with_runtime=True)
        _publish({**files, **lite, **notices, **wheel_file(cache)}, out, report)


def draft(out: Path, report: Report, languages: Sequence[Language], *, with_python: bool) -> None:
    """Write the site without JupyterLite, showing warnings and allowing missing translations."""
    check_destination(out)
    cache = Cache(report)
    with cache.building(), running_essays(languages, cache) as essays:
        python = page_runtime(cache) if with_python else {}
        files, editions = _pages(languages, python, essays, "", cache)
        if warnings := _warnings(editions):
            report(warnings)
        _publish({**files, **notices_file(cache, with_runtime=False)}, out, report)


def _pages(
    languages: Sequence[Language],
    python: dict[str, Path],
    wait_for_essays: Callable[[], Essays],
    base_url: str,
    cache: Cache,
) -> tuple[Files, list[BuiltPages]]:
    """Everything that a reader can keep for offline use."""
    manifest = manifest_path(python) if python else ""
    files: dict[str, Path | bytes] = {**python}
    scripts = bundles(cache)
    drawn = {language: edition_assets(language, scripts, cache) for language in languages}
    essays, editions = wait_for_essays(), []
    for language, assets in drawn.items():
        editions.append(
            build_edition(language, essays[language], assets, manifest, base_url, cache)
        )
        files |= {**assets.files, **unhashed_files(language, scripts), **editions[-1].files}
    shell = assets.shell.name
    files |= root_files(languages, list(editions[0].messages), shell, assets.scripts.name, base_url)
    files |= offline_files(files, shell, (scripts / "service-worker.js").read_bytes())
    return files, editions


def _warnings(editions: Sequence[BuiltPages]) -> str:
    lines = (line for edition in editions for line in edition.warnings.splitlines())
    return "\n".join(dict.fromkeys(lines))


def _check_code_translations(cache: Cache) -> None:
    """Done first, as it needs no Sphinx. Pages are checked once Sphinx has read them."""
    domains = [*code_files(), *notebook_files()]
    catalogs = (catalog_path(language, domain) for language in LANGUAGES for domain in domains)
    key = digest(
        files_under(PACKAGE, skip=["_sources"]),
        notebook_files(),
        {str(path): path for path in catalogs if path.exists()},
    )
    if not cache.find("translations", key):
        cache.report("Checking the translations")
        _require_translations(find_problems(find_messages(domains)))
        cache.keep("translations", key, {})


def _require_translations(problems: list[str]) -> None:
    if problems:
        more = len(problems) - PROBLEMS_SHOWN
        lines = [*problems[:PROBLEMS_SHOWN], *([f"and {more} more"] if more > 0 else [])]
        advice = "Run `python -m copas.site.catalogs update`, then fill in the catalogs."
        raise BuildError("\n".join(["The translations need work:", *lines, advice]))


def _publish(files: Files, out: Path, report: Report) -> None:
    written = publish(files, out)
    report(f"Wrote {written} of {len(files)} files to {out}" if written else f"{out} is up to date")
