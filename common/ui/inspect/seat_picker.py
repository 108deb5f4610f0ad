"""Chooses which AI the X-ray and the Tune panel are about."""

from collections.abc import Callable

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.seat_shapes import draw_seat_shape
from common.ui.draw.theme import SEATS, TEXT, Colour
from common.ui.input.widgets import Widgets
from common.ui.scene import Stage
from common.ui.session.session import Session

ARROWS = 56


def draw_seat_picker(
    widgets: Widgets, session: Session, stage: Stage, rect: FRect, watch: Callable[[int], None] | None = None
) -> None:
    name, colour = stage.names[session.watched], SEATS[session.watched]
    if len(session.thinkers) < 2:
        draw_seat_shape(widgets.canvas, session.watched, rect.x + 10, rect.centery, 13)
        draw_name(widgets.canvas, name, rect.inflate(-22, 0).move(11, 0), colour, centred=False)
        return
    change = watch or (lambda seat: session.look_inside(seat, session.xray))
    widgets.chooser(rect, "watched", session.thinkers, session.watched, "", change)
    draw_seat_shape(widgets.canvas, session.watched, rect.x + 34, rect.centery, 13)
    draw_name(widgets.canvas, name, rect.inflate(-ARROWS - 14, 0).move(7, 0), TEXT)


def draw_name(canvas: Canvas, name: str, rect: FRect, colour: Colour, centred: bool = True) -> None:
    """A long name gets smaller type, and then a second line."""
    size = next((size for size in (14, 13) if canvas.measure(name, size, "bold") <= rect.w), 12)
    first, *rest = canvas.wrapped(name, rect.w, size, "bold") or ("",)
    lines = [first, " ".join(rest)] if rest else [first]
    for number, line in enumerate(lines):
        x, y = rect.centerx if centred else rect.x, rect.centery + 12 * number - 7 * bool(rest)
        canvas.text(line, x, y, size, colour, "bold", "centre" if centred else "left", rect.w)
