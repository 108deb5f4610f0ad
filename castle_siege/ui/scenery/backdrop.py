"""Keeps the painted meadow at hand, so that opening a panel only has to shrink it."""

from functools import partial
from math import ceil

import pygame
from pygame import FRect, Surface

from castle_siege.levels.battlefield import Battlefield
from castle_siege.ui.scenery.meadow import paint_meadow
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas

WHOLE = FRect(-130, -140, 1540, 790)
"""As much of the world as any arrangement of panels shows."""


def draw_backdrop(world: Canvas, area: FRect, level: Battlefield) -> None:
    if not world.ink or not WHOLE.contains(area) or world.scale > world.ink:
        world.cached(("meadow", level), area, partial(paint_meadow, level))
        return
    # With every panel closed, a unit of the world is a unit of the layout, whose scale is `ink`.
    whole = pictures.CACHE.get(("whole meadow", level, world.ink), partial(_paint_whole, world, level))
    if world.scale == world.ink:
        world.surface.blit(whole, world.at(*WHOLE.topleft))
        return

    def shrink() -> Surface:
        part = Canvas(whole, world.ink, -WHOLE.x * world.ink, -WHOLE.y * world.ink).pixels(area)
        part = part.clip(whole.get_rect())
        copy = Surface(part.size, 0, whole)  # a transform would lock `whole`, which a frame may be drawing
        for band in pictures.bands(copy):
            copy.blit(whole, band, band.move(part.topleft))
        return pygame.transform.smoothscale(copy, target.size, pictures.backing(target.size, copy))

    target = world.pixels(area)
    world.surface.blit(pictures.CACHE.get(("shrunk meadow", level, target.size, world.scale), shrink), target)


def _paint_whole(world: Canvas, level: Battlefield) -> Surface:
    scale = world.ink
    picture = pictures.backing((ceil(WHOLE.w * scale), ceil(WHOLE.h * scale)), world.surface)
    paint_meadow(level, Canvas(picture, scale, -WHOLE.x * scale, -WHOLE.y * scale))
    return picture
