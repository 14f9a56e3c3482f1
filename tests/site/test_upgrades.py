"""Where Copas leans on what another project does not promise. Add a row for each new place."""

import ast
from importlib import metadata

import pytest

from copas.site.runtime.downloads import PINS
from tests.checkout import ROOT

INTERNALS = "copas/site/runtime/internals.py"
WEB = "copas/server/web.py"
# By package and the release that was checked: each file, a name in it, and what must still hold.
LEANS_ON = {
    ("pyodide", "314.0.6"): [
        (INTERNALS, "PAGE_STAND_INS", "it starts with no more than these of each module"),
        (INTERNALS, "UNSEEN_IMPORTS", "it imports nothing else from C or JavaScript"),
        (INTERNALS, "BUILT_IN", "the interpreter still has these in C"),
        (INTERNALS, "RARELY_NEEDED", "nothing that a page calls imports one of these late"),
        ("copas/site/runtime/downloads.py", "PYTHON_VERSION", "this is its Python"),
    ],
    ("ipython", "9.12.0"): [
        (INTERNALS, "KERNEL_STAND_INS", "nothing else is imported from these modules"),
    ],
    ("jupyterlite-pyodide-kernel", "0.8.6"): [
        (INTERNALS, "KERNEL_WHEELS", "the kernel's wheels lie here, and there are no more"),
        (INTERNALS, "KERNEL_WORKER", "one file has this name, and it is the kernel's worker"),
        (INTERNALS, "KERNEL_SURVEY", "this starts the kernel as the browser does"),
        (INTERNALS, "piplite/piplite.py", "`install` is all that `%pip` calls"),
        (INTERNALS, "PROVIDED", "the kernel tries to install nothing else"),
    ],
    ("jupyterlite-core", "0.8.6"): [
        (INTERNALS, "PLUGINS_OFF", "these exist, and no new one speaks English or takes the URL"),
        (INTERNALS, "SHELL_UNUSED", "the application asks for no file that is left out"),
        (INTERNALS, "START_CHUNKS", "a notebook needs all of these; a browser test lists others"),
        (INTERNALS, "STYLE_SOURCE_MAP", "this matches the styles' source maps, and nothing else"),
        (INTERNALS, "TOOLBAR", "these are the items of the notebook's toolbar"),
        (INTERNALS, "SERVER_REPLIES", "it asks its server for nothing else"),
        (INTERNALS, "jupyter_settings", "it reads these settings, and stores no notebook"),
    ],
    ("jupyterlite-sphinx", "0.23.0"): [
        ("copas/site/notebook_pages.py", "iframe_src", "its node still works out this address"),
    ],
    ("uvicorn", "0.58.0"): [
        (WEB, "PageConnection", "it has a `cycle` for each request, and upgrades with `headers`"),
        (WEB, "PhoneConnection", "it makes its `conn` at once, and its scope from `app_state`"),
        (WEB, "ACCEPTED_AT_ONCE", "`backlog` goes to asyncio's `create_server`"),
    ],
}


@pytest.mark.parametrize(("package", "checked"), LEANS_ON)
def test_an_upgrade_is_checked_by_hand(package: str, checked: str) -> None:
    places = LEANS_ON[package, checked]
    for file, name, _ in places:
        assert name in (ROOT / file).read_text("utf-8"), f"{name} has left {file}: mend this list"
    version = PINS[package].version if package in PINS else metadata.version(package)
    advice = [f"Check these against {package} {version}, run the browser tests, and note it here:"]
    advice += [f"  {file}, {name}: {what}" for file, name, what in places]
    assert version == checked, "\n".join(advice)


def test_the_build_imports_no_private_name_of_another_project() -> None:
    imported = {
        f"{getattr(node, 'module', '')}.{alias.name}".lstrip(".")
        for path in (ROOT / "copas" / "site").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    assert "sphinx.application.Sphinx" in imported
    assert [name for name in imported if "._" in name and not name.startswith("copas.")] == []
