"""Where a fleet can move: along the cheapest path through its empire's own space.

It may stop next to a rival's starbase, or set out from there, but it cannot fly past.
"""

from functools import lru_cache

from common.ai.pathfinding import search
from galactic_conquest.galaxy import Galaxy, Hex, within
from galactic_conquest.position import Position, held_by


def reach(position: Position, source: Hex) -> tuple[Hex, ...]:
    """The hexes within one move of an owned hex, nearest first."""
    seat = position.owner[source]
    held = held_by(position.owner, seat)
    return _reach(position.galaxy, held, position.blockaded(seat), source, position.options.move_range)


@lru_cache(maxsize=256)
def _reach(
    galaxy: Galaxy, held: tuple[Hex, ...], stops: frozenset[Hex], source: Hex, move_range: int
) -> tuple[Hex, ...]:
    near = within(galaxy, source, move_range).intersection(held)
    crossing = galaxy.crossing

    def steps(here: Hex) -> list[tuple[Hex, float]]:
        if here in stops and here != source:
            return []
        return [(there, crossing[there]) for there in galaxy.neighbours[here] if there in near]

    return tuple(here for here, cost in search(source, (), steps).opened.items() if 0 < cost <= move_range)


def route(position: Position, source: Hex, target: Hex) -> tuple[Hex, ...]:
    """The cheapest path from an owned hex, with both ends, however long. Empty if there is none."""
    galaxy, owner = position.galaxy, position.owner
    stops = position.blockaded(owner[source])

    def steps(here: Hex) -> list[tuple[Hex, float]]:
        if here in stops and here != source:
            return []
        own = [there for there in galaxy.neighbours[here] if owner[there] == owner[source]]
        return [(there, galaxy.crossing[there]) for there in own]

    return tuple(search(source, (target,), steps, "astar", lambda here: galaxy.distance(here, target)).path)


def length(galaxy: Galaxy, path: tuple[Hex, ...]) -> int:
    """The range that a path takes."""
    return sum(galaxy.crossing[here] for here in path[1:])
