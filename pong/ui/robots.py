"""The faces behind the paddles. A rival has its own; everyone else is a pilot in the seat's colour."""

from typing import Literal, TypeAlias

from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import PLAYER, SEATS
from pong import RIVALS

Mood: TypeAlias = Literal["watching", "glad", "sad", "alarmed"]
EYES = {
    "watching": "pong/eyes",
    "glad": "pong/eyes_glad",
    "sad": "pong/eyes_sad",
    "alarmed": "pong/eyes_alarmed",
}
WITH_HAT = 64 / 48
"""How much wider a rival's drawing is than its head."""


def draw_face(
    canvas: Canvas,
    brain: str,
    at: Point,
    size: float,
    mood: Mood = "watching",
    *,
    seat: int = 0,
    gaze: Point = (0, 0),
    is_twin: bool = False,
) -> None:
    """It faces the court from that seat."""
    (x, y), flip = at, seat == 1
    if brain in RIVALS:
        name = "twins_second" if is_twin else brain
        canvas.sprite(f"pong/rivals/{name}", x, y, size * WITH_HAT, flip=flip)
    else:
        canvas.sprite("pong/pilot", x, y, size, flip=flip, colours=((PLAYER, SEATS[seat]),))
    dx, dy = gaze if mood == "watching" else (0, 0)
    canvas.sprite(EYES[mood], x + dx, y + dy, size, flip=flip)
