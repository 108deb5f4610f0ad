"""The X-ray's marks that follow the state: a turtle's steering."""

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import PLAYER, VIOLET
from common.ui.scene import Layers
from turtle_race.state import State

ARROW_TICKS = 24
"""A velocity's arrow reaches to where it would carry the turtle in this long."""


def draw_marks(world: Canvas, state: State, seat: int, shows: Layers) -> None:
    turtle = state.turtles[seat]
    for layer, (vx, vy), colour in (
        ("Wanted velocity", turtle.wanted, VIOLET),
        ("Velocity", turtle.velocity, PLAYER),
    ):
        if shows(layer, colour) and not turtle.place:
            tip = turtle.x + vx * ARROW_TICKS, turtle.y + vy * ARROW_TICKS
            world.marker([(turtle.x, turtle.y), tip], colour, 2.5, arrow=True)
