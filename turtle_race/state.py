"""The track and everything on it.

Lengths are in px and speeds in px a tick. x runs from 0 at the left rope to `WIDTH` at the right one,
and y grows downward: it is the distance still to run, and the finish line is at 0.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Struct

from common.sim.params import Limits, Options, Param
from common.sim.point import Point

WIDTH = 400.0
MIDDLE = WIDTH / 2
TURTLE_RADIUS = 15.0
PICKUP_REACH = 25.0
ROCK_REACH = 25.0
GULL_REACH = 30.0
HAZARD_REACH = 30.0
"""Each reach is from centre to centre. The last is that of a tumbleweed or a vent."""
FULL_ENERGY = 100.0
BRAKE, CRUISE, SPRINT = 0.6, 1.0, 1.3
"""Paces, as multiples of the usual speed."""

Kind: TypeAlias = Literal[
    "egg", "golden egg", "berry", "crate", "ramp", "rock", "seaweed", "tumbleweed", "vent"
]
Surface: TypeAlias = Literal[
    "road",
    "sand",
    "mud",
    "grass",
    "island",
    "left current",
    "right current",
    "gap",
    "causeway",
    "flood",
    "ice",
]
"""A causeway is "road" to a turtle while the tide is out, and "flood" while it is in."""
Item: TypeAlias = Literal["dash", "shield", "coconut", "seaweed"]
Lane: TypeAlias = tuple[float, float]
"""The left and right edges of the track at one place. Beyond them is grass."""


class RaceOptions(Options, frozen=True, kw_only=True):
    lives: Annotated[int, Param("The hits that send a turtle into its shell.", low=1, high=9)] = 3
    speed: Annotated[
        float, Param("The speed on sand of a fresh turtle with no eggs.", low=1.5, high=3, unit="px a tick")
    ] = 2.1
    egg_boost: Annotated[
        float, Param("The speed that each egg adds.", low=0, high=2, unit="%", label="Egg boost")
    ] = 1.0
    most_eggs: Annotated[int, Param("The most eggs that a turtle can carry.", low=1, high=999)] = 30
    spill: Annotated[int, Param("The eggs that a hit scatters.", low=0, high=5)] = 5
    drain: Annotated[
        float, Param("The energy that running uses.", low=0, high=12, unit="a second", label="Energy drain")
    ] = 2.1
    items: Annotated[bool, Param("Whether the track has crates of items.")] = True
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


class Use(Struct, frozen=True, tag=True):
    """A command: use the item that the turtle holds."""


Command: TypeAlias = Head | Jump | Use


class Thing(Struct, frozen=True, array_like=True):
    id: int
    kind: Kind
    x: float
    y: float
    beat: int = 0
    """How many ticks into its rhythm a tumbleweed or a vent starts."""
    dropped_by: int | None = None
    """The seat that left it there. Such a thing does not grow back."""


class Patch(Struct, frozen=True, array_like=True):
    """A rectangle of other ground than sand."""

    surface: Surface
    left: float
    right: float
    top: float
    bottom: float


class Route(Struct, frozen=True, array_like=True):
    """One side of a fork, as its signpost describes it."""

    lane: Lane
    ground: tuple[tuple[Surface, float], ...]
    """Each surface with its length, in the order met."""
    rocks: int
    """Rows of them, each right across the route."""


class Fork(Struct, frozen=True, array_like=True):
    """From `bottom` to `top`, an island divides the track."""

    top: float
    bottom: float
    routes: tuple[Route, Route]


class Gull(Struct):
    x: float
    y: float
    swoop: int = 0
    """Ticks since its swoop began; 0 while it circles."""


class Hunter(Struct):
    """The great gull that hunts the leader. `x` and `y` are the spot that it means to strike."""

    x: float = MIDDLE
    y: float = 0.0
    prey: int = 0
    clock: int = 0
    """Counts the ticks of its round: rest, stalk and dive."""


class Coconut(Struct):
    x: float
    y: float
    thrower: int
    prey: int | None
    """The seat that it rolls after."""
    ticks_left: int


class Ghost(Struct, frozen=True):
    """An earlier run, which the last seat repeats in a time trial. It touches nothing."""

    trail: list[Point]
    """Where it was at the start, and then every `rules.ghost.TRAIL_TICKS`."""
    seconds: float


class Tally(Struct):
    berries: int = 0
    jumps: int = 0
    rock_hits: int = 0
    gull_hits: int = 0
    other_hits: int = 0
    crates: int = 0
    leads: int = 0
    """How many times it has taken the lead from another turtle."""
    led_half_way: bool = False


class Turtle(Struct):
    seat: int
    x: float
    y: float
    lives: int
    """0 while it hides in its shell."""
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
    jump_soon: bool = False
    """It was told to jump a moment before it could, and will."""
    airborne: int = 0
    """Ticks until it lands."""
    next_jump: int = 0
    """The first tick on which it can jump again."""
    winded: float = 0.0
    """The px that its last jump gained on running. It gives them back before it can jump again."""
    safe: int = 0
    """Ticks until it can be hit again."""
    mends_at: int = 0
    """The tick on which it gets a life back."""
    item: Item | None = None
    dash: int = 0
    shield: int = 0
    """Both are ticks left."""
    drafting: bool = False
    place: int = 0
    """0 until it finishes."""
    stopped_at: int = 0
    """The tick on which it finished."""
    to_spare: float = 0.0
    """The share of that tick that was left as it crossed the line."""
    due: tuple[float, int] | None = None
    """A y, and the tick on which to be there. A replay from other rules paces it so, keyframe by keyframe."""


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
    """Set when the last turtle finishes."""
    lanes: dict[int, Lane] = {}
    """The edges at the top of each stretch, by its place in `ground`. Elsewhere the track is full width."""
    forks: list[Fork] = []
    night: bool = False
    hunter: Hunter | None = None
    coconuts: list[Coconut] = []
    taken: list[tuple[int, Thing]] = []
    """Pickups that have yet to grow back, each after the seat that took it."""
    next_id: int = 100_000
    """For the next thing that a turtle drops."""
    luck: int = 0
    """Drawn from the seed. Every roll and every crate's item comes from it."""
    leader: int | None = None
    ghost: Ghost | None = None
