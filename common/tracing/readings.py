"""What a statement is about to read, following the way that its conditions will take it."""

import ast
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from common.tracing.statements import SCOPES, Statement
from common.tracing.trace import Reading
from common.tracing.values import UnknowableError, brief, is_code, look_up, truth

UNTOLD = {"self", "view", "why", "params", "memory", "dice"}
"""Whole, these say nothing. Their fields are shown wherever they are read."""

text_of = lru_cache(4096)(ast.unparse)


class Reader:
    def __init__(self, statement: Statement, names: Mapping[str, Any]) -> None:
        self._names = dict(names)
        self.readings: list[Reading] = []
        self.verdict: bool | None = None
        """Of the statement's own condition, or of its first `A if … else B`."""
        # A name that := sets has one value now and another by the time it is read.
        for node in ast.walk(ast.Tuple(statement.expressions)):
            if isinstance(node, ast.NamedExpr):
                self._names.pop(node.target.id, None)
        for expression in statement.expressions:
            if isinstance(statement.node, ast.If | ast.While):
                self.verdict = self._condition(expression)
            else:
                self._read(expression)

    def _read(self, node: ast.AST) -> None:
        match node:
            case ast.Name() | ast.Attribute() | ast.Subscript() if self._note(node):
                pass
            case ast.Compare() | ast.BoolOp():
                self._condition(node)
            case ast.IfExp():
                holds = self._condition(node.test)
                self.verdict = holds if self.verdict is None else self.verdict
                if holds is not None:
                    self._read(node.body if holds else node.orelse)
            case ast.Call():
                for argument in (*node.args, *node.keywords):
                    self._read(argument)
            case _ if isinstance(node, SCOPES):  # it has names of its own, but for what it loops over
                for loop in getattr(node, "generators", [])[:1]:
                    self._read(loop.iter)
            case _:
                for child in ast.iter_child_nodes(node):
                    self._read(child)

    def _condition(self, node: ast.expr) -> bool | None:
        """None if only running it would tell."""
        if isinstance(node, ast.BoolOp):
            for part in node.values:
                holds = self._condition(part)
                if holds is None or holds is isinstance(node.op, ast.Or):
                    break  # Python reads no further, or may not
            return holds
        if isinstance(node, ast.Compare):
            for side in (node.left, *node.comparators):
                self._read(side)
        else:
            self._read(node)
        try:
            holds = truth(look_up(node, self._names))
        except UnknowableError:
            return None
        if isinstance(node, ast.Compare):
            self.readings.append(Reading(node.lineno, text_of(node), str(holds), "condition"))
        return holds

    def _note(self, node: ast.expr) -> bool:
        with suppress(UnknowableError):
            if (reading := reading_of(node, self._names)) and reading not in self.readings:
                self.readings.append(reading)
            return True
        return False


def reading_of(node: ast.expr, names: Mapping[str, Any], is_result: bool = False) -> Reading | None:
    """None if it is not worth showing. Raises `UnknowableError`."""
    value, text = look_up(node, names), text_of(node)
    if is_code(value) or text.removeprefix("self.") in UNTOLD:
        return None
    if (words := brief(value)) == f"a {type(value).__name__}" and not is_result:
        return None
    name = text.removeprefix("self.") if text.count(".") > 1 else text
    return Reading(node.lineno, name, words, "result" if is_result else "read")
