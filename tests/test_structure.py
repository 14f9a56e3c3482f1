"""What keeps the package easy to find one's way in."""

import re
from collections import Counter
from graphlib import CycleError, TopologicalSorter

import grimp
import pytest

from tests.checkout import ROOT


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions, and for types alone, count too."""
    graph = grimp.build_graph("copas", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert imports["copas.engine.round"] > {"copas.engine.cards"}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as circle:
        pytest.fail(" is imported by ".join(circle.args[1]))


def test_no_two_classes_share_a_name():
    sources = [*ROOT.glob("copas/**/*.py"), *ROOT.glob("copas/**/*.js")]
    names = Counter(
        name
        for path in sources
        for name in re.findall(r"(?m)^(?:export )?class _?(\w+)", path.read_text("utf-8"))
    )
    assert names["Card"] == names["PythonWorker"] == 1
    assert [name for name, count in names.items() if count > 1] == []
