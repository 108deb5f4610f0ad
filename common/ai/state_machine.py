"""A finite state machine: the AI is in exactly one state, and conditions move it to another."""

from collections.abc import Callable
from typing import Generic, TypeVar

from msgspec import Struct

from common.sim.why import Why

T = TypeVar("T")


class Transition(Struct, Generic[T], frozen=True):
    """Go `to` a state `when` a condition holds. With `only_from`, it applies in those states alone.

    `reason` puts the condition into words for the X-ray, with its figures: "my energy is 12, under 30".
    """

    to: str
    when: Callable[[T], bool]
    only_from: tuple[str, ...] = ()
    reason: Callable[[T], str] | None = None


class StateMachine(Generic[T]):
    """The rules only. The current state is one word, which the brain keeps in its memory."""

    def __init__(
        self,
        *transitions: Transition[T],
        otherwise: str | None = None,
        otherwise_reason: Callable[[T], str] | None = None,
    ) -> None:
        """If no transition applies, the machine goes to `otherwise`; without one, it stays where it is."""
        self.transitions = transitions
        self.otherwise = otherwise
        self.otherwise_reason = otherwise_reason
        names = [transition.to for transition in transitions] + ([otherwise] if otherwise else [])
        self.states = tuple(dict.fromkeys(names))

    def next(self, current: str, situation: T, why: Why | None = None) -> str:
        """The first transition that applies wins, so their order is their priority.

        Afterwards `why.state_reason` holds that transition's reason.
        """
        state = self.otherwise or current
        reason = self.otherwise_reason
        for transition in self.transitions:
            if transition.only_from and current not in transition.only_from:
                continue
            if transition.when(situation):
                state = transition.to
                reason = transition.reason
                break
            if why:
                why.passed_over.setdefault(transition.to, "")
        if why:
            why.states, why.previous_state, why.state = self.states, current, state
            why.passed_over.pop(state, None)
            why.state_reason = reason(situation) if reason else ""
        return state
