"""A difficulty is nothing but the name of a table of parameter values."""

from typing import Literal, TypeAlias

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
