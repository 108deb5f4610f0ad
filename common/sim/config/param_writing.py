"""Writes parameter files for people to go on editing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit

from common.errors import InputError
from common.files.output import save, writing
from common.files.text import tidy_name
from common.files.toml_file import TomlFile
from common.sim.brain import params_of
from common.sim.config.param_book import ParamBook, read_book, shipped_book
from common.sim.game import AnyGame
from common.sim.params import Value, declared

VALUE = r"""["']+[^"']*["']+|[^\s,}#]+"""


def template(game: AnyGame) -> str:
    """Every value with its help, commented out, so that the file changes nothing until it is edited."""
    lines = [
        f"# Your values for the AI of {game.title}. To change one, remove the # before it and save.",
        "# A running match picks it up within a second. A tick is 1/60 s.",
    ]
    for brain, tables in shipped_book(game).items():
        fields = declared(params_of(game.brain(game.brain_behind(brain))))
        for difficulty, values in tables.items():
            lines += ["", f"[{brain}.{difficulty}]"]
            for name, value in values.items():
                field, setting = fields[name], f"# {name} = {tomlkit.item(value).as_string()}"
                allowed = f"{field.range} {field.param.unit}".strip()
                lines.append(f"{setting:<28} # {field.param.help} ({allowed})")
    return "\n".join(lines) + "\n"


def save_values(game: AnyGame, path: Path, changes: ParamBook) -> None:
    """Sets values in a parameter file, keeping its comments and everything else in it."""
    with writing(path):
        if path.exists():
            read_book(game, path)  # a faulty file is reported, never overwritten
        file = TomlFile(path, None if path.exists() else template(game))
    for brain, tables in changes.items():
        for difficulty, values in tables.items():
            for name, value in values.items():
                file = _with_value(file, (brain, difficulty, name), value)
    save(path, file.text.encode())


def _with_value(file: TomlFile, keys: tuple[str, str, str], value: Value) -> TomlFile:
    """Takes the first edit that reads back as all the old values and the new one."""
    wanted = _flat(file.table) | {tuple(map(tidy_name, keys)): _folded(value)}
    for text in _edits(file.text, keys, tomlkit.item(value).as_string()):
        with suppress(InputError):
            edited = TomlFile(file.path, text)
            if _flat(edited.table) == wanted:
                return edited
    raise InputError(f"Cannot set {'.'.join(keys)} in {file.path}, so it was left as it is. Edit it by hand.")


def _edits(text: str, keys: tuple[str, str, str], value: str) -> Iterator[str]:
    """Ways to set a value, the neatest first. Which is right depends on how the tables are laid out."""
    brain, difficulty, name = keys
    yield text
    with_escapes = r'\\[uU][^"\n]{0,300}'  # such a name could be any, so it is tried too
    as_typed = f"(?:{re.escape(name).replace('_', '[-_ ]')}|{with_escapes})"
    for old in re.finditer(rf"""{as_typed}["']?[ \t]*=[ \t]*({VALUE})""", text, re.IGNORECASE):
        yield text[: old.start(1)] + value + text[old.end(1) :]
    for commented in re.finditer(rf"^# {re.escape(name)} = \S+(?= +#)", text, re.MULTILINE):
        yield f"{text[: commented.start()]}{name} = {value}{text[commented.end() :]}"
    yield from _insertions(text, f"{name} = {value}")
    yield f"{text.rstrip()}\n\n[{brain}.{difficulty}]\n{name} = {value}\n".lstrip()
    yield from _insertions(text, f"{difficulty}.{name} = {value}")
    yield f"{brain}.{difficulty}.{name} = {value}\n{text}"


def _insertions(text: str, setting: str) -> Iterator[str]:
    """The setting at the start of each table in turn."""
    for header in re.finditer(r"^[ \t]*\[.*", text, re.MULTILINE):
        yield f"{text[: header.end()]}\n{setting}{text[header.end() :]}"
    for brace in re.finditer(r"\{(?=[ \t]*(\})?)", text):
        comma = "" if brace[1] else ","
        yield f"{text[: brace.end()]} {setting}{comma}{text[brace.end() :]}"


def _flat(table: dict[str, Any], *keys: str) -> dict[tuple[str, ...], object]:
    values: dict[tuple[str, ...], object] = {}
    for name, value in table.items():
        place = (*keys, tidy_name(name))
        values |= _flat(value, *place) if isinstance(value, dict) else {place: _folded(value)}
    return values


def _folded(value: object) -> object:
    return value.lower() if isinstance(value, str) else value
