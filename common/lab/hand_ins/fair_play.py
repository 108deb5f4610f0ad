"""Flags for the teacher: work that uses a built-in brain, and work that is the same as another's.

Files are read, never run. A flag is a reason to look, and moves no grade.
"""

import ast
import builtins
import inspect
import keyword
import re
import tomllib
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from common.lab.hand_ins.helper_files import code_and_helpers
from common.sim.game import AnyGame

LEAST_TOKENS = 20
"""With fewer words and signs of their own than this, two students are the same by chance."""
SHORT_TOKENS, MANY = 60, 5
"""An answer this short that so many have is simply the natural one."""
MOST_OF_IT = 0.8
TOKEN = re.compile(r"""f?'(?:\\.|[^'\\])*'|f?"(?:\\.|[^"\\])*"|\d[\w.]*|\w+|\S""")
FIXED_NAMES = {*keyword.kwlist, *dir(builtins)}
Lines = Counter[tuple[str, ...]]


class Piece(Struct, frozen=True):
    """One person's work."""

    who: str
    texts: tuple[str, ...]
    """The file, and the helpers that it imports."""
    is_code: bool = True


class Flags(Struct):
    built_in: str = ""
    same: str = ""

    @property
    def all(self) -> list[str]:
        return [flag for flag in (self.built_in, self.same) if flag]


def piece_of(who: str, path: Path) -> Piece:
    return Piece(who, tuple(source.text for source in code_and_helpers(path)), path.suffix.lower() == ".py")


def flag(game: AnyGame, pieces: Sequence[Piece], starters: Sequence[str]) -> list[Flags]:
    given: Lines = Counter()
    for starter in starters:
        given |= _code_lines(starter) | _value_lines(starter)
    brains = {name: _code_lines(_source_of(game, name)) - given for name in game.brains}
    flags = [Flags() for _ in pieces]
    groups = defaultdict(list)
    for index, piece in enumerate(pieces):
        own = sum(map(_code_lines if piece.is_code else _value_lines, piece.texts), Lines()) - given
        if piece.is_code:
            flags[index].built_in = _built_in_flag(game, piece, own, brains, starters)
        if (tokens := sum(map(len, own.elements()))) >= LEAST_TOKENS:
            groups[own.total(), tokens, frozenset(own.items())].append(index)
    for (size, tokens, _), group in groups.items():
        if len(group) == 1 or (tokens < SHORT_TOKENS and len(group) >= MANY):
            continue
        for index in group:
            others = [pieces[other].who for other in group[:4] if other != index][:3]
            more = f" and {len(group) - 4} more" * (len(group) > 4)
            between = "; " if "," in "".join(others) else ", "  # a roster may say "Byron, Ada"
            flags[index].same = (
                f"The same as {between.join(others)}{more} but for names and comments "
                f"({size} {'line' if size == 1 else 'lines'} beyond the starter)."
            )
    return flags


def built_in_used(game: AnyGame, text: str, starters: Sequence[str]) -> tuple[str, int] | None:
    """The first built-in brain that this code imports from, and the line. A starter's imports are allowed."""
    allowed = {name for starter in starters for name, _ in _imports(starter, game.name)}
    for name, line in _imports(text, game.name):
        for brain in game.brains:
            if f"{name}.".startswith(f"{game.name}.ai.{brain}.") and name not in allowed:
                return brain, line
    return None


def _built_in_flag(
    game: AnyGame, piece: Piece, own: Lines, brains: Mapping[str, Lines], starters: Sequence[str]
) -> str:
    for name, lines in brains.items():
        if lines.total() >= 10 and (own & lines).total() >= MOST_OF_IT * lines.total():
            return f"Holds a copy of the built-in brain {name}."
    for text in piece.texts:
        if used := built_in_used(game, text, starters):
            return f"Uses the built-in brain {used[0]}."
    return ""


def _source_of(game: AnyGame, brain: str) -> str:
    return inspect.getsource(inspect.getmodule(game.brain(brain)) or game.brain(brain))


def _parsed(text: str) -> ast.Module:
    """Empty for code that does not parse."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


@lru_cache(64)
def _imports(text: str, game: str) -> list[tuple[str, int]]:
    """Each dotted name that it imports, also through `import_module("…")` or `GAME.brain("…")`."""
    found = []
    for node in ast.walk(_parsed(text)):
        match node:
            case ast.Import(names):
                found += [(alias.name, node.lineno) for alias in names]
            case ast.ImportFrom(module, names):
                found += [(f"{module}.{alias.name}", node.lineno) for alias in names]
            case ast.Call(ast.Attribute(attr="brain"), [ast.Constant(str(name))]):
                found.append((f"{game}.ai.{name}", node.lineno))
            case ast.Call(ast.Name(called) | ast.Attribute(attr=called), [ast.Constant(str(name)), *_]):
                found += [(name, node.lineno)] * (called in ("import_module", "__import__"))
            case ast.Attribute(ast.Attribute(ast.Name(package), "ai"), name):
                found.append((f"{package}.ai.{name}", node.lineno))
    return sorted(found, key=lambda each: each[1])


def _code_lines(text: str) -> Lines:
    """The shape of each statement, with no comments, layout, messages or names of the writer's choosing."""
    tree = _parsed(text)
    chosen = set(_chosen_names(tree)) - FIXED_NAMES
    members = set(_chosen_members(tree))
    try:
        statements = ast.unparse(_WithoutProse().visit(tree)).split("\n")
    except (RecursionError, ValueError):
        return Counter()
    lines: Lines = Counter()
    for statement in statements:
        numbers: dict[str, str] = {}
        shape: list[str] = []
        for token in TOKEN.findall(statement):
            is_chosen = token in (members if shape[-1:] == ["."] else chosen)
            shape.append(numbers.setdefault(token, f"name{len(numbers)}") if is_chosen else token)
        if shape and shape[0] not in ("import", "from", "pass"):
            lines[tuple(shape)] += 1
    return lines


class _WithoutProse(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return ast.Constant("")

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return ast.Constant("") if isinstance(node.value, str) and " " in node.value else node


def _chosen_names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                yield name


def _chosen_members(tree: ast.AST) -> Iterator[str]:
    """The attributes, fields and methods that the code itself defines."""
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr=name, ctx=ast.Store()):
                yield name
            case ast.ClassDef(body=body):
                for statement in body:
                    if isinstance(statement, ast.FunctionDef):
                        yield statement.name
                    else:
                        yield from _chosen_names(statement)


def _value_lines(text: str) -> Lines:
    def flattened(table: Mapping[str, Any], *keys: str) -> Iterator[tuple[str, ...]]:
        for name, value in table.items():
            if isinstance(value, dict):
                yield from flattened(value, *keys, name)
            else:
                yield *keys, name, "=", str(value)

    try:
        return Counter(flattened(tomllib.loads(text.lower())))
    except (tomllib.TOMLDecodeError, RecursionError):
        return Counter()
