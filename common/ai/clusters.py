"""k-means: put each point with its nearest centre, move each centre to the middle of its points, repeat."""

from collections.abc import Callable, Sequence
from math import fsum, inf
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
        # 1. Each point joins its nearest centre.
        groups = _assign(points, centres)
        # 2. Each centre moves to the middle of its group.
        moved = []
        for group in groups:
            moved.append(middle([points[index] for index in group]))
        if moved == centres:  # settled: another round would change nothing
            break
        centres = moved

    clusters = []
    for centre, group in zip(centres, groups, strict=True):
        members = [items[index] for index in group]
        clusters.append(Cluster(centre, members))
        if why:
            radius = max(distance(centre, points[index]) for index in group)
            why.ring(layer, centre, radius, f"group of {len(group)}")
    return clusters


def middle(points: Sequence[Point]) -> Point:
    average_x = fsum([x for x, _ in points]) / len(points)
    average_y = fsum([y for _, y in points]) / len(points)
    return average_x, average_y


def _spread_out(points: Sequence[Point], k: int) -> list[Point]:
    """The first centres: the first point, then each time the point farthest from those chosen."""
    centres = [points[0]]
    gaps = [distance(points[0], point) for point in points]  # from each point to its nearest centre
    while len(centres) < k:
        widest = max(gaps)
        if widest == 0:  # every point has a centre on it
            break
        farthest = points[gaps.index(widest)]
        centres.append(farthest)
        for index, point in enumerate(points):
            gap = distance(farthest, point)
            if gap < gaps[index]:
                gaps[index] = gap
    return centres


def _assign(points: Sequence[Point], centres: Sequence[Point]) -> list[list[int]]:
    """For each centre that any point is nearest to, the indexes of those points."""
    groups: list[list[int]] = [[] for _ in centres]
    choices = list(zip(centres, groups, strict=True))
    for index, point in enumerate(points):
        nearest, least_gap = groups[0], inf
        for centre, group in choices:
            gap = distance(point, centre)
            if gap < least_gap:
                nearest, least_gap = group, gap
        nearest.append(index)
    return [group for group in groups if group]
