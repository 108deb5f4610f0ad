"""A file as the statements that one steps through, each with the expressions that are worth showing."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType

from msgspec import Struct

from common.turns import TURNS

SECONDS_TO_PARSE_A_CHARACTER = 5e-7
SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Statement(Struct, frozen=True, eq=False):
    """A simple statement, the heading of a compound one, or the body of a lambda."""

    node: ast.AST
    line: int
    last_line: int
    expressions: list[ast.expr]
    """What it reads."""
    targets: list[ast.expr]
    """What it sets."""

    @property
    def block(self) -> range:
        """The lines that run if its condition holds, or if its loop goes round again."""
        if isinstance(self.node, ast.If | ast.While | ast.For):
            return range(self.node.body[0].lineno, (self.node.body[-1].end_lineno or 0) + 1)
        return range(0)


class Outline:
    def __init__(self, text: str) -> None:
        TURNS.give_way(len(text) * SECONDS_TO_PARSE_A_CHARACTER)
        self.tree = ast.parse(text)
        self.by_line: dict[int, Statement] = {}
        self._lambdas: list[ast.Lambda] = []
        self._matched: dict[CodeType, Statement | None] = {}
        for node in ast.walk(self.tree):  # outer ones first, so `if x: return` stays one statement
            TURNS.give_way()
            if isinstance(node, ast.Lambda):
                self._lambdas.append(node)
            elif isinstance(node, ast.stmt | ast.ExceptHandler | ast.match_case):
                statement = _statement(node)
                for line in range(statement.line, statement.last_line + 1):
                    self.by_line.setdefault(line, statement)

    def statement_at(self, line: int) -> Statement | None:
        """None for a line that no decision can run, such as a comment or an import at the top."""
        for node in self._lambdas:
            if node.body.lineno == line:
                return Statement(node, line, line, [], [])
        statement = self.by_line.get(line)
        functions = [node for node in ast.walk(self.tree) if isinstance(node, ast.FunctionDef)]
        for function in functions if statement else ():
            first = function.body[-1 if len(function.body) == 1 else bool(ast.get_docstring(function))]
            if function.lineno <= line < first.lineno:  # its heading or docstring stands for its first line
                return self.by_line[first.lineno]
        is_inside = any(node.lineno <= line <= (node.end_lineno or 0) for node in functions)
        return statement if is_inside else None

    def lambda_of(self, code: CodeType) -> Statement | None:
        if code not in self._matched:
            self._matched[code] = self._find_lambda(code)
        return self._matched[code]

    def _find_lambda(self, code: CodeType) -> Statement | None:
        """Several may share a line, so it goes by where the instructions come from."""
        spots = {(line, column) for line, _, column, end in code.co_positions() if end}
        for node in self._lambdas:
            own = {(part.lineno, part.col_offset) for part in _walk(node.body)}
            if node.lineno == code.co_firstlineno and own & spots:
                return Statement(node, node.body.lineno, node.end_lineno or node.lineno, [node.body], [])
        return None


@lru_cache(64)
def outline_of(text: str) -> Outline:
    """Raises `SyntaxError`."""
    return Outline(text)


def _statement(node: ast.stmt | ast.ExceptHandler | ast.match_case) -> Statement:
    children = list(ast.iter_child_nodes(node))
    parts = [child.context_expr if isinstance(child, ast.withitem) else child for child in children]
    expressions = [part for part in parts if isinstance(part, ast.expr)]
    first = node.pattern if isinstance(node, ast.match_case) else node
    is_compound = any(isinstance(child, ast.stmt | ast.match_case) for child in children)
    ends = [part.end_lineno or 0 for part in (expressions if is_compound else [first])]
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        expressions = []
    elif isinstance(node, ast.AnnAssign):
        expressions.remove(node.annotation)
    stored = [part for part in expressions if isinstance(getattr(part, "ctx", None), ast.Store)]
    targets = [name for part in stored for name in getattr(part, "elts", [part])]
    read = [part for part in expressions if part not in stored]
    return Statement(node, first.lineno, max([first.lineno, *ends]), read, targets)


def _walk(node: ast.AST) -> Iterator[ast.expr]:
    """Every expression in one, except those inside its lambdas."""
    if isinstance(node, ast.expr):
        yield node
    if not isinstance(node, ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from _walk(child)


def lines_reading(text: str, parameter: str) -> list[int]:
    """The lines of a file that read a parameter: `params.NAME`, or a keyword of the function `decide`."""
    try:
        tree = outline_of(text).tree
    except (SyntaxError, ValueError, RecursionError):
        return []
    holders = {"params"}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and _last_name(node.value) == "params":
            holders |= set(map(_last_name, node.targets))
        elif isinstance(node, ast.arg) and node.annotation and _last_name(node.annotation).endswith("Params"):
            holders.add(node.arg)
    lines = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and node.attr == parameter and _last_name(node.value) in holders:
            lines.add(node.end_lineno or node.lineno)
        elif isinstance(node, ast.FunctionDef) and node.name == "decide" and parameter in _keywords(node):
            lines |= {
                use.lineno for use in ast.walk(node) if isinstance(use, ast.Name) and use.id == parameter
            }
    return sorted(lines)


def _keywords(function: ast.FunctionDef) -> list[str]:
    return [place.arg for place in function.args.args + function.args.kwonlyargs]


def _last_name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""
