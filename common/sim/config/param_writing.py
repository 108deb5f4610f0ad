"""Writes parameter files for people to go on editing."""

import re
from pathlib import Path

import tomlkit

from common.errors import InputError
from common.files.home import write_atomically
from common.files.text import tidy_name
from common.files.toml_file import TomlFile
from common.sim.brain import params_of
from common.sim.config.param_book import ParamBook, read_book, shipped_book
from common.sim.game import AnyGame
from common.sim.params import declared


def template(game: AnyGame) -> str:
    """Every value with its help, commented out, so that the file changes nothing until it is edited."""
    lines = [
        f"# Your values for the AI of {game.title}. To change one, remove the # before it and save.",
        "# A running match picks it up within a second. A tick is 1/60 s.",
    ]
    for brain, tables in shipped_book(game).items():
        for difficulty, values in tables.items():
            lines += ["", f"[{brain}.{difficulty}]"]
            for name, field in declared(params_of(game.brain(brain))).items():
                setting = f"# {name} = {tomlkit.item(values[name]).as_string()}"
                allowed = f"{field.range} {field.param.unit}".strip()
                lines.append(f"{setting:<28} # {field.param.help} ({allowed})")
    return "\n".join(lines) + "\n"


def save_values(game: AnyGame, path: Path, changes: ParamBook) -> None:
    """Sets values in a parameter file, keeping its comments and everything else in it."""
    present = read_book(game, path) if path.exists() else {}  # a faulty file is reported, never overwritten
    text = TomlFile(path).text if path.exists() else template(game)
    for brain, tables in changes.items():
        for difficulty, values in tables.items():
            for name in values.keys() - present.get(brain, {}).get(difficulty, {}).keys():
                text = _uncomment(text, f"[{brain}.{difficulty}]", name)
    document = tomlkit.parse(text)
    for brain, tables in changes.items():
        for difficulty, values in tables.items():
            table = document.setdefault(brain, tomlkit.table(is_super_table=True))
            table = table.setdefault(difficulty, {})
            as_typed = {tidy_name(name): name for name in table}
            for name, value in values.items():
                table[as_typed.get(name, name)] = value
    try:
        write_atomically(path, tomlkit.dumps(document).encode())
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def _uncomment(text: str, header: str, name: str) -> str:
    """Takes the # off the template's line for a value, so that the file does not come to hold it twice."""
    line = rf"^({re.escape(header)}.*\n(?:(?![ \t]*\[).*\n)*?)# {name} = \S+(?= +#)"
    return re.sub(line, rf"\g<1>{name} = 0", text, count=1, flags=re.MULTILINE)
