"""Turns people's keys, stick and mouse into the same commands that a brain sends."""

from common.sim.point import Point
from common.ui.input.inputs import Press
from common.ui.scene import Stage
from turtle_race.movement import MAX_FORCE, SIDE_SPEED, STIFFNESS
from turtle_race.state import BRAKE, CRUISE, SPRINT, WIDTH, Head, Jump, State, Turtle

FULL_TILT = 0.9
PACE_TILT = 0.6


class Steering:
    """Where one person wants to go, and how fast."""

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


class Controls:
    def __init__(self, stage: Stage, state: State) -> None:
        self.stage = stage
        self.steering = [Steering() for _ in state.turtles]

    def steer(self, seat: int, direction: Point, state: State) -> None:
        if order := self.steering[seat].order(state.turtles[seat], direction):
            self.stage.send(seat, order)

    def press(self, seat: int, press: Press) -> bool:
        if press.action == "confirm":
            self.stage.send(seat, Jump())
        return press.action != "back"

    def point(self, at: Point) -> None:
        if self.stage.people:
            self.steering[self.stage.people[0]].aim = at[0]

    def click(self, button: int) -> None:
        for seat in self.stage.people[:1]:
            if button == 1:
                self.stage.send(seat, Jump())
            elif button == 3:
                self.steering[seat].sprint_locked ^= True
