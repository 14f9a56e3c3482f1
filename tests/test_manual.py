import doctest
import re
from pathlib import Path

import pytest

from copas.engine import cards, trick

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/manual/*.md"))]


def test_the_examples_in_the_api_page_run():
    result = doctest.testfile(str(ROOT / "docs/manual/api.md"), False, encoding="utf-8")
    assert result.attempted and not result.failed


@pytest.mark.parametrize("module", [cards, trick])
def test_the_examples_in_docstrings_run(module):
    result = doctest.testmod(module)
    assert result.attempted and not result.failed


def test_every_link_in_the_readme_and_the_manual_leads_to_a_file():
    targets = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", _without_code(page))
    ]
    assert targets
    assert [target for target in targets if not target.exists()] == []


def _without_code(page):
    return re.sub(r"(?s)(`+).*?\1", "", page.read_text("utf-8"))
