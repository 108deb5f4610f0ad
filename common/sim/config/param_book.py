"""A game's AI values: the shipped `ai.toml`, with the user's file laid over it."""

from importlib.resources import files
from pathlib import Path
from typing import Any, TypeAlias

from common.errors import unknown
from common.files.home import home
from common.files.toml_file import TomlFile
from common.sim.brain import params_of
from common.sim.config.checking import BadValueError, check_all
from common.sim.game import AnyGame
from common.sim.params import Limits, Values, declared
from common.sim.player import DIFFICULTIES

ParamBook: TypeAlias = dict[str, dict[str, Values]]
"""Brain, then difficulty, then parameter: the shape of the TOML file."""


def shipped_path(game: AnyGame) -> Path:
    return Path(str(files(game.name) / "ai.toml"))


def user_path(game: AnyGame) -> Path:
    return home() / "params" / f"{game.name}.toml"


def shipped_book(game: AnyGame) -> ParamBook:
    file = TomlFile(shipped_path(game))
    book = _read(game, file)
    for brain in game.brains:
        for difficulty in DIFFICULTIES:
            values = book.get(brain, {}).get(difficulty, {})
            if missing := [name for name in declared(params_of(game.brain(brain))) if name not in values]:
                cause = f"[{brain}.{difficulty}] needs a value for: {', '.join(missing)}."
                raise file.error_at((brain, difficulty), cause)
            # In the order of the declaration, however the file shares them out.
            book[brain][difficulty] = {name: values[name] for name in declared(params_of(game.brain(brain)))}
    for who in game.personalities:
        book[who] = {difficulty: book.get(who, {}).get(difficulty, {}) for difficulty in DIFFICULTIES}
    return book


def values_in(book: ParamBook, game: AnyGame, who: str, difficulty: str) -> Values:
    """Every value of a built-in brain or a personality. A personality's table has only those that differ."""
    return book[game.brain_behind(who)][difficulty] | book[who][difficulty]


def stand_in_values(game: AnyGame, brain: str, limits: type[Limits]) -> Values:
    """That brain's values but for the limits. They are kept apart, so that retuning moves no yardstick."""
    file = TomlFile(shipped_path(game).with_name("stand_in.toml"))
    fields = declared(params_of(game.brain(brain)))
    try:
        values = check_all(fields, file.table)
    except BadValueError as error:
        raise file.error_at(error.keys, str(error)) from None
    if missing := [name for name in fields if name not in values and name not in declared(limits)]:
        raise file.error_at((), f"the stand-ins need a value for: {', '.join(missing)}.")
    return values


def load_book(game: AnyGame, path: Path | None = None) -> ParamBook:
    """The values in force: the shipped ones under those in `path`, or else under the user's copy."""
    book = shipped_book(game)
    if path is None and not user_path(game).exists():
        return book
    for brain, tables in read_book(game, path or user_path(game)).items():
        for difficulty, values in tables.items():
            book[brain][difficulty] |= values
    return book


def read_book(game: AnyGame, path: Path) -> ParamBook:
    """Only the values that one file sets."""
    return _read(game, TomlFile(path))


def _read(game: AnyGame, file: TomlFile) -> ParamBook:
    try:
        return {brain: _read_brain(game, brain, tables) for brain, tables in file.table.items()}
    except BadValueError as error:
        raise file.error_at(error.keys, str(error)) from None


def _read_brain(game: AnyGame, brain: str, tables: Any) -> dict[str, Values]:
    """Values straight under [brain] hold at every difficulty that does not set its own."""
    if not isinstance(tables, dict) or brain in DIFFICULTIES:
        example = f"[{game.brains[0]}.{brain if brain in DIFFICULTIES else 'medium'}]"
        raise BadValueError(f"values go under a brain and a difficulty, such as {example}.", brain)
    if game.brain_behind(brain) not in game.brains:
        raise BadValueError(unknown("brain", brain, (*game.brains, *game.personalities)), brain)
    fields = declared(params_of(game.brain(game.brain_behind(brain))))
    loose = {name: value for name, value in tables.items() if not isinstance(value, dict)}
    shared = check_all(fields, loose, brain)
    checked: dict[str, Values] = {difficulty: dict(shared) for difficulty in DIFFICULTIES if shared}
    for difficulty, values in tables.items():
        if difficulty in loose:
            continue
        if difficulty not in DIFFICULTIES:
            raise BadValueError(unknown("difficulty", difficulty, DIFFICULTIES), brain, difficulty)
        checked[difficulty] = shared | check_all(fields, values, brain, difficulty)
    return checked
