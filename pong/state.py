"""The court and everything on it. Lengths are in px, speeds in px a tick, and y grows downward."""

from typing import Annotated

from msgspec import Struct

from common.sim.params import Limits, Options, Param

WIDTH = 1120.0
HEIGHT = 560.0
BALL_RADIUS = 9.0
TOP, BOTTOM = BALL_RADIUS, HEIGHT - BALL_RADIUS
"""The heights at which the ball's centre bounces."""
FACES = (50.0, WIDTH - 50.0)
"""For each seat, the x of the ball's centre when it meets that paddle."""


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


class Aim(Struct, frozen=True):
    """The only command: head for height `y`. `effort` multiplies the spring, up to the seat's `boost`."""

    y: float
    effort: float = 1.0


class Paddle(Struct):
    y: float = HEIGHT / 2
    velocity: float = 0.0
    target: float = HEIGHT / 2
    effort: float = 1.0
    stiffness: float = 0.0
    """The spring, times as much of the effort as the limits allow."""
    limits: PongLimits | None = None
    score: int = 0
    returns: int = 0
    aces: int = 0


class Ball(Struct):
    x: float = WIDTH / 2
    y: float = HEIGHT / 2
    vx: float = 0.0
    vy: float = 0.0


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

    @property
    def serves(self) -> int:
        return self.paddles[0].score + self.paddles[1].score
