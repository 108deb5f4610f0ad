"""Effects and music, made from recipes."""

from typing import NamedTuple

RATE = 22050
"""Samples a second."""
EFFECT_CHANNELS = 5
# With every channel at its loudest these add up to 1, so the mix cannot clip.
EFFECT_PEAK, MUSIC_PEAK = 0.175, 0.125


class Mood(NamedTuple):
    """What the music follows."""

    tension: float = 0.0
    """From 0, calm, to 1."""
    place: int | None = None
    """Which of the `places` in the game's file in assets/music. With None, each level has the next."""
