"""Checks what users typed against the declarations."""

import math
import re
from collections.abc import Mapping
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from msgspec import structs

from common.errors import InputError, printable, unknown
from common.files.text import TYPOGRAPHY, tidy_name
from common.sim.params import Field, Params, Value, Values, declared

P = TypeVar("P", bound=Params)

YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
MAX_ENTRIES = 64


class BadValueError(InputError):
    """Carries the keys that lead to the value, so that a file's reader can name the line."""

    def __init__(self, cause: str, *keys: str) -> None:
        super().__init__(cause)
        self.keys = keys


def check(field: Field, given: object) -> Value:
    """`given`, from a file or as typed text, as a valid value of `field`."""
    text = printable(str(given).translate(TYPOGRAPHY).strip().lower(), 60)
    if field.kind is bool:
        if text not in YES_OR_NO:
            raise BadValueError(f"{field.name} is true or false, not '{text}'.")
        return YES_OR_NO[text]
    if field.choices:
        choices = {choice.lower(): choice for choice in field.choices}
        if text not in choices:
            raise BadValueError(unknown(field.name, text, choices))
        return choices[text]
    if field.kind is str:  # free text, such as a drawn map
        if not isinstance(given, str):
            raise BadValueError(f'{field.name} is text. Write it between """ and """.')
        return given
    return _check_number(field, text)


def _check_number(field: Field, text: str) -> int | float:
    name, low, high = field.name, field.param.low, field.param.high
    if re.fullmatch(r"-?\d+,\d+", text):
        raise BadValueError(f"{name} = {text} has a comma. Did you mean {text.replace(',', '.')}?")
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if math.isnan(number):
        raise BadValueError(f"{name} must be a number from {field.range}, not '{text}'.")
    if not (low <= number <= high or (field.param.open and math.isfinite(number))):
        nearest = min(max(number, low), high)
        raise BadValueError(f"{name} = {text} is outside {field.range}. The nearest allowed is {nearest:g}.")
    if field.kind is int and not number.is_integer():
        raise BadValueError(f"{name} = {text} must be a whole number, such as {round(number)}.")
    return int(number) if field.kind is int else number


def check_all(fields: Mapping[str, Field], given: Mapping[str, Any], *keys: str) -> Values:
    """Each given value checked against the field of its name. `keys` lead to the table, for errors."""
    by_name = {name.lower(): field for name, field in fields.items()}
    values = {}
    for name, value in given.items():
        field = by_name.get(tidy_name(name))
        if field is None:
            raise BadValueError(unknown("parameter", name, fields), *keys, name)
        try:
            values[field.name] = check(field, value)
        except BadValueError as error:
            raise BadValueError(str(error), *keys, name) from None
    return values


def table_at(value: object, *keys: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        name = printable(".".join(keys), 60)
        raise BadValueError(f"{name} is a table. Write its values under a line [{name}].", *keys)
    return value


def overlay(kind: type[P], base: P | None, given: Mapping[str, Any], *keys: str) -> P:
    """`base` with the given values laid over it, through nested tables. With no base, a new one."""
    fields, hints = declared(kind), get_type_hints(kind)
    values: dict[str, Any] = {} if base is None else structs.asdict(base)
    for typed_name, value in given.items():
        name = tidy_name(typed_name)
        if name in fields:
            values |= check_all(fields, {typed_name: value}, *keys)
        elif name in kind.__struct_fields__:
            place = (*keys, typed_name)
            values[name] = _overlay_table(hints[name], values.get(name), table_at(value, *place), *place)
        else:
            raise BadValueError(_no_such_rule(kind, typed_name), *keys, typed_name)
    if missing := [
        field.name for field in structs.fields(kind) if field.required and field.name not in values
    ]:
        raise BadValueError(f"[{'.'.join(keys)}] is new, so it also needs: {', '.join(missing)}.", *keys)
    return kind(**values)


def _no_such_rule(kind: type[Params], typed_name: str) -> str:
    """Names the table that has such a rule, if just one does: its heading may have been left out."""
    name = tidy_name(typed_name)
    tables = [
        table
        for table, hint in get_type_hints(kind).items()
        for part in (*get_args(hint), hint)
        if get_origin(hint) is not dict and name in getattr(part, "__struct_fields__", ())
    ]
    if len(tables) == 1:
        return f"there is no rule '{name}' here. It belongs under a line [{tables[0]}]."
    return unknown("rule", typed_name, kind.__struct_fields__)


def _overlay_table(hint: Any, base: Any, given: dict[str, Any], *keys: str) -> object:
    """`hint` is `SomeParams`, `SomeParams | None` or `dict[str, SomeParams]`."""
    kind = next(
        part for part in (*get_args(hint), hint) if isinstance(part, type) and issubclass(part, Params)
    )
    if not isinstance(base, dict):
        return overlay(kind, base, given, *keys)
    entries = dict(base)
    for name, entry in given.items():
        if not re.fullmatch(r"\w[\w -]{0,23}", name):
            raise BadValueError(f"'{printable(name, 60)}' must be a name of up to 24 letters.", *keys, name)
        entries[name] = overlay(kind, base.get(name), table_at(entry, *keys, name), *keys, name)
        if len(entries) > MAX_ENTRIES:
            raise BadValueError(f"{keys[-1]} has more than the limit of {MAX_ENTRIES} entries.", *keys, name)
    return entries
