"""Distances over the map as fleets must travel it: round black holes, and slowly through nebulae.

The tables that are kept are tuples: every brain gets the same ones, so none must be able to change them.
"""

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


def steps_to_enemy_hq(position: Position, seat: int) -> tuple[int, ...]:
    """For each hex, the steps to the nearest HQ of a rival. Everyone knows where those are."""
    return steps_from_nearest(position.galaxy, enemy_hqs(position, seat))


def enemy_hqs(position: Position, seat: int) -> tuple[Hex, ...]:
    return tuple(position.galaxy.hqs[rival] for rival in position.rivals(seat))


@lru_cache(maxsize=32)
def steps_from_nearest(galaxy: Galaxy, starts: tuple[Hex, ...]) -> tuple[int, ...]:
    """For each hex, the steps to the nearest of `starts`."""
    tables = [steps_from(galaxy, start) for start in starts]
    return tuple(min(steps_to_each) for steps_to_each in zip(*tables, strict=True))


def orders_to(position: Position, seat: int, goal: Hex) -> list[float]:
    """For each hex, about how many orders a fleet of `seat` needs from there to `goal`.

    It crosses its own space several hexes at a time, but must take every other hex singly.
    """
    galaxy = position.galaxy
    stride = max(position.options.move_range, 1)
    entry = [1.0] * len(galaxy.hexes)  # the orders that it takes to enter each hex
    for here in position.hexes_of(seat):
        entry[here] = min(galaxy.crossing[here] / stride, 1.0)
    found = search(goal, (), lambda here: [(there, entry[here]) for there in galaxy.neighbours[here]]).opened
    return [found.get(here, FAR) for here in galaxy.hexes]


@lru_cache(maxsize=8)
def rings(galaxy: Galaxy, count: int) -> tuple[tuple[frozenset[Hex], ...], ...]:
    """For each hex, the hexes one step away, then those two steps away, and so on."""
    return tuple(_rings_around(galaxy, here, count) for here in galaxy.hexes)


def _rings_around(galaxy: Galaxy, centre: Hex, count: int) -> tuple[frozenset[Hex], ...]:
    found = []
    ring, seen = {centre}, {centre}
    for _ in range(count):
        touching = {there for here in ring for there in galaxy.neighbours[here]}
        ring = touching - seen
        seen.update(ring)
        found.append(frozenset(ring))
    return tuple(found)
