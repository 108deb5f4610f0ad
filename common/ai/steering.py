"""Steering: each behaviour gives a wanted velocity, and the real one turns toward it under a capped force."""

from collections.abc import Iterable
from math import sqrt
from typing import TypeAlias

Vector: TypeAlias = tuple[float, float]
"""A place, or a velocity: so far across and so far down."""


def distance(a: Vector, b: Vector) -> float:
    dx = b[0] - a[0]
    dy = b[1] - a[1]
    return sqrt(dx * dx + dy * dy)


def clamp(value: float, low: float, high: float) -> float:
    if value < low:
        return low
    if value > high:
        return high
    return value


def capped(vector: Vector, longest: float) -> Vector:
    """The same direction, but no longer than `longest`."""
    x, y = vector
    length = sqrt(x * x + y * y)
    if length <= longest:
        return vector
    return x * longest / length, y * longest / length


def seek(position: Vector, target: Vector, speed: float) -> Vector:
    """Straight at the target, at full speed."""
    dx = target[0] - position[0]
    dy = target[1] - position[1]
    length = sqrt(dx * dx + dy * dy)
    if length == 0:
        return 0.0, 0.0  # it is there already, so no direction is right
    return dx * speed / length, dy * speed / length


def flee(position: Vector, threat: Vector, speed: float) -> Vector:
    """Straight away from the threat: the way that the threat would go to seek it."""
    return seek(threat, position, speed)


def arrive(position: Vector, target: Vector, speed: float, slowing_radius: float) -> Vector:
    """Like `seek`, but slowing to a stop at the target instead of overshooting."""
    dx = target[0] - position[0]
    dy = target[1] - position[1]
    # Full speed at the edge of the slowing radius, half speed half way in, and none at the target.
    gain = speed / slowing_radius
    return capped((dx * gain, dy * gain), speed)


def spring(position: float, target: float, stiffness: float, speed: float) -> float:
    """`arrive` along one axis: each tick, close a share of the remaining distance."""
    step = (target - position) * stiffness
    if step > speed:
        return speed
    if step < -speed:
        return -speed
    return step


def separation(position: Vector, neighbours: Iterable[Vector], radius: float, speed: float) -> Vector:
    """Away from every neighbour within `radius`, the harder the nearer it is."""
    x = y = 0.0
    for neighbour in neighbours:
        gap = distance(position, neighbour)
        if gap < radius:
            nearness = 1 - gap / radius
            away_x, away_y = flee(position, neighbour, speed * nearness)
            x += away_x
            y += away_y
    return capped((x, y), speed)


def steer(velocity: Vector, wanted: Vector, max_force: float) -> Vector:
    """The velocity one tick later. The cap on the change is what makes movement look heavy and alive."""
    change = wanted[0] - velocity[0], wanted[1] - velocity[1]
    force_x, force_y = capped(change, max_force)
    return velocity[0] + force_x, velocity[1] + force_y
