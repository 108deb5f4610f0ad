"""The list of games: the only place where `common` names one."""

from importlib import import_module

from common.errors import InputError, unknown
from common.files.text import tidy_name
from common.sim.game import AnyGame

GAME_NAMES = ("turtle_race", "castle_siege", "galactic_conquest", "pong")


def find_game(typed: str) -> AnyGame:
    """A game by its name, in any letter case, with dashes, or by a unique prefix."""
    wanted = tidy_name(typed)
    matches = [wanted] if wanted in GAME_NAMES else [name for name in GAME_NAMES if name.startswith(wanted)]
    if len(matches) != 1 or not typed.strip():
        raise InputError(unknown("game", typed, GAME_NAMES))
    game: AnyGame = import_module(matches[0]).GAME
    return game


def all_games() -> list[AnyGame]:
    return [find_game(name) for name in GAME_NAMES]
