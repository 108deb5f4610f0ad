"""Each seat has a shape as well as a colour, so that nothing is told by colour alone."""

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import SEATS, Colour


def draw_seat_shape(canvas: Canvas, seat: int, x: float, y: float, size: float, colour: Colour = "") -> None:
    """A disc, a diamond, a square or a triangle."""
    canvas.sprite(f"icons/seat_{seat}", x, y, size, colours=(("#ffffff", colour or SEATS[seat]),))
