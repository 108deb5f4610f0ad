"""Every view field, command and helper that a game's brains can use, read from the declarations."""

import ast
import inspect
import pkgutil
import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from itertools import pairwise
from types import ModuleType
from typing import Any, Literal, get_args, get_type_hints

from msgspec import Struct, structs

import common.ai
from common.sim.dice import Dice
from common.sim.games import GAME_NAMES, find_game
from common.sim.params import Params, declared
from common.sim.why import Why

Part = Literal["view", "commands", "helpers"]


class ListedName(Struct, frozen=True):
    name: str
    form: str
    """As it is declared, such as `y: float` or `line(aim, y) -> float`."""
    help: str
    module: str = ""
    """Where to import it from. Empty for a field or method."""
    leads_to: str = ""
    """The name of the section that describes its value, or each item of its value."""


class Section(Struct, frozen=True):
    """The fields and methods of a class, the commands, or the names in a module."""

    name: str
    part: Part
    help: str
    entries: tuple[ListedName, ...]


@cache
def api_of(game_name: str) -> tuple[Section, ...]:
    """The view comes first, then all that it holds, then the commands, then the helpers."""
    game = find_game(game_name)
    rules = game.rules
    view = get_type_hints(rules.view)["return"]
    commands = get_args(rules.command_type) or (rules.command_type,)
    classes = [view]
    for kind in classes:  # the list grows as it is read
        hints = [hint for name, hint in get_type_hints(kind).items() if not name.startswith("_")]
        classes += [held for held in dict.fromkeys(_classes_in(hints)) if held not in classes]
    homes = dict.fromkeys(inspect.getmodule(kind) for kind in (rules.state_type, *commands, view))
    numbers = tuple(entry for module in homes if module for entry in _numbers_in(module))
    techniques = [module.name for module in pkgutil.iter_modules(common.ai.__path__, "common.ai.")]
    return (
        *(_class_section(kind, "view") for kind in classes),
        Section("Commands", "commands", "What decide can return.", tuple(map(_importable, commands))),
        Section("Numbers", "helpers", "The game's fixed sizes and speeds.", numbers),
        *map(_game_helpers, game.helpers),
        _class_section(Why, "helpers", fields=False),
        _class_section(Dice, "helpers", fields=False),
        *(_module_section(import_module(name)) for name in techniques),
    )


def _classes_in(hints: Any) -> Iterator[type]:
    """The game's own classes that these annotations mention."""
    for hint in hints:
        if inspect.isclass(hint) and not get_args(hint) and _is_ours(hint):
            yield hint
        else:
            yield from _classes_in(get_args(hint))


def _is_ours(kind: type) -> bool:
    return kind.__module__.partition(".")[0] in ("common", *GAME_NAMES)


def _class_section(kind: type, part: Part, fields: bool = True) -> Section:
    hints, entries = get_type_hints(kind), {}
    parameters = declared(kind) if issubclass(kind, Params) else {}
    for owner in reversed([base for base in kind.__mro__ if _is_ours(base)]):
        tree = _tree(import_module(owner.__module__))
        node = next((n for n in tree.body if isinstance(n, ast.ClassDef) and n.name == owner.__name__), None)
        for name, annotation, words in _assignments(node.body if node and fields else []):
            if name in parameters:
                annotation, words = parameters[name].kind.__name__, parameters[name].param.help
            entries[name] = ListedName(name, f"{name}: {annotation}", words, leads_to=_held(hints.get(name)))
        for name, member in vars(owner).items():
            function = member.fget if isinstance(member, property) else member
            if inspect.isfunction(function):
                entries[name] = _method(name, function, called=function is member)
    public = tuple(entry for name, entry in entries.items() if not name.startswith("_"))
    return Section(kind.__name__, part, _help(kind), public)


def _method(name: str, function: Any, called: bool) -> ListedName:
    returned = inspect.signature(function).return_annotation
    shown = re.sub(r"[\w.]+\.|[~']", "", inspect.formatannotation(returned))
    form = f"{name}: {shown}"
    if called:
        form = _call(name, function) + ("" if returned in (None, inspect.Signature.empty) else f" -> {shown}")
    return ListedName(name, form, _help(function), leads_to=_held(returned))


def _held(hint: object) -> str:
    return next((kind.__name__ for kind in _classes_in([hint])), "")


def _call(name: str, function: Any) -> str:
    """Such as `Aim(y, effort=1.0)`."""
    if inspect.isclass(function) and issubclass(function, Struct):
        defaults = {field.name: (field.required, field.default) for field in structs.fields(function)}
    else:
        places = inspect.signature(function).parameters.values()
        stars = {place.name: "*" * (place.kind is place.VAR_POSITIONAL) for place in places}
        defaults = {stars[p.name] + p.name: (p.default is p.empty, p.default) for p in places}
    parts = []
    for place, (required, default) in defaults.items():
        is_plain = default is None or isinstance(default, int | float | str | tuple)
        parts.append(place if required else f"{place}={default!r}" if is_plain else f"{place}=…")
    return f"{name}({', '.join(part for part in parts if part != 'self')})"


def _importable(value: Any) -> ListedName:
    return ListedName(value.__name__, _call(value.__name__, value), _help(value), value.__module__)


def _module_section(module: ModuleType) -> Section:
    names = [node.name for node in _tree(module).body if isinstance(node, ast.ClassDef | ast.FunctionDef)]
    public = tuple(_importable(getattr(module, name)) for name in names if not name.startswith("_"))
    return Section(module.__name__, "helpers", _help(module), public)


def _game_helpers(named: str) -> Section:
    name, _, only = named.partition(":")
    module = import_module(name)
    section = _module_section(module)
    entries = [*_numbers_in(module), *section.entries]
    return structs.replace(
        section, entries=tuple(e for e in entries if not only or e.name in only.split(","))
    )


def _numbers_in(module: ModuleType) -> Iterator[ListedName]:
    for name, _, words in _assignments(_tree(module).body):
        if name.isupper() and isinstance(value := getattr(module, name), int | float):
            yield ListedName(name, f"{name} = {value:g}", words, module.__name__)


def _assignments(body: list[ast.stmt]) -> Iterator[tuple[str, str, str]]:
    """Each name that is declared, with its annotation and the text that follows it."""
    for node, after in pairwise([*body, ast.Pass()]):
        if not isinstance(node, ast.Assign | ast.AnnAssign):
            continue
        text = after.value if isinstance(after, ast.Expr) else None
        words = " ".join(str(text.value).split()) if isinstance(text, ast.Constant) else ""
        annotation = ast.unparse(node.annotation).strip("'") if isinstance(node, ast.AnnAssign) else ""
        for target in ast.walk(node.target if isinstance(node, ast.AnnAssign) else node.targets[0]):
            if isinstance(target, ast.Name):
                yield target.id, annotation, words


def _help(value: object) -> str:
    """The first paragraph of its docstring."""
    return " ".join((value.__doc__ or "").partition("\n\n")[0].split())


@cache
def _tree(module: ModuleType) -> ast.Module:
    return ast.parse(inspect.getsource(module))
