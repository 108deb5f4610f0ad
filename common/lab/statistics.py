"""How sure a count of wins lets us be."""

from math import sqrt
from typing import Literal, TypeAlias

Z = 1.959964
"""95% of a normal distribution lies within this many standard deviations."""

Verdict: TypeAlias = Literal["better", "worse", "too close to call"]


def interval(wins: int, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate. Unlike the textbook ± it stays honest near 0 and 100%."""
    if matches == 0:
        return 0.0, 1.0
    centre = (wins + Z * Z / 2) / (matches + Z * Z)
    margin = Z * sqrt(wins * (matches - wins) / matches + Z * Z / 4) / (matches + Z * Z)
    return (centre - margin if wins else 0.0), (centre + margin if wins < matches else 1.0)


def verdict(wins: int, losses: int) -> Verdict:
    """Whether luck alone can explain the gap. Draws say nothing either way, so they are left out."""
    low, high = interval(wins, wins + losses)
    return "better" if low > 0.5 else "worse" if high < 0.5 else "too close to call"
