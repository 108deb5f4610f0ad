"""Distances over the map as fleets must travel it: round black holes, and slowly through nebulae."""

from functools import lru_cache

from common.ai.pathfinding import search
from galactic_conquest.galaxy import Galaxy, Hex
from galactic_conquest.position import Position

FAR = 99


@lru_cache(maxsize=512)
def steps_from(galaxy: Galaxy, start: Hex) -> tuple[int, ...]:
    """For each hex, the fewest steps to it, whoever holds the way."""
    found = search(start, (), lambda here: [(there, 1) for there in galaxy.neighbours[here]], "bfs").opened
    return tuple(int(found.get(here, FAR)) for here in galaxy.hexes)


def steps_to_enemy_hq(position: Position, seat: int) -> list[int]:
    """For each hex, the steps to the nearest HQ of a rival. Everyone knows where those are."""
    galaxy = position.galaxy
    tables = [steps_from(galaxy, galaxy.hqs[rival]) for rival in position.rivals(seat)]
    return [min(steps) for steps in zip(*tables, strict=True)]
