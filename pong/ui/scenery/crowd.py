"""The robots in the stands. Each half backs its own paddle."""

from math import sin

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import PLAYER, SEATS, faded
from pong.state import HEIGHT, WIDTH

STAND_HEIGHT = 62
FAN_WIDTH, FAN_GAP, ROW_GAP = 42, 47, 30
FRONT_ROW = -33
FANS = 24
BENCH, DUSK = "#1d1a4c", "#090a22"
JUMP = 9


def _draw_fan(world: Canvas, x: float, y: float, cheering: bool = False) -> None:
    colours = ((PLAYER, SEATS[x > WIDTH / 2]),)
    world.sprite("pong/fan_cheering" if cheering else "pong/fan", x, y, FAN_WIDTH, colours=colours)


def _place(number: float) -> float:
    return WIDTH / 2 + (number - (FANS - 1) / 2) * FAN_GAP


def paint_stands(world: Canvas) -> None:
    """The rows that sit still, in the dusk: behind the front row, and across the court from it."""
    seen = world.visible
    behind = range(FRONT_ROW - ROW_GAP, int(seen.top) - ROW_GAP, -ROW_GAP)
    across = range(int(HEIGHT) + 44, int(seen.bottom) + ROW_GAP, ROW_GAP)
    for y in (*reversed(behind), *across):
        world.panel(FRect(-20, y + 6, WIDTH + 40, ROW_GAP - 4), BENCH, 6)
        stagger = y // ROW_GAP % 2
        for number in range(FANS - stagger):
            _draw_fan(world, _place(number + stagger / 2), y)
    world.fill(seen, faded(DUSK, 0.67))


def draw_front_row(world: Canvas, seconds: float, cheered: int | None) -> None:
    """The fans of the seat `cheered` jump with their arms up, and the rest sway."""
    with world.clipped(FRect(0, -2 * STAND_HEIGHT, WIDTH, 2 * STAND_HEIGHT - 6)):
        for number in range(FANS):
            cheering = cheered == number // (FANS // 2)
            rise = JUMP * abs(sin(9 * seconds + number)) if cheering else 1.5 * sin(2 * seconds + 2 * number)
            _draw_fan(world, _place(number), FRONT_ROW + 4 - rise, cheering)
