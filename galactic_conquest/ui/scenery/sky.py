"""Deep space: clouds of gas and a field of stars, painted once."""

import random

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import faded

SKY = FRect(0, 0, 1280, 690)
GRAIN = (320, 172)
"""Clouds are soft, so they are worked out this small and then stretched."""
NIGHT = (7, 8, 24)
CLOUDS = (
    # colour, and where it is thickest, as shares of the sky
    ((92, 36, 140), (0.68, 0.15)),
    ((12, 84, 128), (0.08, 0.8)),
    ((120, 30, 84), (0.78, 0.9)),
    ((30, 40, 120), (0.15, 0.15)),
)
STAR_COLOURS = ("#ffffff", "#bcd0ff", "#ffe2b8")


def paint_sky(canvas: Canvas) -> None:
    luck = random.Random(7)
    x, y = np.ix_(*(np.linspace(0, 1, count, dtype=np.float32) for count in GRAIN))
    light = np.full((*GRAIN, 3), NIGHT, np.float32)
    for tint, (middle_x, middle_y) in CLOUDS:
        nearness = np.exp(-9 * (x - middle_x) ** 2 - 5 * (y - middle_y) ** 2)
        cloud = nearness * np.clip(3.0 * _noise(luck) - 0.95, 0, 2) ** 1.5 * 0.8
        light += cloud[..., None] * np.array(tint, np.float32)
    clouds = pygame.surfarray.make_surface(light.clip(0, 255).astype(np.uint8))
    pygame.transform.smoothscale(clouds.convert(canvas.surface), canvas.surface.size, canvas.surface)
    for number in range(520):
        at, colour = (luck.uniform(0, SKY.w), luck.uniform(0, SKY.h)), luck.choice(STAR_COLOURS)
        if number % 20:
            canvas.disc(*at, luck.choice((0.6, 1)), faded(colour, luck.choice((0.3, 0.6))))
        else:
            canvas.glow(*at, 9, faded(colour, 0.5))
            canvas.disc(*at, 1.5, colour)


def _noise(luck: random.Random) -> NDArray[np.float32]:
    """From 0 to 1: random grids, each twice as fine as the last and a little over half as strong."""
    weights = [0.6**octave for octave in range(6)]
    total = np.zeros(GRAIN, np.float32)
    for octave, weight in enumerate(weights):
        size = 7 << octave, 4 << octave
        grid = pygame.image.frombytes(luck.randbytes(size[0] * size[1] * 3), size, "RGB")
        total += weight * pygame.surfarray.array_red(pygame.transform.smoothscale(grid, GRAIN))
    return total / (255 * sum(weights))
