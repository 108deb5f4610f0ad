"""Randomness that is plain data: the same on every machine, and cheap to copy and to store."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")


class Dice(Struct):
    """One stream of random numbers (the SplitMix64 generator). Its whole state is a counter."""

    counter: int

    @classmethod
    def stream(cls, seed: int, *purpose: str | int) -> Self:
        """The stream for one purpose. Drawing from one stream never shifts another."""
        name = "/".join(map(str, (seed, *purpose)))
        return cls(int.from_bytes(blake2b(name.encode(), digest_size=7).digest()))

    def random(self) -> float:
        """From 0 up to, but never reaching, 1."""
        self.counter += 1
        bits = self.counter * 0x9E3779B97F4A7C15 & 0xFFFFFFFFFFFFFFFF
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & 0xFFFFFFFFFFFFFFFF
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & 0xFFFFFFFFFFFFFFFF
        return ((bits ^ bits >> 31) >> 11) / 9007199254740992.0

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def below(self, count: int) -> int:
        """A whole number from 0 to `count` − 1."""
        return int(self.random() * count)

    def roll(self, sides: int) -> int:
        """A whole number from 1 to `sides`."""
        return 1 + self.below(sides)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
