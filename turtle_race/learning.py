"""Turtle Race for a learner."""

from collections.abc import Sequence

from common.ai.steering import clamp
from common.learning.task import Task
from turtle_race.state import FULL_ENERGY, MIDDLE, SPRINT, Command, Head, Jump, Thing, Use
from turtle_race.view import SeenGull, View

SIGHTS = ("egg", "berry", "rock", "gull", "crate")
FEATURES = (
    "across",
    "sideways speed",
    "speed",
    "energy",
    "holds an item",
    "left edge",
    "right edge",
    *(f"{sight} {fact}" for sight in SIGHTS for fact in ("seen", "to the right", "ahead")),
)
ACTIONS = ("straight", "left", "right", "sprint", "jump", "use")
STEER = 60.0
"""How many px aside it heads for."""
LOOK_AHEAD = 70.0
"""How many px ahead it sees the edges of the track."""
FAST = 5.0
FAR = 400.0
"""The speed, in px a tick, and the distance, in px, that count as 1."""
PAR = 2.0
"""The speed that earns nothing. Every turtle runs the same distance, so only time can count."""


def observe(view: View) -> list[float]:
    sideways, down = view.velocity
    numbers = [(view.x - MIDDLE) / MIDDLE, sideways / FAST, -down / FAST, view.energy / FULL_ENERGY]
    left, right = view.lane(view.y - LOOK_AHEAD)
    numbers += [float(view.item is not None), (left - view.x) / FAR, (right - view.x) / FAR]
    for things in (view.eggs, view.berries, view.rocks, view.gulls, view.crates):
        numbers += _next_of(view, things)
    return [clamp(number, -1.0, 1.0) for number in numbers]


def _next_of(view: View, things: Sequence[Thing | SeenGull]) -> list[float]:
    """The one ahead that is nearest."""
    ahead = [thing for thing in things if thing.y < view.y]
    if not ahead:
        return [0.0, 0.0, 0.0]
    nearest = min(ahead, key=lambda thing: abs(thing.x - view.x) + view.y - thing.y)
    return [1.0, (nearest.x - view.x) / FAR, (view.y - nearest.y) / FAR]


def act(view: View, action: int) -> list[Command]:
    match ACTIONS[action]:
        case "left":
            return [Head(view.x - STEER)]
        case "right":
            return [Head(view.x + STEER)]
        case "sprint":
            return [Head(view.x, pace=SPRINT)]
        case "jump":
            return [Head(view.x), Jump()]
        case "use":
            return [Head(view.x), Use()]
    return [Head(view.x)]


def reward(before: View, after: View, ticks: int) -> float:
    """1 for each 1,000 px gained on a turtle that runs at `PAR`. Waiting at the finish costs nothing."""
    if before.y <= 0:
        return 0.0
    run = before.y - after.y
    par = PAR * ticks
    return (run - par) / 1000


TASK = Task(features=FEATURES, observe=observe, actions=ACTIONS, act=act, reward=reward, win_reward=1.0)
