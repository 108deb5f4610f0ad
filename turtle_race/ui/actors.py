"""Turtles, gulls, and the things on the track."""

from math import atan2, cos, degrees, pi, sin, tau

from common.ui.draw.canvas import Canvas
from common.ui.draw.pictures import Recolouring
from common.ui.draw.theme import DANGER, NAVY, PLAYER, SEATS
from turtle_race.contact import STRIKE_ENDS, WARNING_TICKS, things_between
from turtle_race.movement import DAZED_TICKS, JUMP_TICKS, SAFE_TICKS, TIRED, is_sprinting
from turtle_race.state import GULL_REACH, Gull, State, Turtle

TURTLE_WIDTH = 64
GULL_WIDTH = 80
THING_WIDTHS = {"egg": 28, "golden egg": 34, "berry": 31, "rock": 44}
CYCLE = (0, 1, 2, 1)
"""The order of the three pictures of a stroke or a wingbeat."""
STRIDE = 13
"""The px that a turtle covers in each picture."""
SHADOW = "#1c143038"


def shell_of(seat: int) -> Recolouring:
    return ((PLAYER, SEATS[seat]),)


def draw_things(world: Canvas, state: State, time: float) -> None:
    seen = world.visible
    for thing in things_between(state.things, seen.top - 30, seen.bottom + 30):
        name, width = f"turtle_race/{thing.kind.replace(' ', '_')}", THING_WIDTHS[thing.kind]
        if thing.kind == "rock":
            world.sprite(name, thing.x, thing.y, width + thing.id % 3 * 2)
            continue
        if thing.kind == "golden egg":
            world.glow(thing.x, thing.y, 38, "#ffe45c")
        world.sprite(name, thing.x, thing.y, width, angle=8 * sin(time * 4 + thing.id))


def draw_turtle(world: Canvas, turtle: Turtle, x: float, y: float, time: float, calm: bool) -> None:
    shell = shell_of(turtle.seat)
    if not turtle.lives:
        world.disc(x + 3, y + 7, 17, SHADOW)
        world.sprite("turtle_race/turtle_out", x, y, TURTLE_WIDTH, angle=14 * sin(time * 5), colours=shell)
        return
    vx, vy = turtle.velocity
    angle = 0.55 * degrees(atan2(vx, 0.5 - vy))
    height = round(5 * sin(pi * turtle.airborne / JUMP_TICKS)) / 5  # in steps, since each size is cached
    picture = "leap" if turtle.airborne else CYCLE[int(time * 8 if turtle.place else y / STRIDE) % 4]
    dazed = turtle.safe > SAFE_TICKS - DAZED_TICKS
    if is_sprinting(turtle) and not turtle.place and not dazed:
        world.sprite("turtle_race/wind", x - vx * 3, y + 22 + time * 90 % 12, 50, angle=angle)
    world.disc(x + 3 + 12 * height, y + 7 + 16 * height, 17, SHADOW)
    world.sprite(
        f"turtle_race/turtle_{picture}",
        x,
        y - 8 * height,
        TURTLE_WIDTH * (1 + 0.4 * height),
        angle=30 * sin(turtle.safe / 2) if dazed else angle,
        colours=shell,
        opacity=0.55 if turtle.safe and (calm or turtle.safe % 16 < 8) and not dazed else 1,
        flash=not calm and turtle.safe > SAFE_TICKS - 6,
    )
    if dazed:
        for star in range(3):
            turn = time * 9 + star * tau / 3
            world.sprite("turtle_race/star", x + 17 * cos(turn), y - 24 + 7 * sin(turn), 12)
    elif turtle.energy < TIRED and not turtle.place:
        drip = time * 22 % 12
        for side in (-1, 1):
            world.sprite("turtle_race/sweat", x + side * (12 + drip), y - 29 + drip * drip / 16, 10)


def draw_warning(world: Canvas, gull: Gull) -> None:
    """The ground that the gull will strike. The ring fills as the strike comes."""
    if 0 < gull.swoop < STRIKE_ENDS:
        filled = min(gull.swoop / WARNING_TICKS, 1)
        world.disc(gull.x, gull.y, GULL_REACH, "#ff305028", "#e02848", 2.5)
        world.disc(gull.x, gull.y, 2 * round(GULL_REACH * filled / 2), "#ff305050")


def draw_gull(world: Canvas, gull: Gull, time: float) -> None:
    """It circles high over its spot, drops on it, pecks, and then flies off the side."""
    gone = max(gull.swoop - STRIKE_ENDS, 0)
    height = min(gone / 20, 1) if gone else 1 - min(gull.swoop / WARNING_TICKS, 1) ** 3
    turn, away = time * 2.6 + gull.y, 1 if int(gull.y / 10) % 3 else -1
    x, y = gull.x + 14 * height * cos(turn) + away * 0.4 * gone**2, gull.y + 8 * height * sin(turn)
    world.sprite("turtle_race/gull_shadow", x + 4, y + 6, GULL_WIDTH * 0.9)
    world.sprite(
        f"turtle_race/gull_{CYCLE[int(time * (16 if gull.swoop else 7)) % 4]}",
        x - 12 * height,
        y - 34 * height + (0 if height else 3 * sin(time * 22)),
        GULL_WIDTH * (1 + round(3 * height) / 12),
        angle=-away * min(gone * 10, 70) if gone else 12 * height * sin(turn),
    )
    if 0 < gull.swoop < WARNING_TICKS:
        world.tag("!", gull.x, gull.y + GULL_REACH, DANGER, NAVY, 16)
