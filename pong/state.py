"""The court and everything on it. Lengths are in px, speeds in px a tick, and y grows downward."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from common.sim.params import Limits, Options, Param
from common.sim.point import Point

WIDTH = 1120.0
HEIGHT = 560.0
BALL_RADIUS = 9.0
TOP, BOTTOM = BALL_RADIUS, HEIGHT - BALL_RADIUS
"""The heights at which the ball's centre bounces."""
FACES = (50.0, WIDTH - 50.0)
"""For each seat, the x of the ball's centre when it meets that paddle."""

Shot: TypeAlias = Literal["plain", "smash", "curve"]


class PongOptions(Options, frozen=True, kw_only=True):
    points: Annotated[int, Param("The score that wins the match.", low=1, high=99, label="Points to win")] = 7
    serve_speed: Annotated[
        float, Param("The speed of the ball at a serve.", low=3, high=60, unit="px a tick")
    ] = 8.5
    speed_up: Annotated[
        float, Param("Each hit multiplies the ball's speed by this.", low=1.01, high=2, unit="×")
    ] = 1.06
    paddle_height: Annotated[float, Param("The length of both paddles.", low=30, high=240, unit="px")] = 100.0
    paddle_speed: Annotated[
        float, Param("The top speed of both paddles.", low=1, high=40, unit="px a tick")
    ] = 10.0


class PongLimits(Limits, frozen=True, kw_only=True):
    spring: Annotated[
        float,
        Param(
            "The share of the way to its target that the paddle moves each tick, up to its top speed.",
            low=0.005,
            high=1,
            group="Paddle",
            telling=True,
        ),
    ]
    boost: Annotated[
        float,
        Param(
            "The most by which the brain may multiply its spring.", low=1, high=5, unit="×", group="Paddle"
        ),
    ]
    sight: Annotated[
        float,
        Param(
            "How far from its paddle it can see the ball.",
            low=0,
            high=WIDTH,
            unit="px",
            group="Senses",
            telling=True,
        ),
    ]


class SeatLimits(PongLimits, frozen=True, kw_only=True):
    """With the one handicap, which only the twins have."""

    second_paddle: Annotated[bool, Param("On a league court, it plays with two paddles.", group="Paddle")] = (
        False
    )


class Aim(Struct, frozen=True):
    """The only command: head for height `y`. `effort` multiplies the spring, up to the seat's `boost`.

    The other fields count only on a league court.
    """

    y: float
    effort: float = 1.0
    swing: bool = False
    """Starts a swing. If the paddle is charged, and meets the ball before the swing ends, that is a smash."""
    brush: Literal[-1, 0, 1] = 0
    """Flicks the paddle up (−1) or down (1) as the ball arrives, which curves the return that way."""
    twin: bool = False
    """The command is for the seat's second paddle."""


class Paddle(Struct):
    y: float = HEIGHT / 2
    velocity: float = 0.0
    target: float = HEIGHT / 2
    effort: float = 1.0
    stiffness: float = 0.0
    """The spring, times as much of the effort as the limits allow."""
    limits: SeatLimits | None = None
    score: int = 0
    returns: int = 0
    aces: int = 0
    charge: float = 0.0
    """From 0 to 1. It grows while the paddle stands still, and a smash needs all of it."""
    swing: int = 0
    """Ticks left in which meeting the ball is a smash."""
    winded: int = 0
    """Ticks left at half speed, after a smash."""
    brush: Literal[-1, 0, 1] = 0
    smashes: int = 0
    curves: int = 0
    twin: "Paddle | None" = None
    """The seat's second paddle. The first keeps the counts for both."""

    def with_twin(self) -> "tuple[Paddle, ...]":
        return (self, self.twin) if self.twin else (self,)

    def nearest_to(self, y: float) -> "Paddle":
        return self.twin if self.twin and abs(self.twin.y - y) < abs(self.y - y) else self


class Ball(Struct):
    x: float = WIDTH / 2
    y: float = HEIGHT / 2
    vx: float = 0.0
    vy: float = 0.0
    curve: float = 0.0
    """What its spin adds to `vy` each tick."""
    shot: Shot = "plain"
    """How it was last hit."""
    pace: float = 0.0
    """On a league court, the speed that it would have after a plain hit."""


class Court(Struct, frozen=True):
    """What a league court has to play off. It all rests until the serve has been returned."""

    wind: float = 0.0
    """What it adds to the ball's `vy` each tick. It turns round at each serve."""
    bumpers: Annotated[tuple[Point, ...], Meta(max_length=12)] = ()
    portals: tuple[Point, Point] | None = None
    block: bool = False
    """A block that slides up and down the centre line."""
    prism: bool = False
    """A prism on the centre spot, which splits a second ball off one that flies through it."""
    glass_tips: bool = False
    """Both ends of every paddle are glass, and a smash goes through them."""


class State(Struct):
    seed: int
    options: PongOptions
    paddles: tuple[Paddle, Paddle]
    ball: Ball
    receiver: int
    serve_in: int
    """Ticks until the next serve; 0 while the ball is in play."""
    rally: int = 0
    longest_rally: int = 0
    winner: int | None = None
    court: Court | None = None
    """None in the plain game, which has no smash and no curve either."""
    clock: int = 0
    """Ticks played on a league court."""
    second_ball: Ball | None = None

    @property
    def balls(self) -> tuple[Ball, ...]:
        return (self.ball, self.second_ball) if self.second_ball else (self.ball,)

    @property
    def serves(self) -> int:
        return self.paddles[0].score + self.paddles[1].score
