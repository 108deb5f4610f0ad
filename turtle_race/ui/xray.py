"""The X-ray's marks that follow the state, and what can be clicked to be explained."""

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import PLAYER, VIOLET
from common.ui.scene import Creature, Layers
from turtle_race.rules.ghost import is_ghost
from turtle_race.rules.gulls import DIVE_STARTS, GULL_NOTICE, STALK_STARTS
from turtle_race.state import GULL_REACH, State

NEAR = 300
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


def creatures(state: State, names: list[str]) -> list[Creature]:
    found = []
    for turtle, name in zip(state.turtles, names, strict=True):
        at = turtle.x, turtle.y
        if is_ghost(state, turtle.seat):
            line = "It has no mind: it repeats an earlier run, and touches nothing."
            found.append(Creature(seat=None, key="ghost", name=name, at=at, radius=30, line=line))
        else:
            found.append(Creature(seat=turtle.seat, name=name, at=at, radius=30))
    for gull in state.gulls:
        if any(abs(gull.y - turtle.y) < NEAR for turtle in state.turtles):
            line = f"It circles until a turtle is {GULL_NOTICE} ticks away."
            if gull.swoop:
                line = "A turtle came near, so it slides toward the nearest one and strikes its red ring."
            found.append(_bird(f"gull {gull.y:.0f}", "Gull", gull.x, gull.y, line))
    if (hunter := state.hunter) and hunter.clock >= STALK_STARTS:
        line = f"It hunts {names[hunter.prey]}, who was leading, and aims at where that turtle will be."
        if hunter.clock >= DIVE_STARTS:
            line = "It has chosen its spot and cannot turn, so this is the moment to swerve."
        found.append(_bird("hunter", "The great gull", hunter.x, hunter.y, line))
    return found


def _bird(key: str, name: str, x: float, y: float, line: str) -> Creature:
    return Creature(seat=None, key=key, name=name, at=(x, y), radius=1.5 * GULL_REACH, line=line)
