"""k-means: put each point with its nearest centre, move each centre to the middle of its points, repeat."""

from collections.abc import Callable, Sequence
from math import fsum
from typing import Generic, TypeVar

from msgspec import Struct

from common.ai.steering import distance
from common.sim.point import Point
from common.sim.why import Why

T = TypeVar("T")


class Cluster(Struct, Generic[T], frozen=True):
    centre: Point
    members: list[T]


def k_means(
    items: Sequence[T],
    k: int,
    at: Callable[[T], Point],
    *,
    rounds: int = 10,
    why: Why | None = None,
    layer: str = "Clusters",
) -> list[Cluster[T]]:
    """Up to `k` groups of items that lie near each other. No group is empty, and no dice are needed."""
    if not items or k < 1:
        return []
    points = [at(item) for item in items]
    centres = _spread_out(points, k)
    for _ in range(max(rounds, 1)):
        groups = _assign(points, centres)
        moved = []
        for group in groups:
            moved.append(middle([points[index] for index in group]))
        if moved == centres:  # settled: another round would change nothing
            break
        centres = moved
    if why:
        for centre, group in zip(centres, groups, strict=True):
            radius = max(distance(centre, points[index]) for index in group)
            why.ring(layer, centre, radius, f"group of {len(group)}")
    return [
        Cluster(centre, [items[index] for index in group])
        for centre, group in zip(centres, groups, strict=True)
    ]


def middle(points: Sequence[Point]) -> Point:
    return fsum([x for x, _ in points]) / len(points), fsum([y for _, y in points]) / len(points)


def _spread_out(points: Sequence[Point], k: int) -> list[Point]:
    """The first centres: the first point, then each time the point farthest from those chosen."""
    centres = [points[0]]
    gaps = [distance(points[0], point) for point in points]
    while len(centres) < k:
        widest = max(gaps)
        if widest == 0:  # every point has a centre on it
            break
        centres.append(points[gaps.index(widest)])
        gaps = [min(gap, distance(centres[-1], point)) for gap, point in zip(gaps, points, strict=True)]
    return centres


def _assign(points: Sequence[Point], centres: Sequence[Point]) -> list[list[int]]:
    """For each centre that any point is nearest to, the indexes of those points."""
    groups: list[list[int]] = [[] for _ in centres]
    for index, point in enumerate(points):
        gaps = [distance(point, centre) for centre in centres]
        groups[gaps.index(min(gaps))].append(index)
    return [group for group in groups if group]
