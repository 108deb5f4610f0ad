"""Sprites cut to size once, so that a frame is one sort and one batch of blits."""

from collections.abc import Iterable
from operator import itemgetter
from typing import TypeAlias

from pygame import BLEND_RGB_ADD, BLEND_RGBA_MULT, FRect, Surface

from common.sim.point import Point
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.pictures import Recolouring
from common.ui.draw.theme import ACCENT, DANGER, GOOD, Colour

INK = "#2a2140"
"""The outline of every sprite."""
FLASH = (104, 72, 60)
"""Mild, since a troll under fire flashes almost all the time."""
BAR_STEPS = 16

Cutout: TypeAlias = tuple[Surface, int, int]
"""A picture with no empty margin, and the pixels from its anchor to its top left corner."""
Placed: TypeAlias = tuple[float, Surface, Point]
"""How near the viewer it stands, the picture, and its pixel."""


@pictures.CACHE.keeps(512)
def cutout(
    name: str,
    pixels: int,
    foot: float = 0.5,
    swaps: Recolouring = (),
    angle: int = 0,
    flip: bool = False,
    opacity: int = 255,
    flash: bool = False,
) -> Cutout:
    """`pixels` is the width of the whole drawing, and `foot` is how far down it the anchor lies."""
    picture = pictures.art(f"castle_siege/{name}", pixels, swaps, angle, flip)
    used = picture.get_bounding_rect()
    cut = picture.subsurface(used).copy()
    if flash:
        cut.fill(FLASH, special_flags=BLEND_RGB_ADD)
    if opacity < 255:
        cut.fill((255, 255, 255, opacity), special_flags=BLEND_RGBA_MULT)
    return cut, used.x - picture.width // 2, used.y - round(picture.height * foot)


def bent(**joints: int) -> Recolouring:
    """Turns named parts of a drawing: each is an SVG group with an id and a rotation of 0."""
    groups = {f'id="{joint}" transform="rotate(': degrees for joint, degrees in joints.items()}
    return tuple((f"{group}0", f"{group}{degrees}") for group, degrees in groups.items())


def place(world: Canvas, picture: Cutout, x: float, y: float, depth: float | None = None) -> Placed:
    surface, dx, dy = picture
    pixel = world.x + x * world.scale + dx, world.y + y * world.scale + dy
    return y if depth is None else depth, surface, pixel


def put(world: Canvas, picture: Cutout, x: float, y: float) -> None:
    world.surface.blit(*place(world, picture, x, y)[1:])


def put_all(world: Canvas, placed: Iterable[Placed]) -> None:
    """The farthest first."""
    world.surface.fblits([each[1:] for each in sorted(placed, key=itemgetter(0))])


def icon(canvas: Canvas, name: str, x: float, y: float, width: float, opacity: float = 1) -> None:
    canvas.sprite(f"castle_siege/{name}", x, y, width, opacity=opacity)


def health_colour(share: float) -> Colour:
    return GOOD if share > 0.5 else ACCENT if share > 0.25 else DANGER


@pictures.CACHE.keeps(128)
def health_bar(width: float, scale: float, steps: int) -> Cutout:
    """`steps` of `BAR_STEPS` are full."""
    edge, share = max(round(scale), 1), steps / BAR_STEPS
    bar = Surface((round(width * scale) + 2 * edge, round((3 + width / 30) * scale) + 2 * edge))
    bar.fill(INK)
    inside = FRect(bar.get_rect()).inflate(-2 * edge, -2 * edge)
    bar.fill(health_colour(share), inside.move_to(w=max(inside.w * share, 2 * edge)))
    return bar, -bar.width // 2, -bar.height
