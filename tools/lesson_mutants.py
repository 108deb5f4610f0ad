"""Tests the lessons' checks by spoiling each solution in small ways: python -m tools.lesson_mutants [N ...]

A mutant has an operator or number changed, or a line or term dropped, in the lines that the solution adds to
the starter and in any function that tests/lessons/variants/NN.toml lists under `whole`. Each must fail a
check, unless that file lists it under `equivalent`, with why it still does what the task asks.
"""

import ast
import os
import re
import sys
from collections.abc import Iterator
from contextlib import closing
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from common.course.lessons import Lesson, all_lessons, find_lesson
from common.course.marking import Marker, Marking, checks_of
from common.errors import InputError
from common.sim.config.param_book import shipped_book
from common.sim.games import find_game
from common.user_code.mistakes import SlowBrainError
from common.user_code.process import Process, ProcessEndedError
from common.user_code.source import read_source
from tests.lessons.attempts import solution, starter, variants, write

SWAPS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
OTHER_CALLS = {"min": ["max"], "max": ["min"], "sum": ["any"], "abs": [""], "any": ["all"]}
DROPPED = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue)
SETTING = re.compile(r"(\w+) = (true|false|[\d.]+)")


def other_values(value: object) -> list[object]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return sorted({0, value - 1, value + 1, 2 * value} - {value})
    if isinstance(value, float):
        return [0.0, value / 2, 2 * value] if value else [1.0]
    return []


def rewritings(node: ast.AST) -> Iterator[ast.AST | str]:
    """What could stand in this node's place."""
    match node:
        case ast.Constant(value):
            yield from map(ast.Constant, other_values(value))
        case ast.BinOp(left, op, right):
            yield from (ast.BinOp(left, other(), right) for other in SWAPS.get(type(op), []))
            yield from (left, right)
        case ast.AugAssign(target, op, value):
            yield from (ast.AugAssign(target, other(), value) for other in SWAPS.get(type(op), []))
        case ast.BoolOp(op, values):
            yield ast.BoolOp(SWAPS[type(op)][0](), values)
            yield from (ast.BoolOp(op, values[:n] + values[n + 1 :]) for n in range(len(values)))
        case ast.Compare(left, [op], rights):
            yield from (ast.Compare(left, [other()], rights) for other in SWAPS[type(op)])
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.Dict(keys, values):
            yield from (
                ast.Dict(keys[:n] + keys[n + 1 :], values[:n] + values[n + 1 :]) for n in range(len(keys))
            )
        case ast.IfExp(_, body, orelse):
            yield from (body, orelse)
        case ast.Call(ast.Name(name), arguments, keywords):
            yield from (ast.Call(ast.Name(other), arguments, keywords) for other in OTHER_CALLS.get(name, []))
    if isinstance(node, DROPPED) and not isinstance(getattr(node, "value", None), ast.JoinedStr):
        yield "pass"


def _python_mutants(text: str, lines: set[int]) -> Iterator[tuple[str, str]]:
    rows, tree = text.split("\n"), ast.parse(text)
    in_words = {
        inner for node in ast.walk(tree) if isinstance(node, ast.JoinedStr) for inner in ast.walk(node)
    }
    for node in ast.walk(tree):
        number = getattr(node, "lineno", 0)
        if number not in lines or node.end_lineno != number or node in in_words:
            continue
        row = rows[number - 1].encode()  # columns count bytes
        before, after = row[: node.col_offset].decode(), row[node.end_col_offset :].decode()
        for new in rewritings(node):
            code = new if isinstance(new, str) else ast.unparse(new)
            inside_another = isinstance(new, ast.BinOp) and re.search(r"[-*/] $", before)
            changed = before + (f"({code})" if inside_another else code) + after
            name = f"without {rows[number - 1].strip()}" if new == "pass" else changed.strip()
            yield name.partition("  #")[0], "\n".join([*rows[: number - 1], changed, *rows[number:]])
    for number in sorted(lines):  # an item of a list, a dict or a call that has a line to itself
        if rows[number - 1].endswith(","):
            yield f"without {rows[number - 1].strip()}", "\n".join(rows[: number - 1] + rows[number:])


def _toml_mutants(text: str, lines: set[int]) -> Iterator[tuple[str, str]]:
    rows, table = text.split("\n"), ""
    for index, row in enumerate(rows):
        table = row.split()[0] if row.startswith("[") else table
        if index + 1 in lines and (setting := SETTING.match(row)):
            for value in other_values(ast.literal_eval(setting[2].capitalize())):
                changed = f"{setting[1]} = {value}".lower()
                yield f"{table} {changed}", "\n".join([*rows[:index], changed, *rows[index + 1 :]])
            yield f"{table} without {setting[1]}", "\n".join(rows[:index] + rows[index + 1 :])


def mutants(lesson: Lesson) -> dict[str, str]:
    """Each mutant's text, by a name that is its changed line."""
    text = solution(lesson)
    changes = SequenceMatcher(None, starter(lesson).split("\n"), text.split("\n"), autojunk=False)
    lines = {
        n + 1 for kind, _, _, low, high in changes.get_opcodes() if kind != "equal" for n in range(low, high)
    }
    if lesson.starter.suffix == ".toml":
        return dict(_toml_mutants(text, lines))
    for node in ast.parse(text).body:
        if isinstance(node, ast.FunctionDef) and node.name in variants(lesson).get("whole", []):
            lines.update(range(node.body[0].end_lineno + 1, node.end_lineno + 1))
    found: dict[str, str] = {}
    for name, mutant in _python_mutants(text, lines):
        found.setdefault(name if found.get(name, mutant) == mutant else f"{name} (again)", mutant)
    return found


def equivalents(lesson: Lesson) -> set[str]:
    return {name for group in variants(lesson).get("equivalent", []) for name in group["mutants"]}


def passes(lesson: Lesson, text: str, folder: Path) -> bool:
    """As `glassbox check` marks it, but stopping at the first miss."""
    path = write(folder / lesson.starter.name, text)
    checks = range(len(checks_of(lesson)))
    shipped_book(find_game(lesson.data.game))
    try:
        source = read_source(str(path)) if path.suffix == ".py" else None
        with closing(Process(partial(Marker, Marking(lesson, path, with_replays=False), source))) as process:
            return all(process.call("verdict", number).passed for number in checks)
    except (InputError, SlowBrainError, ProcessEndedError):
        return False


def report(lesson: Lesson, folder: Path) -> bool:
    if not passes(lesson, solution(lesson), folder):
        print(f"Lesson {lesson.number}: the solution itself fails.", flush=True)
        return False
    every, listed = mutants(lesson), equivalents(lesson)
    alive = {name for name, text in every.items() if passes(lesson, text, folder)}
    print(f"Lesson {lesson.number}: {len(every)} mutants, {len(every) - len(alive)} fail, {len(alive)} pass.")
    for name in sorted(alive ^ listed):
        print(f"    {'passes' if name in alive else 'listed as equivalent, but does not pass'}: {name}")
    sys.stdout.flush()
    return alive == listed


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["GLASSBOX_HOME"] = home
        chosen = [find_lesson(typed) for typed in sys.argv[1:]] or all_lessons()
        sys.exit(0 if all([report(lesson, Path(home)) for lesson in chosen]) else 1)  # noqa: C419
