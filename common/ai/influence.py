"""Influence maps: each source spreads its strength over the cells around it, and the cells add it up.

A cell is anything that can be a key, such as a grid square or a hex. Give the other side negative
strength, and the map shows who holds each cell, with the front line where it crosses zero.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from common.sim.point import Point
from common.sim.why import Why

C = TypeVar("C", bound=Hashable)

Falloff: TypeAlias = Callable[[float, float], float]
"""From a distance and the source's reach, the share of its strength that is felt there."""


class Source(Struct, Generic[C], frozen=True):
    at: C
    strength: float
    reach: float
    """It has no influence beyond this distance."""


def flat(distance: float, reach: float) -> float:
    """Full strength all the way out, like a gun."""
    return 1.0


def linear(distance: float, reach: float) -> float:
    """Fading evenly to nothing at its reach."""
    if reach == 0:
        return 1.0
    return 1 - distance / reach


def inverse(distance: float, reach: float) -> float:
    """A half one step away, a third two steps away, and so on."""
    return 1 / (1 + distance)


def influence_map(
    cells: Iterable[C],
    sources: Iterable[Source[C]],
    distance: Callable[[C, C], float],
    falloff: Falloff = linear,
) -> dict[C, float]:
    """The total influence on each cell. `distance(source.at, cell)` may count px, steps or path cost."""
    everywhere = dict.fromkeys(cells, 0.0)

    def around(at: C, reach: float) -> list[tuple[C, float]]:
        near = []
        for cell in everywhere:
            gap = distance(at, cell)
            if gap <= reach:
                near.append((cell, gap))
        return near

    felt = spread(sources, around, falloff)
    return everywhere | felt  # a cell that no source reaches stays at 0


def spread(
    sources: Iterable[Source[C]],
    around: Callable[[C, float], Iterable[tuple[C, float]]],
    falloff: Falloff = linear,
) -> dict[C, float]:
    """The same for a large map, visiting only the (cell, distance) pairs that `around(at, reach)` lists."""
    total: dict[C, float] = {}
    for source in sources:
        for cell, gap in around(source.at, source.reach):
            felt = source.strength * falloff(gap, source.reach)
            total[cell] = total.get(cell, 0.0) + felt
    return total


def show_influence(
    why: Why,
    influence: Mapping[C, float],
    centre: Callable[[C], Point],
    size: float,
    shape: Literal["square", "hex"] = "square",
    layer: str = "Influence",
) -> None:
    """Marks the cells that feel any influence as a heat map."""
    felt = {centre(cell): value for cell, value in influence.items() if value != 0}
    why.heat(layer, felt, size, shape)
