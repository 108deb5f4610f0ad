"""A piece of work for a worker. It holds all that it needs, so it gives the same result anywhere."""

from collections.abc import Callable
from typing import Protocol, Self, TypeAlias, TypeVar

R = TypeVar("R", covariant=True)

Blame: TypeAlias = Callable[[int], None]
"""Told the seat whose user's code is about to run, in case the process does not survive it."""


class Job(Protocol[R]):
    @property
    def runs_code(self) -> bool:
        """True if it runs a user's code, which the lab never does in its own process."""

    def run(self, blame: Blame) -> R: ...

    def after_crash(self, seat: int, explain: Callable[[str], str]) -> Self:
        """What to run instead, once that seat's code has ended the process. `explain` takes its path."""
