"""Turtles, gulls, and the things on the track."""

from collections.abc import Hashable
from math import atan2, cos, degrees, pi, sin, tau

from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.pictures import Recolouring
from common.ui.draw.theme import DANGER, NAVY, PLAYER, SEATS
from turtle_race.movement import DAZED_TICKS, JUMP_TICKS, SAFE_TICKS, TIRED, is_sprinting
from turtle_race.rivals import RIVALS
from turtle_race.rules import gulls
from turtle_race.state import GULL_REACH, HAZARD_REACH, Gull, Hunter, State, Thing, Turtle
from turtle_race.tracks.rhythms import erupts_in, tumble
from turtle_race.tracks.shape import things_between

TURTLE_WIDTH = 60
GULL_WIDTH = 80
HUNTER_WIDTH = 124
THING_WIDTHS = {"egg": 28, "golden egg": 34, "berry": 31, "crate": 38, "rock": 44, "seaweed": 46, "ramp": 58}
CYCLE = (0, 1, 2, 1)
"""The order of the three pictures of a stroke or a wingbeat."""
STRIDE = 13
"""The px that a turtle covers in each picture."""
SHADOW = "#1c143038"
VENT_WARNING = 45
GHOSTLY = 0.45


def shell_of(seat: int) -> Recolouring:
    return ((PLAYER, SEATS[seat]),)


def draw_portrait(canvas: Canvas, seat: int, name: str, x: float, y: float, width: float) -> None:
    canvas.sprite("turtle_race/turtle_1", x, y, width, colours=shell_of(seat))
    _dress(canvas, name, x, y, width)


def _dress(canvas: Canvas, name: str, x: float, y: float, width: float, angle: float = 0) -> None:
    """Each named rival wears something of its own."""
    if (rival := name.partition(" ")[0].lower()) in RIVALS:
        canvas.sprite(f"turtle_race/rival_{rival}", x, y, width, angle=angle)


