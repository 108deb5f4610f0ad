"""Models of people, for balancing. They are not measurements of people."""

from msgspec import Struct


class Skill(Struct, frozen=True):
    lateness: int
    """Ticks between the world that it sees and the world in which its commands land."""
    gap: int
    """The least ticks between two actions."""
    imprecision: float
    blunder_chance: float


SKILLS = {
    "novice": Skill(lateness=24, gap=20, imprecision=1.0, blunder_chance=0.25),
    "casual": Skill(lateness=15, gap=15, imprecision=0.6, blunder_chance=0.10),
    "expert": Skill(lateness=10, gap=10, imprecision=0.3, blunder_chance=0.03),
}
