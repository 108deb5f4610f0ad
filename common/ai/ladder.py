"""A ladder of behaviours: ask each in turn, most urgent first, and do what the first to answer says."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from common.sim.why import Why

A = TypeVar("A")


def first_that_applies(ladder: Mapping[str, Callable[[], A | None]], why: Why | None = None) -> A | None:
    """A behaviour answers None when it does not apply. Those below the one that answers never run.

    It can say why with `why.pass_over(its name, reason)`. `why.state_reason` gathers those reasons.
    """
    if why:
        why.states = tuple(ladder)
    for name, behaviour in ladder.items():
        action = behaviour()
        if action is not None:
            if why:
                why.state = name
            return action
        if why:
            _note_passed_over(name, why)
    return None


def _note_passed_over(name: str, why: Why) -> None:
    """For the X-ray: one sentence on why no rung so far has answered."""
    why.passed_over.setdefault(name, "")
    reasons = [reason or f"“{rung}” does not apply" for rung, reason in why.passed_over.items()]
    why.state_reason = ", ".join(reasons)
