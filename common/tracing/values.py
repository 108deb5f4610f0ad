"""Looks at a running brain's values without running any of its code, so that looking changes nothing."""

import ast
import operator
from collections.abc import Callable, Collection, Mapping
from dataclasses import is_dataclass
from enum import Enum
from itertools import islice
from numbers import Integral, Real
from types import MemberDescriptorType, ModuleType
from typing import Any

from msgspec import Struct

from common.errors import printable

LONGEST = 110
ITEMS_SHOWN = 3
FIELDS_SHOWN = 6
COLLECTIONS = (list, tuple, dict, set, frozenset, str, bytes, range)
PURE_FUNCTIONS = (abs, len, min, max, round, int, float, bool)
OPERATORS: dict[type, Callable[..., object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.USub: operator.neg,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}


class UnknowableError(Exception):
    """Only running the brain's code would tell."""


def look_up(node: ast.expr, names: Mapping[str, Any]) -> Any:
    """The value of an expression made of names, fields, items, sums and comparisons."""
    try:
        return _value(node, names)
    except (LookupError, ArithmeticError, TypeError, ValueError, AttributeError, RecursionError):
        raise UnknowableError from None


def truth(value: object) -> bool:
    if not _is_data(value) and (hasattr(type(value), "__bool__") or hasattr(type(value), "__len__")):
        raise UnknowableError
    return bool(value)


def _value(node: ast.expr, names: Mapping[str, Any]) -> Any:
    match node:
        case ast.Constant():
            return node.value
        case ast.Name():
            return names[node.id]
        case ast.Attribute():
            return _field(_value(node.value, names), node.attr)
        case ast.Subscript():
            return _data(node.value, names)[_data(node.slice, names)]
        case ast.Tuple() | ast.List():
            items = [_value(item, names) for item in node.elts]
            return items if isinstance(node, ast.List) else tuple(items)
        case ast.Call(keywords=[]) if any(_value(node.func, names) is pure for pure in PURE_FUNCTIONS):
            return _value(node.func, names)(*(_data(argument, names) for argument in node.args))
    return _operation(node, names)


def _operation(node: ast.expr, names: Mapping[str, Any]) -> Any:
    match node:
        case ast.UnaryOp(op=ast.Not()):
            return not truth(_value(node.operand, names))
        case ast.UnaryOp():
            return OPERATORS[type(node.op)](_data(node.operand, names))
        case ast.BinOp():
            return OPERATORS[type(node.op)](_data(node.left, names), _data(node.right, names))
        case ast.Compare():
            sides = zip(node.ops, [node.left, *node.comparators], node.comparators, strict=False)
            return all(_compare(sign, left, right, names) for sign, left, right in sides)
        case ast.BoolOp():
            for part in node.values[:-1]:
                if truth(value := _value(part, names)) is isinstance(node.op, ast.Or):
                    return value
            return _value(node.values[-1], names)
    raise UnknowableError


def _compare(sign: ast.cmpop, left: ast.expr, right: ast.expr, names: Mapping[str, Any]) -> object:
    read = _value if isinstance(sign, ast.Is | ast.IsNot) else _data
    return OPERATORS[type(sign)](read(left, names), read(right, names))


def _field(owner: object, name: str) -> Any:
    """A stored value. A property would have to run."""
    declared = next((vars(kind)[name] for kind in type(owner).__mro__ if name in vars(kind)), None)
    is_slot = isinstance(declared, MemberDescriptorType) or type(declared).__name__ == "_tuplegetter"
    if hasattr(type(declared), "__get__") and not is_slot:
        raise UnknowableError
    return object.__getattribute__(owner, name)


def _data(node: ast.expr, names: Mapping[str, Any]) -> Any:
    if not _is_data(value := _value(node, names)):
        raise UnknowableError
    return value


def _is_data(value: object) -> bool:
    return value is None or type(value) in COLLECTIONS or isinstance(value, Real | Enum)


def is_code(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType)


def brief(value: object) -> str:
    """A value in a few words."""
    try:
        return printable(_brief(value, depth=2), LONGEST)
    except Exception:  # a brain can hold anything, such as a half-built object or a huge number
        return f"a {type(value).__name__}"


def _brief(value: Any, depth: int) -> str:
    name = type(value).__name__
    if isinstance(value, Enum):
        return str(value.name)
    if value is None or isinstance(value, bool | Integral | range):
        return str(value)
    if isinstance(value, Real):
        number = float(value)
        return f"{number:.1f}".removesuffix(".0") if 100 <= abs(number) < 1e9 else f"{number:.3g}"
    if isinstance(value, str):
        return repr(value[:LONGEST])
    if fields := _field_names(value):
        shown = [
            f"{field}={_brief(_field(value, field), 0)}" for field in fields[: FIELDS_SHOWN * bool(depth)]
        ]
        return f"{name}({', '.join(shown + ['…'] * (len(shown) < len(fields)))})"
    if isinstance(value, list | tuple | dict | set | frozenset):
        return _items(value, depth)
    return f"{name}()" if isinstance(value, Struct) else f"a {name}"


def _field_names(value: Any) -> list[str]:
    kind = type(value)
    if is_dataclass(kind):
        return list(kind.__dataclass_fields__)
    if isinstance(value, Struct):
        return list(value.__struct_fields__)
    return list(getattr(kind, "_fields", ())) if isinstance(value, tuple) else []


def _items(items: Collection[Any], depth: int) -> str:
    opening, closing = "[]" if isinstance(items, list) else "()" if isinstance(items, tuple) else "{}"
    first = list(islice(items, ITEMS_SHOWN))
    is_small = isinstance(items, tuple) and all(isinstance(item, Real) for item in first)
    are_records = len(items) > 1 and not isinstance(items, dict) and all(map(_field_names, first))
    if are_records and len({type(item) for item in items}) == 1:
        return f"{opening}{len(items)} × {type(first[0]).__name__}{closing}"
    if items and (len(items) > ITEMS_SHOWN + 2 or not (depth or is_small)):
        return f"{opening}{len(items)} item{'s' * (len(items) > 1)}{closing}"
    inner = max(depth - 1, 0) if len(items) < ITEMS_SHOWN else 0
    if isinstance(items, dict):
        shown = [f"{_brief(key, 0)}: {_brief(item, inner)}" for key, item in items.items()]
    else:
        shown = [_brief(item, inner) for item in items]
    return opening + ", ".join(shown) + closing
