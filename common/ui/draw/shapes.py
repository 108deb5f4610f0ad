"""Pictures of plain shapes: rounded rectangles, discs, tiles and glows. Each is made once and cached."""

from itertools import product
from math import ceil

import pygame
from pygame import Rect, Surface

from common.ui.draw.pictures import CACHE, svg
from common.ui.draw.theme import Colour

TILE = (256, 128)
WHITE = "#ffffff"


def _paint(part: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{part}="none"'
    return f'{part}="{colour[:7]}" {part}-opacity="{int(colour[7:] or "ff", 16) / 255}"'


def rounded(
    width: int,
    height: int,
    radius: float,
    fill: Colour | None,
    edge: Colour | None = None,
    thickness: float = 0,
) -> Surface:
    """A smooth rounded rectangle; with a large radius, a pill or a disc."""

    def make() -> Surface:
        most = 2 * ceil(radius + thickness) + 3
        small = _unstretched(
            min(width, most), min(height, most), radius, fill, edge, thickness if edge else 0
        )
        return _stretched(small, width, height)

    width, height = max(width, 1), max(height, 1)
    return CACHE.get((width, height, radius, fill, edge, thickness), make)


def _unstretched(
    width: int, height: int, radius: float, fill: Colour | None, edge: Colour | None, thickness: float
) -> Surface:
    """Rasterising is slow, so only one corner is. The others are its mirror images."""

    def tint() -> Surface:
        """A shape in one colour is a copy of a white one."""
        picture = _unstretched(width, height, radius, fill and WHITE, edge and WHITE, thickness).copy()
        picture.fill(fill or edge or WHITE, special_flags=pygame.BLEND_RGBA_MULT)
        return picture

    def rasterise() -> Surface:
        inset, half_width, half_height = thickness / 2, ceil(width / 2), ceil(height / 2)
        source = (
            f'<svg width="{half_width}" height="{half_height}">'
            f'<rect x="{inset}" y="{inset}" width="{width - thickness}" height="{height - thickness}" '
            f'rx="{max(min(radius, width / 2, height / 2) - inset, 0)}" stroke-width="{thickness}" '
            f"{_paint('fill', fill)} {_paint('stroke', edge)}/></svg>"
        )
        corner, whole = svg(source, half_width, half_height), Surface((width, height), pygame.SRCALPHA)
        for is_right, is_low in product((False, True), repeat=2):
            place = is_right * (width - half_width), is_low * (height - half_height)
            mirrored = pygame.transform.flip(corner, is_right, is_low)
            whole.blit(mirrored, place, special_flags=pygame.BLEND_RGBA_MAX)  # they can overlap by a pixel
        return whole

    key = width, height, radius, fill, edge, thickness, "unstretched"
    return CACHE.get(key, rasterise if (fill and edge) or (fill or edge or WHITE) == WHITE else tint)


def rounded_in_pieces(
    place: Rect, radius: float, fill: Colour | None, edge: Colour | None, thickness: float
) -> list[tuple[Surface, tuple[int, int], Rect]]:
    """A large one, for `Surface.blits`. Its parts repeat, since the memory for all of it can cost a frame."""
    corner = ceil(radius + thickness) + 1
    small = rounded(
        min(place.w, 2 * corner + TILE[0]), min(place.h, 2 * corner + TILE[1]), radius, fill, edge, thickness
    )

    def spans(size: int, wanted: int) -> list[tuple[int, int, int]]:
        """For each: where it starts in the small picture, where it goes, and its length."""
        if size == wanted:
            return [(0, 0, size)]
        step, end = size - 2 * corner, wanted - corner
        middle = [(corner, start, min(step, end - start)) for start in range(corner, end, step)]
        return [(0, 0, corner), *middle, (size - corner, end, corner)]

    pieces = []
    for x, to_x, width in spans(small.width, place.w):
        for y, to_y, height in spans(small.height, place.h):
            spot = place.x + to_x, place.y + to_y
            if not x == y == corner:
                pieces.append((small, spot, Rect(x, y, width, height)))
            elif fill:
                pieces.append((tile(fill), spot, Rect(0, 0, width, height)))
    return pieces


def _stretched(picture: Surface, width: int, height: int) -> Surface:
    """Enlarged by repeating its middle column and row."""

    def slices(size: int, wanted: int) -> list[tuple[int, int, int, int]]:
        """For each: where it starts and its length, before and after."""
        middle, rest = size // 2, size - size // 2 - 1
        return [
            (0, middle, 0, middle),
            (middle, 1, middle, wanted - size + 1),
            (middle + 1, rest, wanted - rest, rest),
        ]

    if picture.size == (width, height):
        return picture
    result = Surface((width, height), pygame.SRCALPHA)
    for x, w, new_x, new_w in slices(picture.width, width):
        for y, h, new_y, new_h in slices(picture.height, height):
            if w and h:
                pygame.transform.scale(
                    picture.subsurface(x, y, w, h),
                    (new_w, new_h),
                    result.subsurface(new_x, new_y, new_w, new_h),
                )
    return result


def is_opaque(colour: Colour) -> bool:
    return len(colour) == len("#rrggbb")


def tile(colour: Colour) -> Surface:
    def make() -> Surface:
        picture = Surface(TILE).convert() if is_opaque(colour) else Surface(TILE, pygame.SRCALPHA)
        picture.fill(colour)
        return picture

    return CACHE.get((colour, "tile"), make)


def glow(diameter: int, colour: Colour) -> Surface:
    def make() -> Surface:
        strength = int(colour[7:] or "ff", 16) / 255
        stops = "".join(
            f'<stop offset="{at}" stop-color="{colour[:7]}" stop-opacity="{strength * (1 - at) ** 2}"/>'
            for at in (0, 0.25, 0.5, 0.75, 1)
        )
        gradient = f'<radialGradient id="g" cx="50%" cy="50%" r="50%">{stops}</radialGradient>'
        disc = '<circle cx="50" cy="50" r="50" fill="url(#g)"/>'
        return svg(f'<svg width="100" height="100"><defs>{gradient}</defs>{disc}</svg>', diameter, diameter)

    return CACHE.get((diameter, colour, "glow"), make)
