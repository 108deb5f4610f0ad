"""A row of stars, of which the earned ones are filled."""

from common.files.saves import MOST_STARS
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, MUTED


def draw_star(canvas: Canvas, x: float, y: float, size: float, earned: bool) -> None:
    picture, colour = ("icons/star", ACCENT) if earned else ("icons/star_outline", MUTED)
    canvas.sprite(picture, x, y, size, colours=(("#ffffff", colour),))


def draw_stars(canvas: Canvas, right: float, y: float, size: float, earned: int) -> None:
    for number in range(MOST_STARS):
        x = right - size / 2 - (MOST_STARS - 1 - number) * (size + 3)
        draw_star(canvas, x, y, size, earned=number < earned)
