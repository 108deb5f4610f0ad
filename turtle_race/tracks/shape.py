"""Where the edges of a track are, and what ground lies at a point."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from math import trunc
from operator import attrgetter

from turtle_race.state import MIDDLE, WIDTH, Lane, Patch, Surface, Thing

STRETCH = 280.0
"""A track is a run of stretches of this length."""
WIDE: Lane = (0.0, WIDTH)
ISLAND: Lane = (MIDDLE - 30, MIDDLE + 30)

Y = attrgetter("y")


def lane_at(lanes: Mapping[int, Lane], y: float) -> Lane:
    """Over each stretch the edges ease from where they are at one end to where they are at the other."""
    stretch = trunc(y / STRETCH)
    top, bottom = lanes.get(stretch, WIDE), lanes.get(stretch + 1, WIDE)
    if top == bottom:
        return top
    along = y / STRETCH - stretch
    eased = along * along * (3.0 - 2.0 * along)
    return top[0] + (bottom[0] - top[0]) * eased, top[1] + (bottom[1] - top[1]) * eased


def surface_at(patches: Iterable[Patch], lanes: Mapping[int, Lane], x: float, y: float) -> Surface:
    left, right = lane_at(lanes, y)
    if not left <= x <= right:
        return "grass"
    for patch in patches:
        if patch.left <= x <= patch.right and patch.top <= y <= patch.bottom:
            return patch.surface
    return "sand"


def things_between(things: list[Thing], top: float, bottom: float) -> list[Thing]:
    first = last = bisect_left(things, top, key=Y)
    count = len(things)
    while last < count and things[last].y < bottom:  # so few that walking beats a second search
        last += 1
    return things[first:last]
