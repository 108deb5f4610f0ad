"""The neon court: everything that never moves."""

from itertools import product
from random import Random

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import SEATS, faded
from pong.state import HEIGHT, WIDTH
from pong.ui.scenery.crowd import paint_stands

COURT = FRect(0, 0, WIDTH, HEIGHT)
NIGHT, GROUT, BEVEL, NEON = "#090a22", "#0d0b2c", "#282462", "#b48cff"
TILES = ("#161340", "#181545", "#1b174c")
TILE = 56


def paint_court(world: Canvas) -> None:
    world.fill(world.visible, NIGHT)
    paint_stands(world)
    world.panel(COURT, GROUT, 14)
    random = Random(0)
    for x, y in product(range(0, int(WIDTH), TILE), range(0, int(HEIGHT), TILE)):
        tile = FRect(x + 1.5, y + 1.5, TILE - 3, TILE - 3)
        world.panel(tile, BEVEL, 7)
        world.panel(tile.move_to(y=tile.y + 1.5, h=tile.h - 1.5), random.choice(TILES), 7)
    for seat, edge in enumerate((0, WIDTH)):
        world.glow(edge, HEIGHT / 2, 440, faded(SEATS[seat], 0.47))
        with world.clipped(COURT):
            world.disc(edge, HEIGHT / 2, 168, None, faded(SEATS[seat], 0.33), 3)
    for y in range(14, int(HEIGHT), 35):
        world.panel(FRect(WIDTH / 2 - 2, y - 6, 4, 19), faded(NEON, 0.53), 2)
    world.disc(WIDTH / 2, HEIGHT / 2, 84, GROUT, faded(NEON, 0.53), 3)
    world.disc(WIDTH / 2, HEIGHT / 2, 70, None, faded(NEON, 0.2), 2)
    for thickness, opacity in ((24, 0.07), (12, 0.2), (4, 1)):
        tube = COURT.inflate(4 + thickness, 4 + thickness)
        world.panel(tube, None, 16 + thickness / 2, faded(NEON, opacity), thickness)
    for seat, goal in enumerate((-2, WIDTH + 2)):
        for thickness, colour in ((20, faded(SEATS[seat], 0.2)), (7, SEATS[seat]), (2, "#ffffff")):
            world.panel(FRect(goal - thickness / 2, 22, thickness, HEIGHT - 44), colour, 10)
