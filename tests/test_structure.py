"""The source keeps the shape that docs/architecture.md describes."""

import ast
import graphlib
import sys
from collections import Counter
from importlib.util import resolve_name
from pathlib import Path

import grimp
import pytest

from common.cli.main import COMMANDS
from common.sim.games import GAME_NAMES
from common.ui.app import SLOW_IMPORTS

ROOT = Path(__file__).parents[1]
PACKAGES = ("common", *GAME_NAMES)
MOST_MODULES = 15

INTO_A_GAME = ()
"""`common` loads a part of a game that plugs into it. No other import runs against the layers."""
COMPUTED_IMPORTS = {
    "common.cli.main": [f"common.cli.{name}" for name in COMMANDS],
    "common.ui.app": SLOW_IMPORTS,
    "common.user_code.api_listing": [f"common.ai.{path.stem}" for path in ROOT.glob("common/ai/*.py")],
    "common.cli.bench": INTO_A_GAME,
    "common.course.marking": INTO_A_GAME,
    "common.course.own_brains": INTO_A_GAME,
    "common.learning.task": INTO_A_GAME,
    "common.sim.explain.mishaps": INTO_A_GAME,
    "common.sim.game": INTO_A_GAME,
    "common.sim.games": INTO_A_GAME,
    "common.sim.replays.migration": INTO_A_GAME,
    "common.ui.scene": INTO_A_GAME,
}
"""Each module that works out a name and imports it, with all that the name can be."""


def source_files(root=ROOT, packages=PACKAGES):
    return [path for package in packages for path in (root / package).rglob("*.py")]


def imports_by_string(path, module):
    source = path.read_text("utf-8")
    if "import_module" not in source and "__import__" not in source:
        return
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("import_module", "__import__")):
            if isinstance(node.args[0], ast.Constant):
                yield resolve_name(node.args[0].value, package)
            else:
                assert module in COMPUTED_IMPORTS, f"{module} computes an import: list it in COMPUTED_IMPORTS"
                yield from COMPUTED_IMPORTS[module]


def import_cycle(root=ROOT, packages=PACKAGES):
    """The modules of one cycle, or none. Every import counts, wherever it stands."""
    graph = grimp.build_graph(*packages, cache_dir=None)
    imported = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    for path in source_files(root, packages):
        module = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        imported[module] |= set(imports_by_string(path, module))
    try:
        graphlib.TopologicalSorter(imported).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


def test_imports_form_no_cycle():
    assert import_cycle() == []


@pytest.fixture
def cycle_with(tmp_path, monkeypatch):
    """In a package where `hen` imports `egg`, the cycle that this source of `egg` makes."""

    def find(egg):
        (tmp_path / "farm").mkdir()
        for name, source in {"__init__": "", "hen": "import farm.egg", "egg": egg}.items():
            (tmp_path / "farm" / f"{name}.py").write_text(source)
        monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
        return set(import_cycle(tmp_path, ["farm"]))

    return find


@pytest.mark.parametrize(
    "egg",
    [
        "import farm.hen",
        "from . import hen",
        "def hatch():\n    from farm.hen import Hen",
        "if TYPE_CHECKING:\n    from farm.hen import Hen",
        "import_module('farm.hen')",
        "importlib.import_module('.hen', __package__)",
        "__import__('farm.hen')",
    ],
)
def test_every_kind_of_cycle_is_found(cycle_with, egg):
    assert cycle_with(egg) == {"farm.hen", "farm.egg"}


@pytest.mark.parametrize("egg", ["import_module(name)", "import_module(f'{__package__}.hen')"])
def test_a_computed_name_cannot_hide_a_cycle(cycle_with, egg):
    with pytest.raises(AssertionError, match="computes an import"):
        cycle_with(egg)


def test_no_folder_is_a_heap():
    counts = Counter(path.parent.relative_to(ROOT).as_posix() for path in source_files())
    assert {folder: count for folder, count in counts.items() if count > MOST_MODULES}.keys() <= {
        "common/cli"
    }
