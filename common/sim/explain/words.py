"""Commands, rolls, ranks and times in plain words."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import structs

from common.sim.explain.verdict import figure, figures
from common.sim.game import TICKS_PER_SECOND, AnyGame
from common.sim.why import Roll


def commands_in_words(game: AnyGame, view: object, commands: Sequence[Any]) -> str:
    words = [
        game.command_words(view, command) if game.command_words else _spelt_out(command)
        for command in commands
    ]
    return ", then ".join(words) or "no command"


def _spelt_out(command: Any) -> str:
    """`MoveHero(x=3.0)` becomes "move hero x 3"."""
    words = re.findall("[A-Z][a-z]*", type(command).__name__)
    for name, value in structs.asdict(command).items():
        words += [name.replace("_", " "), figure(value) if isinstance(value, float) else str(value)]
    return " ".join(words).lower()


def roll_in_words(roll: Roll) -> str:
    rolled, needed = figures(100 * roll.rolled, 100 * roll.chance)
    return f"{'passed' if roll.passed else 'failed'}: rolled {rolled}, needs under {needed}"


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def seconds_in_words(tick: int) -> str:
    """To a tenth of a second, since decisions come faster than one a second."""
    minutes, tenths = divmod(tick * 10 // TICKS_PER_SECOND, 600)
    return f"{minutes}:{tenths / 10:04.1f}"
