"""Which part of the track shows."""

from collections.abc import Iterable

from pygame import FRect

from turtle_race.state import WIDTH

CAMERA = FRect(0, -300, WIDTH, 480)
"""The part of the track that shows, with the leader at y = 0."""


def camera_focus(heights: Iterable[float]) -> float:
    """The camera follows the leader as far as the finish line."""
    return max(min(heights), -40)
