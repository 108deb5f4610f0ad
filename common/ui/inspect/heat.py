"""How the cells of a heat map are shaded."""

from math import cos, inf, pi, sin

import pygame
from pygame import Surface

from common.sim.point import Point
from common.sim.why import Heat
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import PLAYER, TEXT, Colour
from common.ui.inspect.palette import TERM_COLOURS

SHADES = {"square": 6, "hex": 12}
MOST_OPACITY = 78
"""Of 255: what lies in a cell must still show."""
RIM_OPACITY, RIM_EDGE, THINNEST_RIM, RIM_GROWTH = 210, 0.88, 0.05, 0.09
"""The last three are shares of the way from a hex's centre to its edge, which is left to its owner."""
HEX_CORNERS = [(cos(pi / 6 + n * pi / 3) / 3**0.5, sin(pi / 6 + n * pi / 3) / 3**0.5) for n in range(6)]
SQUARE_CORNERS = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]


def shaded_cells(heat: Heat, colour: Colour, canvas: Canvas) -> list[tuple[Point, Surface]]:
    """The centre and the picture of each cell that has any shade."""
    sizes = [abs(value) for value in heat.cells.values() if abs(value) < inf]
    peak = max(sizes, default=0) or 1
    # Shades run from the lowest value, not from 0, or a gentle slope would be one flat colour.
    floor = low if (low := min(heat.cells.values(), default=0)) < peak and low > 0 else 0
    size, is_hex = min(max(heat.size * canvas.scale, 1), 400), heat.shape == "hex"
    shades = SHADES["hex" if is_hex else "square"]
    pictures: dict[int, Surface] = {}
    cells = []
    for centre, value in heat.cells.items():
        if shade := round(shades * (value - floor) / (peak - floor)) if abs(value) <= peak else 0:
            if shade not in pictures:
                pictures[shade] = _picture(shade / shades, colour, size, is_hex)
            cells.append((centre, pictures[shade]))
    return cells


def _picture(share: float, colour: Colour, size: float, is_hex: bool) -> Surface:
    picture = Surface((size + 1, size * 1.2 + 1), pygame.SRCALPHA)
    hue, strength = colour if share > 0 or colour in TERM_COLOURS else PLAYER, abs(share)

    def fill(opacity: float, reach: float = 1) -> None:
        corners = HEX_CORNERS if is_hex else SQUARE_CORNERS
        outline = [((x * reach + 0.5) * size, (y * reach + 0.6) * size) for x, y in corners]
        pygame.draw.polygon(picture, f"{hue}{round(opacity):02x}", outline)

    if is_hex:  # which has a colour and a picture of its own, so a bright rim says what a tint cannot
        glow = strength**1.5  # the top steps matter most, and the eye tells bright shades apart least well
        fill(RIM_OPACITY * (0.1 + 0.9 * glow), RIM_EDGE)
        fill(MOST_OPACITY * glow / 2, RIM_EDGE - THINNEST_RIM - RIM_GROWTH * glow)
    else:
        fill(MOST_OPACITY * strength)
    if share < 0:  # a minus sign, so that colour alone does not tell a penalty
        picture.fill(f"{TEXT}b0", (size * 0.35, size * 0.6 - 1, max(size * 0.3, 2), 2))
    return picture
