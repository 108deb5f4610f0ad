"""Turns people's keys, sticks and mouse into the same `Aim` commands that a brain sends."""

from common.sim.point import Point
from common.ui.scene import Stage
from pong.state import Aim, State

KEY_RAMP_TICKS = 4
"""A key brings the paddle to full speed over this many ticks, so that a tap makes a fine adjustment."""


class Controls:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._held_ticks = [0, 0]

    def steer(self, seat: int, direction: Point, state: State) -> None:
        # Letting go leaves the last aim, which the paddle has already reached.
        self._held_ticks[seat] = self._held_ticks[seat] + 1 if direction[1] else 0
        if direction[1]:
            speed = state.options.paddle_speed * min(self._held_ticks[seat] / KEY_RAMP_TICKS, 1)
            self.stage.send(seat, Aim(state.paddles[seat].y + direction[1] * speed))

    def point(self, at: Point) -> None:
        if len(self.stage.people) == 1:
            self.stage.send(self.stage.people[0], Aim(round(at[1], 1)))
