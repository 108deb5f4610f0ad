"""Flocking: no one leads. Each member, a "boid", follows three urges, and a flock appears.

separation  keep clear of those who are too near
alignment   fly the way that the others fly
cohesion    head for the middle of the others

A fourth urge, toward a goal, gives the flock somewhere to go.
"""

from collections.abc import Sequence

from msgspec import Struct

from common.ai.clusters import middle
from common.ai.steering import Vector, capped, seek, separation


class Boid(Struct, frozen=True):
    position: Vector
    velocity: Vector


class Urges(Struct, frozen=True):
    """How much each urge counts, beside the pull of the goal, which counts 1."""

    separation: float
    alignment: float
    cohesion: float


def alignment(others: Sequence[Boid], speed: float) -> Vector:
    """The others' average velocity."""
    return capped(middle([other.velocity for other in others]), speed)


def cohesion(me: Boid, others: Sequence[Boid], speed: float) -> Vector:
    """Toward the middle of the others."""
    return seek(me.position, middle([other.position for other in others]), speed)


def pulls(
    me: Boid, others: Sequence[Boid], goal: Vector, urges: Urges, speed: float, elbow_room: float
) -> dict[str, Vector]:
    """Where each urge would take this boid, already weighted."""
    wishes = {"goal": seek(me.position, goal, speed)}
    if others:
        places = [other.position for other in others]
        wishes["separation"] = separation(me.position, places, elbow_room, speed * urges.separation)
        wishes["alignment"] = _times(alignment(others, speed), urges.alignment)
        wishes["cohesion"] = _times(cohesion(me, others, speed), urges.cohesion)
    return wishes


def flock(
    me: Boid, others: Sequence[Boid], goal: Vector, urges: Urges, speed: float, elbow_room: float
) -> Vector:
    """The velocity that this boid wants: all of its urges, added up."""
    x = y = 0.0
    for pull_x, pull_y in pulls(me, others, goal, urges, speed, elbow_room).values():
        x += pull_x
        y += pull_y
    return capped((x, y), speed)


def _times(vector: Vector, weight: float) -> Vector:
    return vector[0] * weight, vector[1] * weight
