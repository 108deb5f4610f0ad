"""Finds the brain in a user's file, a function or a class, and reads what it declares."""

import ast
import inspect
import math
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from types import ModuleType
from typing import Annotated, Any, Literal, get_args, get_origin

from msgspec import NODEFAULT, Struct, ValidationError, convert, defstruct, structs

from common.files.shell import command
from common.sim.brain import Brain, Memory, memory_of, params_of
from common.sim.config.checking import BadValueError, check
from common.sim.game import AnyGame
from common.sim.params import Field, Param, Params, declared, parts_of
from common.user_code.mistakes import MistakeError

MAX_THINK_TICKS = 600
SLIDER_REACH = 4
"""A slider that was given no range reaches to this many times its default."""


class Description(Struct, frozen=True):
    """All that the rest of the program knows of a user's brain. It is plain data."""

    name: str
    about: str | None
    fields: tuple[Field, ...]
    think_ticks: int
    line: int
    """Where `decide` begins."""
    helpers: list[str]
    """The files that it imported from beside it."""


def find_brain(module: ModuleType, game: AnyGame) -> Any:
    """The file's one class that decides, or else its function `decide`."""
    own = [value for value in vars(module).values() if getattr(value, "__module__", "") == module.__name__]
    classes = list(dict.fromkeys(filter(inspect.isclass, own)))
    brains: list[type] = [kind for kind in classes if issubclass(kind, Brain)]
    if not brains and callable(function := vars(module).get("decide")):
        return function
    brains = brains or [kind for kind in classes if hasattr(kind, "decide")]
    leaves = [brain for brain in brains if not any(brain in other.__mro__[1:] for other in brains)]
    if not leaves:
        raise MistakeError(
            "it has no function decide(view), and no class that is a Brain. "
            f"'{command('new', game.name, 'F.py')}' writes one."
        )
    if len(leaves) > 1:
        names = " and ".join(brain.__name__ for brain in leaves)
        raise MistakeError(
            f"a file holds one Brain, but this has {names}. Keep one.", name=leaves[1].__name__
        )
    return leaves[0]


def takes_why(decide: Callable[..., object]) -> bool:
    """Whether `decide` has a place for `why`, after the view."""
    places = list(inspect.signature(decide).parameters.values())
    if not places:
        raise MistakeError("write decide(view), or in a class decide(self, view).", name="decide")
    if places[0].name == "self" and inspect.isfunction(decide) and "." not in decide.__qualname__:
        raise MistakeError("outside a class, decide has no self. Write decide(view).", name="decide")
    if len(places) == 1:
        return places[0].kind is places[0].VAR_POSITIONAL
    second = places[1]
    has_place = second.kind not in (second.KEYWORD_ONLY, second.VAR_KEYWORD)
    return has_place and (second.name == "why" or second.default in (second.empty, None))


def params_of_function(decide: Callable[..., object]) -> type[Params]:
    """Each keyword default that is a number, a bool or one of a `Literal`'s words."""
    fields: list[tuple[str, Any, object]] = []
    places = list(inspect.signature(decide, eval_str=True).parameters.values())
    for place in places[1 + takes_why(decide) :]:
        name, default = place.name, place.default
        if place.kind in (place.VAR_POSITIONAL, place.VAR_KEYWORD):
            continue
        if name == "why":
            raise MistakeError("why comes straight after view: decide(view, why).", name="decide")
        if default is place.empty:
            raise MistakeError(f"the parameter {name} needs a default, as in {name}=1.", name="decide")
        kind = type(default) if place.annotation is place.empty else place.annotation
        words = _help_for(name, decide)
        if get_origin(kind) is Annotated:
            fields.append((name, kind, default))
        elif kind is bool or get_origin(kind) is Literal:
            fields.append((name, Annotated[kind, Param(words)], default))
        elif kind in (int, float) and isinstance(default, int | float) and math.isfinite(default):
            reach = SLIDER_REACH * abs(default) or 10
            low = 0 if default > 0 else -reach
            fields.append((name, Annotated[kind, Param(words, low, reach, open=True)], default))
    return defstruct("Params", fields, bases=(Params,), kw_only=True)  # type: ignore[return-value]


