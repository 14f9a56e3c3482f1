"""Every script that the site ships, ours or not, against the oldest browsers that we name."""

import re
from pathlib import Path

from tests.oldest_browsers import newer_features

# Each use was read. After an upgrade, read any new one, and mend it or give its reason here.
READ = {
    "AbortSignal.any": "the notebooks' frame supplies it, and Pyodide asks first",
    "ClipboardItem": "device.js has another way to copy",
    "Error.captureStackTrace": "every library asks first",
    "Error.stackTraceLimit": "setting it is harmless",
    "Intl.Segmenter": "CodeMirror and Mermaid ask first",
    "Promise.withResolvers": "in a comment of anywidget's",
    "Symbol.asyncDispose": "Pyodide asks first",
    "Symbol.dispose": "Pyodide asks first",
    "URL.canParse": "in Mermaid, which is switched off",
    "WebAssembly.Suspending": "Pyodide asks first",
    "WebAssembly.promising": "Pyodide asks first",
}


def test_no_script_names_a_newer_feature_unless_it_can_do_without(site: Path) -> None:
    """A method has no owner's name beside it, so the notebooks are also run without them all."""
    named: set[str] = set()
    for script in site.rglob("*.js"):
        text = script.read_text("utf-8")
        named.update(re.findall(r"(?<![\w$])[A-Z]\w+\.\w+", text))
        named.update(re.findall(r"new ([A-Z]\w{3,})\(", text))
    newer = {name.removesuffix("_static") for name in newer_features()}
    assert "AbortSignal.any" in named & newer
    assert named & newer - set(READ) == set()
