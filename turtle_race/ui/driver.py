"""Turns one person's keys, stick and mouse into the same commands that a brain sends."""

from common.sim.point import Point
from turtle_race.movement import MAX_FORCE, SIDE_SPEED, STIFFNESS
from turtle_race.state import BRAKE, CRUISE, SPRINT, WIDTH, Head, Turtle

FULL_TILT = 0.9
PACE_TILT = 0.6


class Driver:
    def __init__(self) -> None:
        self.aim: float | None = None
        """Where the mouse points, or where the turtle stops once the keys are let go."""
        self.sprint_locked = False
        """The right mouse button switches this on and off."""
        self._sent: Head | None = None

    def order(self, turtle: Turtle, direction: Point) -> Head | None:
        """The command for this tick, or None while the last one stands."""
        across, down = direction
        if across:
            self.aim = None
            gentle = turtle.x + across * SIDE_SPEED / STIFFNESS
            aim = gentle if abs(across) < FULL_TILT else WIDTH * (across > 0)
        else:
            if self.aim is None:
                sideways = turtle.velocity[0]
                self.aim = turtle.x + sideways * abs(sideways) / (2 * MAX_FORCE)  # its stopping distance
            aim = self.aim
        pace = BRAKE if down > PACE_TILT else SPRINT if down < -PACE_TILT or self.sprint_locked else CRUISE
        order = Head(float(round(aim)), pace)
        if order == self._sent:
            return None
        self._sent = order
        return order
