"""How far a fleet could fight its way from each hex. It depends only on the map, so it is worked out once."""

from functools import lru_cache

from msgspec import Struct

from galactic_conquest.ai.terrain import FAR, rings
from galactic_conquest.galaxy import Galaxy, Hex
from galactic_conquest.position import MAX_STRENGTH


class Reach(Struct, frozen=True):
    """From one hex, out to the horizon."""

    by_strength: tuple[frozenset[Hex], ...]
    """For each strength, the hexes that such a fleet could get to. Each on the way costs it at least 1."""
    between: tuple[int, ...]
    """For each of those hexes, how many others lie on the way."""


@lru_cache(maxsize=4)
def reach_from_each_hex(galaxy: Galaxy, horizon: int) -> tuple[Reach, ...]:
    return tuple(_reach(galaxy, its_rings) for its_rings in rings(galaxy, horizon))


def _reach(galaxy: Galaxy, its_rings: tuple[frozenset[Hex], ...]) -> Reach:
    reached: frozenset[Hex] = frozenset()
    by_strength = [reached]  # with no strength it gets nowhere
    between = [FAR] * len(galaxy.hexes)
    for rings_crossed, ring in enumerate(its_rings):
        reached = reached | ring
        by_strength.append(reached)
        for here in ring:
            between[here] = rings_crossed
    while len(by_strength) <= MAX_STRENGTH:  # however strong it is, I look no farther than the horizon
        by_strength.append(reached)
    return Reach(tuple(by_strength), tuple(between))
