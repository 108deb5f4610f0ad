"""Loads the brains that users write. Loading a file runs it, so only files that were named are loaded."""

import ast
import sys
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import get_type_hints

from msgspec import ValidationError, convert, structs

from common.errors import BrainError, InputError
from common.files.text import read_text
from common.sim.brain import AnyBrain, Brain, Memory, brains_in, memory_of, params_of
from common.sim.config.checking import BadValueError, check
from common.sim.config.players import PlayerSpec
from common.sim.game import AnyGame
from common.sim.games import GAME_NAMES
from common.sim.params import Params, declared
from common.user_code.answers import checked_memory
from common.user_code.guard import Guard, MistakeError
from common.user_code.guarded_brain import GuardedBrain
from common.user_code.shared_modules import SharedModules

LOAD_SECONDS = 4.0
MAX_THINK_TICKS = 600


def load_brains(specs: Iterable[PlayerSpec], game: AnyGame) -> dict[str, AnyBrain]:
    """The guarded brain of each `.py` player, under `spec.who`, from its file as it is now."""
    paths = dict.fromkeys(spec.who for spec in specs if spec.is_code)
    return {path: build_brain(path, read_source(path), game) for path in paths}


def read_source(path: str) -> str:
    text = read_text(Path(path))
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def build_brain(
    path: str, source: str, game: AnyGame, on_entry: Callable[[], None] | None = None
) -> type[GuardedBrain]:
    """`on_entry` is called whenever the user's code is about to run."""
    guard = Guard(path, source, on_entry)
    try:
        return guard.run(lambda: _build(guard, game), LOAD_SECONDS)
    except BrainError as error:
        raise InputError(str(error)) from None


def _build(guard: Guard, game: AnyGame) -> type[GuardedBrain]:
    tree = ast.parse(guard.source, guard.path)
    _check_imports(tree, game)
    module = _execute(tree, guard.path)
    try:
        own = _the_brain(module, game)
        _check_declarations(own)
        _check_limits(params_of(own), game)
    except MistakeError as mistake:
        mistake.line = _line_of(mistake.name, tree)
        raise
    code = getattr(own.decide, "__code__", None)
    attributes = {
        "__doc__": own.__doc__,
        "__annotations__": {"params": params_of(own), "memory": memory_of(own)},
        "think_ticks": own.think_ticks,
        "own": own,
        "guard": guard,
        "rules": game.rules,
        "line": code.co_firstlineno if code and code.co_filename == guard.path else 1,
    }
    return type(own.__name__, (GuardedBrain,), attributes)


def _check_imports(tree: ast.Module, game: AnyGame) -> None:
    imports = [node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module]
    lines = {str(node.module).partition(".")[0]: node.lineno for node in imports}
    if game.name not in lines and (other := next((name for name in GAME_NAMES if name in lines), None)):
        raise MistakeError(f"this is a brain for {other}, not for {game.name}.", line=lines[other])


def _execute(tree: ast.Module, path: str) -> ModuleType:
    """Runs the source under a name of its own, so that `random.py` hides neither a module nor an entry."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            # A bare `except:` in an endless loop would swallow the watchdog's interruption.
            node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
    module = ModuleType("own_brain_" + sha256(ascii(path).encode()).hexdigest()[:12])
    module.__file__ = path
    sys.modules[module.__name__] = module  # dataclasses and annotations look their module up
    shared = SharedModules()
    try:
        exec(compile(tree, path, "exec", dont_inherit=True), vars(module))
    finally:
        replaced = shared.restore()
    if replaced:
        name = replaced[0].rpartition(".")[2]
        lines = (
            node.lineno for node in ast.walk(tree) if isinstance(node, ast.Attribute) and node.attr == name
        )
        raise MistakeError(f"it replaces {replaced[0]}, which all players share.", line=next(lines, None))
    return module


def _the_brain(module: ModuleType, game: AnyGame) -> AnyBrain:
    brains = list(dict.fromkeys(brains_in(module)))
    leaves = [brain for brain in brains if not any(brain in other.__mro__[1:] for other in brains)]
    if not leaves:
        raise MistakeError(f"it has no class that is a Brain. 'glassbox new {game.name} F.py' writes one.")
    if len(leaves) > 1:
        names = " and ".join(brain.__name__ for brain in leaves)
        raise MistakeError(
            f"a file holds one Brain, but this has {names}. Keep one.", name=leaves[1].__name__
        )
    return leaves[0]


def _check_declarations(brain: AnyBrain) -> None:
    name, params, memory = brain.__name__, params_of(brain), memory_of(brain)
    if brain.decide is Brain.decide:
        raise MistakeError(f"{name} needs a method decide(self, view, why).", name=name)
    if type(brain.think_ticks) is not int or not 0 <= brain.think_ticks <= MAX_THINK_TICKS:
        raise MistakeError(f"think_ticks is a whole number from 0 to {MAX_THINK_TICKS}.", name="think_ticks")
    for field, kind, base in (("params", params, Params), ("memory", memory, Memory)):
        if not (isinstance(kind, type) and issubclass(kind, base)) or field in vars(brain):
            raise MistakeError(
                f"write '{field}: Mine', where Mine is a subclass of {base.__name__}.", name=field
            )
    for part in structs.fields(memory):
        if part.required:
            raise MistakeError(f"the memory's {part.name} needs a value to start from.", name=part.name)
    checked_memory(memory(), memory)
    _check_params(params)


def _check_params(params: type[Params]) -> None:
    fields = declared(params)
    for part in structs.fields(params):
        if part.required and part.name not in fields:
            raise MistakeError(f"the parameter {part.name} needs a default.", name=part.name)
    for name, field in fields.items():
        words = field.choices and all(isinstance(choice, str) for choice in field.choices)
        if field.kind not in (bool, int, float) and not words:
            raise MistakeError(f"{name} must be a float, an int, a bool or a Literal of words.", name=name)
        if not field.param.low < field.param.high:
            raise MistakeError(f"the range of {name} must run from low to high.", name=name)
        try:
            if field.default is not None:
                check(field, convert(field.default, field.kind))
        except (BadValueError, ValidationError) as error:
            raise MistakeError(f"the default of {name} is wrong: {error}", name=name) from None


def _check_limits(params: type[Params], game: AnyGame) -> None:
    """A parameter with the name of a limit is handed the seat's value, or for a handicap none."""
    limits = {name: limit for role in game.roles for name, limit in declared(role.limits).items()}
    for part in structs.fields(params):
        limit = limits.get(part.name)
        if limit and (
            get_type_hints(params)[part.name] is not limit.kind or (part.required and limit.default)
        ):
            raise MistakeError(
                f"{part.name} is a limit that the seat sets. Use another name.", name=part.name
            )


def _line_of(name: str, tree: ast.Module) -> int | None:
    """Where a class, or a field of one, is declared."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            if node.name == name:
                return node.lineno
            for field in node.body:
                if isinstance(field, ast.Assign | ast.AnnAssign):
                    target = field.targets[0] if isinstance(field, ast.Assign) else field.target
                    if ast.unparse(target) == name:
                        return field.lineno
    return None
