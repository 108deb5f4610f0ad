"""The neon court: everything that never moves."""

from itertools import product
from random import Random

from msgspec import Struct
from pygame import Color, FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import SEATS, Colour, faded
from pong.state import HEIGHT, WIDTH
from pong.ui.scenery.crowd import paint_stands

COURT = FRect(0, 0, WIDTH, HEIGHT)
NIGHT, NEON = "#090a22", "#b48cff"


class Decor(Struct, frozen=True):
    """What makes one court look unlike another."""

    neon: Colour = NEON
    floor: Colour = "#181545"
    tile: tuple[int, int] = (56, 56)
    """Its width and height."""
    chequered: bool = False
    staggered: bool = False
    """Laid like bricks or boards."""


PLAIN_DECOR = Decor()


def _shade(colour: Colour, brightness: float) -> Colour:
    red, green, blue, _ = Color(colour)
    return "#" + "".join(f"{min(round(part * brightness), 255):02x}" for part in (red, green, blue))


def _paint_floor(world: Canvas, decor: Decor) -> None:
    random, (width, height) = Random(0), decor.tile
    with world.clipped(COURT):
        for column, row in product(range(-1, int(WIDTH) // width + 1), range(int(HEIGHT) // height + 1)):
            x = width * (column + 0.5 * decor.staggered * (row % 2))
            tile = FRect(x + 1.5, height * row + 1.5, width - 3, height - 3)
            brightness = random.choice((0.93, 1, 1.1)) * (
                1.3 if decor.chequered and (column + row) % 2 else 1
            )
            world.panel(tile, _shade(decor.floor, 1.5), 7)
            world.panel(tile.move_to(y=tile.y + 1.5, h=tile.h - 1.5), _shade(decor.floor, brightness), 7)


def paint_court(world: Canvas, decor: Decor = PLAIN_DECOR) -> None:
    neon, grout = decor.neon, _shade(decor.floor, 0.58)
    world.fill(world.visible, NIGHT)
    paint_stands(world)
    world.panel(COURT, grout, 14)
    _paint_floor(world, decor)
    for seat, edge in enumerate((0, WIDTH)):
        world.glow(edge, HEIGHT / 2, 440, faded(SEATS[seat], 0.47))
        with world.clipped(COURT):
            world.disc(edge, HEIGHT / 2, 168, None, faded(SEATS[seat], 0.33), 3)
    for y in range(14, int(HEIGHT), 35):
        world.panel(FRect(WIDTH / 2 - 2, y - 6, 4, 19), faded(neon, 0.53), 2)
    world.disc(WIDTH / 2, HEIGHT / 2, 84, grout, faded(neon, 0.53), 3)
    world.disc(WIDTH / 2, HEIGHT / 2, 70, None, faded(neon, 0.2), 2)
    for thickness, opacity in ((24, 0.07), (12, 0.2), (4, 1)):
        tube = COURT.inflate(4 + thickness, 4 + thickness)
        world.panel(tube, None, 16 + thickness / 2, faded(neon, opacity), thickness)
    for seat, goal in enumerate((-2, WIDTH + 2)):
        for thickness, colour in ((20, faded(SEATS[seat], 0.2)), (7, SEATS[seat]), (2, "#ffffff")):
            world.panel(FRect(goal - thickness / 2, 22, thickness, HEIGHT - 44), colour, 10)
