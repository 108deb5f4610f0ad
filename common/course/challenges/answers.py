"""The values that a parameter file offers as its answer to a challenge."""

from pathlib import Path
from typing import Any

from common.course.challenges.challenge import Challenge
from common.errors import InputError
from common.files.toml_file import TomlFile
from common.sim.brain import params_of
from common.sim.config.checking import BadValueError, check_all
from common.sim.config.param_book import read_book
from common.sim.params import Values, declared, show


def read_answer(challenge: Challenge, path: Path) -> Values:
    """The file is a game's usual parameter file, or just lines of name = value."""
    file, player = TomlFile(path), challenge.players[challenge.seat]
    who = player.personality or player.brain
    keys: tuple[str, ...] = ()
    if any(isinstance(value, dict) for value in file.table.values()):
        tables = {
            level: table for level, table in read_book(challenge.game, path).get(who, {}).items() if table
        }
        # A challenge has no difficulty to choose, so a file's only table for that brain is the one meant.
        level = next(iter(tables)) if len(tables) == 1 else player.difficulty
        if level not in tables:
            raise InputError(f"none of the values in {path} would be used. Put them under [{who}].")
        given, keys = tables[level], (who, level)
    else:
        given = file.table
    try:
        return _unlocked_only(challenge, given)
    except BadValueError as error:
        is_shared = keys and error.keys[0] not in file.table[who].get(keys[1], {})
        raise file.error_at((*(keys[:1] if is_shared else keys), *error.keys), str(error)) from None


def _unlocked_only(challenge: Challenge, given: dict[str, Any]) -> Values:
    player = challenge.players[challenge.seat]
    values = check_all(declared(params_of(challenge.game.brain(player.brain))), given)
    for name, value in values.items():
        if name not in challenge.unlocked and value != player.params[name]:
            locked = f"{name} is locked at {show(player.params[name])} in this challenge."
            raise BadValueError(f"{locked} Change only: {', '.join(challenge.unlocked)}.", name)
    return {name: value for name, value in values.items() if name in challenge.unlocked}
