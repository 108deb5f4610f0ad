"""How sure a count of wins lets us be."""

from collections.abc import Iterable
from math import gcd, sqrt
from typing import Literal, TypeAlias

Z = 1.959964
"""95% of a normal distribution lies within this many standard deviations."""

Verdict: TypeAlias = Literal["better", "worse", "too close to call"]


def interval(wins: int, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate. Unlike the usual ± it stays honest near 0 and 100%."""
    if matches == 0:
        return 0.0, 1.0
    centre = (wins + Z * Z / 2) / (matches + Z * Z)
    margin = Z * sqrt(wins * (matches - wins) / matches + Z * Z / 4) / (matches + Z * Z)
    return (centre - margin if wins else 0.0), (centre + margin if wins < matches else 1.0)


def verdict(leads: Iterable[int]) -> Verdict:
    """Whether luck alone can explain a lead. `leads` holds wins less losses, for each seed.

    Between equal players each of those is as likely to have the other sign. Counting by seed, and not by
    match, keeps a seed that favours one seat from adding noise, and two mirrored matches from counting twice.
    """
    decided = [lead for lead in leads if lead]
    total, spread = sum(decided), sqrt(sum(lead * lead for lead in decided))
    if abs(total) - gcd(*decided) <= Z * spread:  # less half a step, since the total moves in steps
        return "too close to call"
    return "better" if total > 0 else "worse"
