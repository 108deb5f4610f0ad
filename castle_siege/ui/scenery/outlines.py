"""Turns a patch of square cells into a soft, hand-drawn outline."""

from collections.abc import Collection, Iterator
from random import Random

from pygame import FRect

from castle_siege.field import CELL, Cell
from common.sim.point import Point
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas

CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
NEIGHBOURS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""Across the side that starts at each corner, going clockwise."""
WOBBLE = 6.0
SMALL_PATCH = 8
"""In corners. Relaxing a patch this small would shrink it too much."""


def loops(cells: Collection[Cell]) -> Iterator[list[Cell]]:
    """The corners round each patch, in order."""
    sides: dict[Cell, list[Cell]] = {}
    for column, row in cells:
        corners = [(column + x, row + y) for x, y in CORNERS]
        for side, (dx, dy) in enumerate(NEIGHBOURS):
            if (column + dx, row + dy) not in cells:
                sides.setdefault(corners[side], []).append(corners[(side + 1) % 4])
    for start in sides:
        loop, corner = [], start
        while sides[corner]:
            loop.append(corner)
            corner = sides[corner].pop()
        if loop:
            yield loop


def soft_path(loop: list[Cell], random: Random) -> tuple[str, FRect]:
    """An SVG path through the middle of each side, and a box round it."""
    corners: list[Point] = [
        (x * CELL + random.uniform(-WOBBLE, WOBBLE), y * CELL + random.uniform(-WOBBLE, WOBBLE))
        for x, y in loop
    ]
    if len(corners) > SMALL_PATCH:
        corners = _relaxed(corners)
    pairs = list(zip(corners, corners[1:] + corners[:1], strict=True))
    middles = [f"{(a[0] + b[0]) / 2:.1f} {(a[1] + b[1]) / 2:.1f}" for a, b in pairs]
    curves = "".join(f"Q{x:.1f} {y:.1f} {middle}" for (x, y), middle in zip(corners, middles, strict=True))
    box = FRect(corners[0], (0, 0)).unionall([FRect(corner, (0, 0)) for corner in corners])
    return f"M{middles[-1]}{curves}Z", box.inflate(CELL, CELL)


def _relaxed(corners: list[Point]) -> list[Point]:
    """Each corner moves toward its neighbours, which turns a staircase into a curve."""
    threes = zip(corners[-1:] + corners[:-1], corners, corners[1:] + corners[:1], strict=True)
    return [((a[0] + 5 * b[0] + c[0]) / 7, (a[1] + 5 * b[1] + c[1]) / 7) for a, b, c in threes]


def draw_svg(canvas: Canvas, box: FRect, shapes: str) -> None:
    """Draws SVG shapes that are given in the canvas's units, and lie inside `box`."""
    area = canvas.pixels(box)
    view = f'width="{box.w}" height="{box.h}" viewBox="{box.x} {box.y} {box.w} {box.h}"'
    source = f'<svg {view}><g stroke-linejoin="round" stroke-linecap="round">{shapes}</g></svg>'
    canvas.surface.blit(pictures.svg(source, area.w + 1, area.h + 1), area)
