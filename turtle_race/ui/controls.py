"""Turns people's keys, stick and mouse into the same commands that a brain sends."""

from math import dist

from common.sim.point import Point
from common.ui.input.inputs import Press
from common.ui.scene import Stage
from turtle_race.movement import ICE_FORCE, MAX_FORCE, SIDE_SPEED, STIFFNESS
from turtle_race.state import BRAKE, CRUISE, SPRINT, WIDTH, Head, Jump, State, Turtle, Use

FULL_TILT = 0.9
PACE_TILT = 0.6
NUDGE = 60.0
"""The mouse takes over only once it has moved this far with no key held."""
SPRINT_AHEAD, BRAKE_BEHIND = 210.0, 90.0
"""Pointing this far ahead of the turtle sprints, and this far behind it brakes."""


class Steering:
    """Where one person wants to go, and how fast. A pointer's y counts from the turtle."""

    def __init__(self) -> None:
        self._pointer: Point | None = None
        """Where the mouse points, while it is in charge."""
        self._resting: Point | None = None
        """Where it lay, while it is not."""
        self._stop_at: float | None = None
        self._sent: Head | None = None

    def point(self, at: Point, on_purpose: bool = False) -> None:
        self._resting = self._resting or at
        if self._pointer or on_purpose or dist(at, self._resting) > NUDGE:
            self._pointer = at

    def order(self, turtle: Turtle, direction: Point) -> Head | None:
        """The command for this tick, or None while the last one stands."""
        across, down = direction
        if across:
            self._pointer = self._resting = self._stop_at = None
            gentle = turtle.x + across * SIDE_SPEED / STIFFNESS
            aim = gentle if abs(across) < FULL_TILT else WIDTH * (across > 0)
        elif self._pointer:
            aim, behind = self._pointer
            down = down or (behind > BRAKE_BEHIND) - (behind < -SPRINT_AHEAD)
        else:
            if self._stop_at is None:
                sideways, force = turtle.velocity[0], ICE_FORCE if turtle.surface == "ice" else MAX_FORCE
                self._stop_at = turtle.x + sideways * abs(sideways) / (2 * force)  # its stopping distance
            aim = self._stop_at
        pace = BRAKE if down > PACE_TILT else SPRINT if down < -PACE_TILT else CRUISE
        order = Head(float(round(aim)), pace)
        if order == self._sent:
            return None
        self._sent = order
        return order


class Controls:
    def __init__(self, stage: Stage, state: State) -> None:
        self.stage = stage
        self.steering = [Steering() for _ in state.turtles]

    def steer(self, seat: int, direction: Point, state: State) -> None:
        turtle = state.turtles[seat]
        if not turtle.place and (order := self.steering[seat].order(turtle, direction)):
            self.stage.send(seat, order)

    def press(self, seat: int, press: Press) -> bool:
        if press.action == "confirm":
            self.stage.send(seat, Jump())
        elif press.action in ("second", "next"):
            self.stage.send(seat, Use())
        return press.action != "back"

    def point(self, at: Point) -> None:
        for seat in self.stage.people[:1]:
            self.steering[seat].point(at)

    def click(self, at: Point, button: int) -> None:
        for seat in self.stage.people[:1]:
            self.steering[seat].point(at, on_purpose=True)
            if button in (1, 3):
                self.stage.send(seat, Jump() if button == 1 else Use())
