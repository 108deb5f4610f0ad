"""The track and everything on it.

Lengths are in px and speeds in px a tick. x runs from 0 at the left rope to `WIDTH` at the right one,
and y grows downward: it is the distance still to run, and the finish line is at 0.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Struct

from common.sim.params import Limits, Options, Param

WIDTH = 400.0
MIDDLE = WIDTH / 2
TURTLE_RADIUS = 15.0
PICKUP_REACH = 25.0
ROCK_REACH = 25.0
GULL_REACH = 30.0
"""Each reach is from centre to centre."""
FULL_ENERGY = 100.0
BRAKE, CRUISE, SPRINT = 0.6, 1.0, 1.3
"""Paces, as multiples of the usual speed."""

Kind: TypeAlias = Literal["egg", "golden egg", "berry", "rock"]
Surface: TypeAlias = Literal["road", "sand", "mud"]


class RaceOptions(Options, frozen=True, kw_only=True):
    lives: Annotated[int, Param("The hits that put a turtle out of the race.", low=1, high=9)] = 3
    speed: Annotated[
        float, Param("The speed of a fresh turtle on sand.", low=1.5, high=3, unit="px a tick")
    ] = 2.1
    drain: Annotated[
        float, Param("The energy that running uses.", low=0, high=12, unit="a second", label="Energy drain")
    ] = 2.1
    rocks: Annotated[float, Param("Multiplies how often the track has rocks.", low=0, high=3, unit="×")] = 1.0
    gulls: Annotated[float, Param("Multiplies how often the track has a gull.", low=0, high=3, unit="×")] = (
        1.0
    )
    length: Annotated[float, Param("Multiplies the length of the track.", low=0.1, high=2, unit="×")] = 1.0


class TurtleLimits(Limits, frozen=True, kw_only=True):
    sight: Annotated[
        float,
        Param(
            "How far ahead it sees. It sees half as far behind.",
            low=20,
            high=400,
            unit="px",
            group="Senses",
            telling=True,
        ),
    ]


class Head(Struct, frozen=True, tag=True):
    """A command: steer for `x`, at a pace from `BRAKE` to `SPRINT`. It stands until the next `Head`."""

    x: float
    pace: float = CRUISE


class Jump(Struct, frozen=True, tag=True):
    """A command: jump now or, given `over`, at the moment that puts the top of the jump at that y.

    A new `Head` calls off a planned jump, so send the `Jump` after it.
    """

    over: float | None = None


Command: TypeAlias = Head | Jump


class Thing(Struct, frozen=True, array_like=True):
    id: int
    kind: Kind
    x: float
    y: float


class Patch(Struct, frozen=True, array_like=True):
    """A rectangle of road or mud. Everywhere else is sand."""

    surface: Surface
    left: float
    right: float
    top: float
    bottom: float


class Gull(Struct):
    x: float
    y: float
    swoop: int = 0
    """Ticks since its swoop began; 0 while it circles."""


class Tally(Struct):
    berries: int = 0
    jumps: int = 0
    rock_hits: int = 0
    gull_hits: int = 0


class Turtle(Struct):
    seat: int
    x: float
    y: float
    lives: int
    order: Head
    tally: Tally
    velocity: tuple[float, float] = (0.0, 0.0)
    wanted: tuple[float, float] = (0.0, 0.0)
    """The velocity that it is turning toward."""
    surface: Surface = "sand"
    energy: float = FULL_ENERGY
    eggs: int = 0
    sight: float = 0.0
    jump_over: float | None = None
    airborne: int = 0
    """Ticks until it lands."""
    next_jump: int = 0
    """The first tick on which it can jump again."""
    safe: int = 0
    """Ticks until it can be hit again."""
    place: int = 0
    """0 while it races. Finishers take the places from the first, and those who are out from the last."""
    stopped_at: int = 0
    """The tick on which it finished or went out."""


class State(Struct):
    options: RaceOptions
    level: int
    length: float
    ground: list[tuple[Patch, ...]]
    """The patches of each stretch of the track, from the finish back."""
    things: list[Thing]
    gulls: list[Gull]
    """Both in order of y."""
    turtles: list[Turtle]
    tick: int = 0
    ends_at: int | None = None
    """Set when the last turtle stops racing."""
