"""A finite state machine: the AI is in exactly one state, and conditions move it to another."""

from collections.abc import Callable
from typing import Generic, TypeVar

from msgspec import Struct

from common.sim.why import Why

T = TypeVar("T")


class Transition(Struct, Generic[T], frozen=True):
    """Go `to` a state `when` a condition holds. With `only_from`, it applies in those states alone."""

    to: str
    when: Callable[[T], bool]
    only_from: tuple[str, ...] = ()


class StateMachine(Generic[T]):
    """The rules only. The current state is one word, which the brain keeps in its memory."""

    def __init__(self, *transitions: Transition[T], otherwise: str | None = None) -> None:
        """If no transition applies, the machine goes to `otherwise`; without one, it stays where it is."""
        self.transitions = transitions
        self.otherwise = otherwise
        names = [transition.to for transition in transitions] + ([otherwise] if otherwise else [])
        self.states = tuple(dict.fromkeys(names))

    def next(self, current: str, situation: T, why: Why | None = None) -> str:
        """The first transition that applies wins, so their order is their priority."""
        state = self.otherwise or current
        for transition in self.transitions:
            if (not transition.only_from or current in transition.only_from) and transition.when(situation):
                state = transition.to
                break
        if why:
            why.states, why.previous_state, why.state = self.states, current, state
        return state
