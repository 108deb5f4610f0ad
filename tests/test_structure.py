"""The source keeps the shape that docs/architecture.md describes."""

import graphlib
import re
from collections import Counter
from pathlib import Path

import grimp
import pytest

from common.sim.games import GAME_NAMES

ROOT = Path(__file__).parents[1]
PACKAGES = ("common", *GAME_NAMES)
MOST_MODULES = 15


def source_files():
    return [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]


def imports():
    """What each module imports: at the top, in a function, under TYPE_CHECKING, or by a string."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imported = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    for path in source_files():
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for name in re.findall(r"import_module\(f?\"([^\"]+)\"", path.read_text("utf-8")):
            if not name.startswith("{"):  # common reaches the games that way, and no other
                pattern = re.sub(r"\{[^}]*\}", r"\\w+", name)
                imported[module] |= {other for other in graph.modules if re.fullmatch(pattern, other)} - {
                    module,
                    f"{module.rpartition('.')[0]}.__main__",
                    "common.cli.editor",  # it calls main, and is none of its commands
                }
    return imported


def test_imports_form_no_cycle():
    try:
        graphlib.TopologicalSorter(imports()).prepare()
    except graphlib.CycleError as error:
        pytest.fail("an import cycle: " + " <- ".join(error.args[1]))


def test_no_folder_is_a_heap():
    counts = Counter(path.parent.relative_to(ROOT).as_posix() for path in source_files())
    assert {folder: count for folder, count in counts.items() if count > MOST_MODULES}.keys() <= {
        "common/cli"
    }
