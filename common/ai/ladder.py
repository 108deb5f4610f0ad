"""A ladder of behaviours: ask each in turn, most urgent first, and do what the first to answer says."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from common.sim.why import Why

A = TypeVar("A")


def first_that_applies(ladder: Mapping[str, Callable[[], A | None]], why: Why | None = None) -> A | None:
    """A behaviour answers None when it does not apply. Those below the one that answers never run."""
    if why:
        why.states = tuple(ladder)
    for name, behaviour in ladder.items():
        action = behaviour()
        if action is not None:
            if why:
                why.state = name
            return action
    return None