def draw_things(world: Canvas, state: State, tick: float, time: float) -> None:
    """`tick` may lie between two ticks."""
    seen = world.visible
    for fork in state.forks:
        if seen.top - 40 < fork.bottom < seen.bottom + 40:
            world.sprite("turtle_race/signpost", fork.routes[0].lane[1] + 30, fork.bottom - 20, 60)
    for thing in things_between(state.things, seen.top - 30, seen.bottom + 60):
        name = f"turtle_race/{thing.kind.replace(' ', '_')}"
        if thing.kind == "tumbleweed":
            x, _ = tumble(thing, tick)
            world.disc(x + 4, thing.y + 8, 20, SHADOW)
            world.sprite(name, x, thing.y - 6 * abs(sin(x / 22)), 52, angle=x // 5 * 15)
        elif thing.kind == "vent":
            _draw_vent(world, thing, tick, time)
        elif thing.kind in ("rock", "ramp", "seaweed"):
            world.sprite(name, thing.x, thing.y, THING_WIDTHS[thing.kind] + thing.id % 3 * 2)
        else:
            if thing.kind == "golden egg":
                world.glow(thing.x, thing.y, 38, "#ffe45c")
            world.sprite(name, thing.x, thing.y, THING_WIDTHS[thing.kind], angle=8 * sin(time * 4 + thing.id))
    for coconut in state.coconuts:
        world.sprite("turtle_race/coconut", coconut.x, coconut.y, 30, angle=coconut.ticks_left % 12 * 30)


def _draw_vent(world: Canvas, vent: Thing, tick: float, time: float) -> None:
    world.sprite("turtle_race/vent", vent.x, vent.y, 62)
    wait = erupts_in(vent, tick)
    if wait <= 0:
        world.glow(vent.x, vent.y, 50, "#ff8a2c")
        world.sprite(
            "turtle_race/flame", vent.x, vent.y - 14, 62 + 3 * (int(time * 14) % 3), flip=time % 0.3 < 0.15
        )
    elif wait < VENT_WARNING:
        _draw_ring(world, (vent.x, vent.y), HAZARD_REACH, 1 - wait / VENT_WARNING)


def draw_ghost(world: Canvas, seat: int, x: float, y: float) -> None:
    picture = f"turtle_race/turtle_{CYCLE[int(y / STRIDE) % 4]}"
    world.sprite(picture, x, y, TURTLE_WIDTH, colours=shell_of(seat), opacity=GHOSTLY)


def draw_turtle(world: Canvas, turtle: Turtle, name: str, at: Point, time: float, calm: bool) -> None:
    (x, y), shell = at, shell_of(turtle.seat)
    if not turtle.lives:
        world.disc(x + 3, y + 7, 17, SHADOW)
        world.sprite("turtle_race/turtle_shell", x, y, TURTLE_WIDTH, angle=10 * sin(time * 9), colours=shell)
        return
    vx, vy = turtle.velocity
    height = round(5 * sin(pi * turtle.airborne / JUMP_TICKS)) / 5  # in steps, since each size is cached
    picture = "leap" if turtle.airborne else CYCLE[int(time * 8 if turtle.place else y / STRIDE) % 4]
    dazed = turtle.safe > SAFE_TICKS - DAZED_TICKS
    angle = 30 * sin(turtle.safe / 2) if dazed else 0.55 * degrees(atan2(vx, 0.5 - vy))
    width = TURTLE_WIDTH * (1 + 0.4 * height)
    if turtle.dash:
        world.sprite("turtle_race/flame", x - vx * 4, y + 36, 30 + 3 * (turtle.dash % 3), angle=180)
    elif is_sprinting(turtle) and not turtle.place and not dazed:
        world.sprite("turtle_race/wind", x - vx * 3, y + 22 + time * 90 % 12, 50, angle=angle)
    if turtle.drafting:
        world.sprite("turtle_race/wind", x, y - 44 + time * 120 % 20, 44)
    world.disc(x + 3 + 12 * height, y + 7 + 16 * height, 17, SHADOW)
    world.sprite(
        f"turtle_race/turtle_{picture}",
        x,
        y - 8 * height,
        width,
        angle=angle,
        colours=shell,
        opacity=0.55 if turtle.safe and (calm or turtle.safe % 16 < 8) and not dazed else 1,
        flash=not calm and turtle.safe > SAFE_TICKS - 6,
        actor=("turtle", turtle.seat),
    )
    _dress(world, name, x, y - 8 * height, width, angle)
    if turtle.shield > 60 or turtle.shield % 12 > 4:
        world.disc(x, y - 8 * height, 32, "#9df3ff40", "#1c9cd8", 2.5)
    if turtle.item:
        world.sprite(f"turtle_race/{turtle.item}", x + 19, y + 16, 20)
    if dazed:
        for star in range(3):
            turn = time * 9 + star * tau / 3
            world.sprite("turtle_race/star", x + 17 * cos(turn), y - 24 + 7 * sin(turn), 12)
    elif turtle.energy < TIRED and not turtle.place:
        drip = time * 22 % 12
        for side in (-1, 1):
            world.sprite("turtle_race/sweat", x + side * (12 + drip), y - 29 + drip * drip / 16, 10)


def _draw_ring(world: Canvas, at: Point, radius: float, filled: float) -> None:
    """Ground that is about to hurt. The ring fills as the moment comes."""
    world.disc(*at, radius, "#ff305028", "#e02848", 2.5)
    world.disc(*at, 2 * round(radius * min(filled, 1) / 2), "#ff305050")


def draw_warning(world: Canvas, gull: Gull) -> None:
    if 0 < gull.swoop < gulls.STRIKE_ENDS:
        _draw_ring(world, (gull.x, gull.y), GULL_REACH, gull.swoop / gulls.WARNING_TICKS)


def draw_gull(world: Canvas, gull: Gull, time: float) -> None:
    """It circles high over its spot, drops on it, pecks, and climbs again."""
    climbed = (gull.swoop - gulls.STRIKE_ENDS) / (gulls.SWOOP_ENDS - gulls.STRIKE_ENDS)
    height = min(climbed, 1) if climbed > 0 else 1 - min(gull.swoop / gulls.WARNING_TICKS, 1) ** 3
    _draw_bird(world, ("gull", gull.y), (gull.x, gull.y), height, GULL_WIDTH, 16 if gull.swoop else 7, time)
    if 0 < gull.swoop < gulls.WARNING_TICKS:
        world.tag("!", gull.x, gull.y + GULL_REACH, DANGER, NAVY, 16)


def draw_hunter(world: Canvas, hunter: Hunter, time: float) -> None:
    """Its ring is hollow while it follows its prey, and fills once it dives."""
    if hunter.clock < gulls.STALK_STARTS:
        return
    dived = max(0.0, (hunter.clock - gulls.DIVE_STARTS) / (gulls.HUNT_STRIKES - gulls.DIVE_STARTS))
    arriving = max(0, gulls.STALK_STARTS + 20 - hunter.clock)
    _draw_ring(world, (hunter.x, hunter.y), GULL_REACH, dived)
    over = hunter.x, hunter.y - arriving**2
    _draw_bird(world, "hunter", over, 1 - min(dived, 1) ** 3, HUNTER_WIDTH, 10, time)
    world.tag("Swerve!" if dived else "Wait…", hunter.x, hunter.y + GULL_REACH + 6, DANGER, NAVY, 14)


def _draw_bird(
    world: Canvas, who: Hashable, over: Point, height: float, width: float, beats: int, time: float
) -> None:
    turn = time * 2.6 + over[0] / 60
    x, y = over[0] + 14 * height * cos(turn), over[1] + 8 * height * sin(turn)
    world.sprite("turtle_race/gull_shadow", x + 4, y + 6, width * 0.9)
    world.sprite(
        f"turtle_race/gull_{CYCLE[int(time * beats) % 4]}",
        x - 12 * height,
        y - 34 * height + (0 if height else 3 * sin(time * 22)),
        width * (1 + round(3 * height) / 12),
        angle=12 * height * sin(turn),
        actor=who,
    )
