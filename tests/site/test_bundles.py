"""What esbuild makes of the scripts and styles."""

import re
from pathlib import Path

import pytest

from copas.hosts.assets import WIDGET_SCRIPT, stylesheet
from copas.site.bundles import widget_script
from tests.checkout import Checkout, edit

NESTED_RULE = re.compile(r"[{;}]\s*&")


def test_the_widgets_committed_script_is_fresh() -> None:
    is_fresh = WIDGET_SCRIPT.read_bytes().splitlines() == widget_script().splitlines()
    assert is_fresh, "Run: python -m copas.site.bundles"


def test_no_browser_gets_nested_styles(site: Path) -> None:
    sheets = [path.read_text("utf-8") for path in site.glob("_assets/*/*.css")]
    assert sheets
    assert not any(map(NESTED_RULE.search, [*sheets, stylesheet()]))


def test_a_licence_banner_survives(tmp_path: Path) -> None:
    checkout = Checkout.whole(tmp_path)
    edit(tmp_path / "copas/hosts/static/widget.js", "import ", "/*! Licence: MIT */\nimport ")
    checkout.run("copas.site.bundles")
    assert "/*! Licence: MIT */" in (tmp_path / "copas/hosts/widget.min.js").read_text("utf-8")


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("site/theme/static/guard.js", "class Modern {}", "es5"),
        ("hosts/static/page.js", 'import "./gone.js";', "gone.js"),
        ("hosts/static/host.css", "a { color: red", "host.css"),
    ],
)
def test_what_a_browser_could_not_read_stops_the_build(
    tmp_path: Path, file: str, text: str, cause: str
) -> None:
    checkout = Checkout.whole(tmp_path)
    (tmp_path / "copas" / file).write_text(text)
    done = checkout.attempt("copas.site.bundles")
    assert done.returncode == 1
    assert "Bundling failed" in done.stderr
    assert cause in done.stderr
