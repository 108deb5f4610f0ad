"""What every opponent is: a view goes in, commands come out."""

from collections.abc import Generator, Sequence
from functools import lru_cache
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar, get_type_hints

from msgspec import Struct

from common.sim.dice import Dice
from common.sim.params import Params
from common.sim.why import Why

V = TypeVar("V")
C = TypeVar("C")

Thought: TypeAlias = Generator[None, None, Sequence[C]]
"""A long decision. It yields after each millisecond or so of work, and returns its commands."""


class Memory(Struct):
    """What a brain keeps between decisions: plain data with defaults, so that a replay can store it."""


class Brain(Generic[V, C]):
    """Subclass it, annotate `params` and `memory` with classes of your own, and write `decide`.

    A brain in your own file is made once for each match, so its attributes last. A built-in one is made anew
    for each decision and keeps only `self.memory`, which lets a replay start it from any keyframe.
    """

    params: Params
    memory: Memory
    dice: Dice
    """Depends only on the seed, the seat and the number of the decision."""

    hurry = False
    """Set it in `decide` to ask for half the usual wait. The seat's limits say whether it is granted."""

    think_ticks: ClassVar[int] = 0
    """For a `decide` that is a `Thought`: its commands land this many ticks after it starts."""

    def __init__(self, params: Any = None, memory: Any = None, dice: Any = None) -> None:
        if dice is not None:  # a user's own __init__ finds them set, and may call this one with nothing
            self.params = params
            self.memory = memory
            self.dice = dice

    def decide(self, view: V, why: Why | None) -> Sequence[C] | Thought[C]:
        raise NotImplementedError("a brain needs a method decide(self, view, why)")


AnyBrain: TypeAlias = type[Brain[Any, Any]]


@lru_cache(256)
def _annotations(brain: type) -> dict[str, Any]:
    return get_type_hints(brain)


def params_of(brain: type) -> type[Params]:
    kind: type[Params] = _annotations(brain)["params"]
    return kind


def memory_of(brain: type) -> type[Memory]:
    kind: type[Memory] = _annotations(brain)["memory"]
    return kind


def brains_in(module: ModuleType) -> list[AnyBrain]:
    """The brains that a module defines itself, leaving out those that it imports."""
    return [
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Brain) and value.__module__ == module.__name__
    ]
