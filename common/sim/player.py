"""Who sits in a seat: a person, or a brain with all of its values."""

from pathlib import PurePath
from typing import Literal, TypeAlias

from msgspec import Struct

from common.sim.params import Values

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
"""Nothing but the name of a table of parameter values."""
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
HUMAN = "human"


class Player(Struct, frozen=True):
    """A player with every value filled in. A replay stores this."""

    brain: str
    """`HUMAN`, a built-in brain's name, or the path of a user's file."""
    difficulty: Difficulty = "medium"
    params: Values = {}
    stand_in: str = ""
    personality: str = ""

    @property
    def is_human(self) -> bool:
        return self.brain == HUMAN

    @property
    def has_difficulty(self) -> bool:
        return not self.is_human and not self.stand_in

    @property
    def label(self) -> str:
        if self.has_difficulty:
            return f"{self.personality or PurePath(self.brain).name}:{self.difficulty}"
        return self.stand_in or HUMAN
