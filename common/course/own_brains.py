"""The user's own brains: the folder that holds them, a new one, and a copy of a built-in one."""

import inspect
import re
from importlib import import_module
from itertools import count
from pathlib import Path

from common.course.lessons import MINE, all_lessons
from common.course.starters import kind_of_brain, starter_of, write_template
from common.course.workbook import Workbook
from common.errors import InputError, printable
from common.files.home import home, unused_path
from common.files.output import writing
from common.sim.game import AnyGame
from common.user_code.source import trouble_with_name

NAME = re.compile(r"[^\W\d]\w{0,39}")


def folder_of(game: AnyGame, seat: int) -> Path:
    return (home() / "brains" / kind_of_brain(game, seat)).absolute()


def own_brains(game: AnyGame, seat: int, workbook: Workbook) -> list[Path]:
    """Those for this seat: NAME.py or NAME/NAME.py in the user's folder, then their lesson work."""
    folder = folder_of(game, seat)
    found = [*folder.glob("*.py"), *(path for path in folder.glob("*/*.py") if path.stem == path.parent.name)]
    work = [
        workbook.file_of(lesson)
        for lesson in all_lessons()
        if lesson.data.game == game.name
        and lesson.starter.suffix == ".py"
        and MINE in (players := [typed.partition(":")[0] for typed in lesson.data.mine.players])
        and game.roles[players.index(MINE)] is game.roles[seat]
    ]
    return [path for path in [*sorted(found), *work] if path.is_file() and not path.name.startswith(".")]


def write_new_brain(game: AnyGame, seat: int, path: Path) -> None:
    """A small brain that works. Never over a file."""
    if trouble := trouble_with_name(path):
        raise InputError(trouble)
    write_template(path, starter_of(game, seat))


def new_brain_named(game: AnyGame, seat: int, typed: str) -> Path:
    name = re.sub(r"[-\s]+", "_", typed.strip().removesuffix(".py"))
    if not NAME.fullmatch(name):
        raise InputError(
            f"'{printable(typed, 60)}' cannot be a name. Use a letter, then letters, digits or _."
        )
    path = folder_of(game, seat) / f"{name}.py"
    write_new_brain(game, seat, path)
    return path


def files_of(game: AnyGame, brain: str) -> dict[str, Path]:
    """By its module's name: a built-in brain's file, then each in the game's `ai` folder that it leads to."""
    modules = [game.brain(brain).__module__]
    for module in modules:  # the list grows as it is read
        for source, names in _imports(game).findall(_file_of(module).read_text(encoding="utf-8")):
            modules += [helper for helper in _modules_in(source, names) if helper not in modules]
    return {module: _file_of(module) for module in modules}


def copy_brain(game: AnyGame, seat: int, brain: str) -> dict[Path, Path]:
    """Into a new folder, line for line, with its helpers. Gives each file's copy, the brain's first."""
    originals, parent = files_of(game, brain), folder_of(game, seat)
    places = (parent / (f"my_{brain}" if number == 1 else f"my_{brain}_{number}") for number in count(1))
    folder = next(place for place in places if unused_path(place) == place)
    # With my_ in front, no installed module has a helper's name.
    names = {module: "_".join(["my", *module.split(".")[2:]]) for module in originals}
    names[next(iter(originals))] = folder.name

    def from_beside(line: re.Match[str]) -> str:
        if line[1] in names:
            return line[0].replace(line[1], names[line[1]], 1)
        modules = _modules_in(line[1], line[2])
        return "import " + ", ".join(f"{names[module]} as {module.rpartition('.')[2]}" for module in modules)

    copies = {path: folder / f"{names[module]}.py" for module, path in originals.items()}
    with writing(folder):
        folder.mkdir(parents=True)
        for original, copy in reversed(copies.items()):  # so that half a copy is listed as no brain
            copy.write_text(_imports(game).sub(from_beside, original.read_text("utf-8")), "utf-8")
    return copies


def _imports(game: AnyGame) -> re.Pattern[str]:
    return re.compile(rf"^from ({game.name}\.ai[.\w]*) import ([\w, ]*)", re.MULTILINE)


def _modules_in(source: str, names: str) -> list[str]:
    """Those that `from SOURCE import NAMES` reads."""
    file, imported = _file_of(source), [name.strip() for name in names.split(",")]
    are_modules = file.name == "__init__.py" and file.with_name(f"{imported[0]}.py").exists()
    return [f"{source}.{name}" for name in imported] if are_modules else [source]


def _file_of(module: str) -> Path:
    return Path(inspect.getfile(import_module(module)))
