"""A place in a game's world, or on the screen."""

from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
"""x, then y. y grows downward."""
