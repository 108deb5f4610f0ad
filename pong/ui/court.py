"""The neon court: everything that never moves."""

from pygame import FRect

from common.ui.canvas import Canvas
from common.ui.theme import SEATS, faded
from pong.state import HEIGHT, WIDTH

COURT = FRect(0, 0, WIDTH, HEIGHT)
NIGHT, FLOOR, GRID, NEON = "#090a22", "#14113a", "#23205a", "#b48cff"
GRID_STEP = 56


def paint_court(world: Canvas) -> None:
    world.fill(world.visible, NIGHT)
    world.panel(COURT, FLOOR, 14)
    for x in range(GRID_STEP, int(WIDTH), GRID_STEP):
        world.fill(FRect(x - 0.75, 0, 1.5, HEIGHT), GRID)
    for y in range(GRID_STEP, int(HEIGHT), GRID_STEP):
        world.fill(FRect(0, y - 0.75, WIDTH, 1.5), GRID)
    for seat, edge in enumerate((0, WIDTH)):
        world.glow(edge, HEIGHT / 2, 440, faded(SEATS[seat], 0.47))
        with world.clipped(COURT):
            world.disc(edge, HEIGHT / 2, 168, None, faded(SEATS[seat], 0.33), 3)
    for y in range(14, int(HEIGHT), 35):
        world.panel(FRect(WIDTH / 2 - 2, y - 6, 4, 19), faded(NEON, 0.53), 2)
    world.disc(WIDTH / 2, HEIGHT / 2, 84, FLOOR, faded(NEON, 0.53), 3)
    world.disc(WIDTH / 2, HEIGHT / 2, 70, None, faded(NEON, 0.2), 2)
    for thickness, opacity in ((24, 0.07), (12, 0.2), (4, 1)):
        tube = COURT.inflate(4 + thickness, 4 + thickness)
        world.panel(tube, None, 16 + thickness / 2, faded(NEON, opacity), thickness)
    for seat, goal in enumerate((-2, WIDTH + 2)):
        for thickness, colour in ((20, faded(SEATS[seat], 0.2)), (7, SEATS[seat]), (2, "#ffffff")):
            world.panel(FRect(goal - thickness / 2, 22, thickness, HEIGHT - 44), colour, 10)
