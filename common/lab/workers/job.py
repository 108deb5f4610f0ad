"""A piece of work for a worker. It holds all that it needs, so it gives the same result anywhere."""

from typing import Protocol, TypeVar

R = TypeVar("R", covariant=True)


class Job(Protocol[R]):
    @property
    def runs_code(self) -> bool:
        """True if it starts clean processes for a user's code, which a worker does most cheaply."""

    def run(self) -> R: ...