def _help_for(name: str, decide: Callable[..., object]) -> str:
    """The line of the docstring that starts with the name and a colon."""
    line = re.search(rf"^\s*{name}: *(.+)", decide.__doc__ or "", re.MULTILINE)
    return line[1].strip() if line else f"The {name} of decide."


def params_of_class(brain: type) -> tuple[type[Params], type[Memory]]:
    name = brain.__name__
    if getattr(brain, "decide", Brain.decide) is Brain.decide:
        raise MistakeError(f"{name} needs a method decide(self, view, why).", name=name)
    if not issubclass(brain, Brain):
        return Params, Memory
    params, memory = params_of(brain), memory_of(brain)
    for field, kind, base in (("params", params, Params), ("memory", memory, Memory)):
        if not (isinstance(kind, type) and issubclass(kind, base)) or field in vars(brain):
            advice = f"write '{field}: Mine', where Mine is a subclass of {base.__name__}."
            raise MistakeError(advice, name=field)
    for part in structs.fields(memory):
        if part.required:
            raise MistakeError(f"the memory's {part.name} needs a value to start from.", name=part.name)
    return params, memory


@lru_cache(16)
def check_returns(text: str, commands: tuple[str, ...]) -> None:
    """A `decide` that makes a command but returns nothing at all would play on without a word."""
    for function in ast.walk(ast.parse(text)):
        if not (isinstance(function, ast.FunctionDef) and function.name == "decide"):
            continue
        parts = list(ast.walk(function))
        if any(isinstance(part, ast.Return) and part.value for part in parts):
            continue
        for part in parts:
            if isinstance(part, ast.Call) and (name := ast.unparse(part.func)) in commands:
                cause = f"decide makes a command, but never returns it. Write: return {name}(...)"
                raise MistakeError(cause, line=part.lineno)


def think_ticks_of(brain: object) -> int:
    ticks = getattr(brain, "think_ticks", 0)
    if type(ticks) is not int or not 0 <= ticks <= MAX_THINK_TICKS:
        raise MistakeError(f"think_ticks is a whole number from 0 to {MAX_THINK_TICKS}.", name="think_ticks")
    return ticks


def check_params(params: type[Params], game: AnyGame) -> None:
    fields, parts = declared(params), parts_of(params)
    for part in parts:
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
    _check_limits(parts, game)


def _check_limits(parts: Iterable[structs.FieldInfo], game: AnyGame) -> None:
    """A parameter with the name of a limit is handed the seat's value, or for a handicap none."""
    limits = {name: limit for role in game.roles for name, limit in declared(role.limits).items()}
    for part in parts:
        limit = limits.get(part.name)
        kind = get_args(part.type)[0] if get_origin(part.type) is Annotated else part.type
        if limit and (kind is not limit.kind or (part.required and limit.default)):
            raise MistakeError(
                f"{part.name} is a limit that the seat sets. Use another name.", name=part.name
            )


@lru_cache(16)
def params_from(declarations: tuple[Field, ...]) -> type[Params]:
    """A class with the same declared fields as the user's own, for a process that never ran their file."""
    fields = []
    for field in declarations:
        kind: Any = Literal[field.choices] if field.choices else field.kind
        default = NODEFAULT if field.default is None else field.default
        fields.append((field.name, Annotated[kind, field.param], default))
    return defstruct("Params", fields, bases=(Params,), kw_only=True)  # type: ignore[return-value]


def line_of(name: str, text: str) -> int | None:
    """Where a class, a function, a field or a keyword is declared."""
    found = re.search(
        rf"^[ \t]*(?:(?:class|def) {name}\b|(?:def decide\(.*\b)?{name} *[:=])", text, re.MULTILINE
    )
    return text.count("\n", 0, found.start()) + 1 if found and name else None
