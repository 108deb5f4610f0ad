"""What a game tells a learner: what it observes, what it can do, and what it is rewarded for."""

from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, TypeVar

from msgspec import Struct

from common.errors import InputError
from common.sim.game import AnyGame
from common.sim.games import GAME_NAMES

V = TypeVar("V")
C = TypeVar("C")


class Task(Struct, Generic[V, C], frozen=True, kw_only=True):
    """What `GAME/learning.py` exports as `TASK`. A learner knows only what a view holds."""

    features: tuple[str, ...]
    """The name of each number in an observation."""
    observe: Callable[[V], list[float]]
    """Each number is from -1 to 1."""
    actions: tuple[str, ...]
    """The name of each action. A learner gives its index."""
    act: Callable[[V, int], Sequence[C]]
    reward: Callable[[V, V, int], float]
    """From the views before and after a step, and the ticks between them."""
    win_reward: float = 0.0
    """What the last step adds for a win, and takes away for a loss."""


def task_of(game: AnyGame) -> Task[Any, Any]:
    served = [name for name in GAME_NAMES if find_spec(f"{name}.learning")]
    if game.name not in served:
        raise InputError(f"{game.title} has no learning environment. Choose {' or '.join(served)}.")
    task: Task[Any, Any] = import_module(f"{game.name}.learning").TASK
    return task
