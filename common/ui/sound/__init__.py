"""Effects and music, made from recipes."""

RATE = 22050
"""Samples a second."""
