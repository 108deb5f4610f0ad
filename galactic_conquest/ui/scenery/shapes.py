"""The shapes that hexes and empires are drawn with. Each empire has its own emblem, ship and border."""

from functools import cache
from math import cos, pi, sin

from pygame import Surface

from common.sim.point import Point
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import NAVY, PLAYER, SEATS, Colour
from galactic_conquest.galaxy import HEX_HEIGHT

ART = "galactic_conquest/"
SIDE = HEX_HEIGHT / 2
SHAPE_BOX = 80
"""The side of the square that a draw_shapes is drawn in, in world units."""
BORDER_DASHES = ("none", "9 5", "0.1 5.2", "13 5 0.1 5")


def _corner(number: int, size: float = 1) -> str:
    """Side `n` lies between corners `n` and `n + 1`, and faces `galaxy.DIRECTIONS[n]`."""
    angle = pi / 6 - number * pi / 3
    return f"{size * SIDE * cos(angle):.2f},{size * SIDE * sin(angle):.2f}"


@cache
def hexagon(
    fill: Colour,
    opacity: float,
    edge: Colour = "none",
    width: float = 2,
    size: float = 0.93,
    dash: str = "none",
) -> str:
    corners = " ".join(_corner(number, size) for number in range(6))
    return (
        f'<polygon points="{corners}" fill="{fill}" fill-opacity="{opacity}" stroke="{edge}" '
        f'stroke-width="{width}" stroke-dasharray="{dash}"/>'
    )


@cache
def border(seat: int, side: int) -> str:
    """One side of a frontier: a line just inside the hex, with a glow that fades inward."""
    colour = SEATS[seat]
    glow = "".join(
        f'<polygon points="{_corner(0)} {_corner(1)} {_corner(1, depth)} {_corner(0, depth)}" '
        f'fill="{colour}" fill-opacity="0.075"/>'
        for depth in (0.66, 0.72, 0.78, 0.83, 0.87, 0.91)
    )
    x, reach = SIDE * cos(pi / 6) - 1.6, SIDE / 2 - 0.2
    line = f'<path d="M{x} {-reach}V{reach}" stroke-dasharray="{BORDER_DASHES[seat]}"'
    tube = f'{line} stroke="{colour}" stroke-width="3"/>'
    core = f'{line} stroke="#ffffff" stroke-width="0.9" opacity="0.7"/>'
    return f'<g transform="rotate({-60 * side})">{glow}{tube}{core}</g>'


def hatching(colour: Colour) -> str:
    """Level lines that fill a hex, and carry on into the hex beside it."""
    half_width, pitch = SIDE * cos(pi / 6), SIDE * 1.5 / 8
    rows = [(y, half_width * min(2 - 2 * abs(y) / SIDE, 1)) for y in (pitch * row for row in range(-5, 6))]
    path = "".join(f"M{-reach:.2f} {y:.2f}H{reach:.2f}" for y, reach in rows)
    return f'<path d="{path}" stroke="{colour}" stroke-width="1.2" stroke-linecap="butt" opacity="0.1"/>'


@cache
def brackets(colour: Colour) -> str:
    """The cursor: a mark at each corner."""
    paths = "".join(
        f'<path d="M{SIDE * 0.22} {-SIDE * 0.873}L0 {-SIDE}L{-SIDE * 0.22} {-SIDE * 0.873}" '
        f'transform="rotate({60 * number})"/>'
        for number in range(6)
    )
    return "".join(
        f'<g fill="none" stroke="{ink}" stroke-width="{width}">{paths}</g>'
        for ink, width in ((NAVY, 5.5), (colour, 3))
    )


def draw_shapes(world: Canvas, shape: str, at: Point) -> None:
    """Draws SVG shapes, given around (0, 0) in world units, centred on a point."""
    pixels = 2 * round(SHAPE_BOX * world.scale / 2)

    def make() -> Surface:
        place = f"translate({pixels / 2} {pixels / 2}) scale({world.scale})"
        group = f'<g transform="{place}" stroke-linejoin="round" stroke-linecap="round">{shape}</g>'
        return pictures.svg(f'<svg width="{pixels}" height="{pixels}">{group}</svg>', pixels, pixels)

    world.put(pictures.CACHE.get((shape, world.scale), make), *at)


def in_colours(
    canvas: Canvas, name: str, seat: int, at: Point, width: float, angle: float = 0, opacity: float = 1
) -> None:
    canvas.sprite(ART + name, *at, width, angle=angle, colours=((PLAYER, SEATS[seat]),), opacity=opacity)


def draw_emblem(canvas: Canvas, seat: int, at: Point, width: float, opacity: float = 1) -> None:
    in_colours(canvas, f"emblem_{seat}", seat, at, width, opacity=opacity)


def draw_ship(world: Canvas, seat: int, at: Point, strength: int, angle: float = -45) -> None:
    """A larger fleet has a larger ship."""
    width = 20 if strength < 2 else 27 if strength < 5 else 33 if strength < 12 else 39
    in_colours(world, f"ship_{seat}", seat, at, width, angle)


def draw_strength(world: Canvas, seat: int, at: Point, strength: int) -> None:
    """The number on its empire's emblem. It grows with the map, but never shrinks below legible."""
    unit = (world.ink or world.scale) / world.scale
    size = max(round((11 if strength < 2 else 13.5) / unit), 12 if strength < 2 else 13)
    width = (size * (2.1 if strength > 9 else 1.5) + 1) * unit
    draw_emblem(world, seat, at, width)
    world.text(str(strength), *at, size, NAVY, "title", "centre")
