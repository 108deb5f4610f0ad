"""Turns people's keys, sticks and mouse into the same `Aim` commands that a brain sends."""

from typing import Literal

from common.sim.point import Point
from common.ui.scene import Stage
from pong.state import Aim, State

KEY_RAMP_TICKS = 4
"""A key brings the paddle to full speed over this many ticks, so that a tap makes a fine adjustment."""
BRUSH_TILT = 0.6
"""A stick has to lean this far sideways to mean a brush."""


class Controls:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._held_ticks = [0, 0]
        self._brush: list[Literal[-1, 0, 1]] = [0, 0]

    def steer(self, seat: int, direction: Point, state: State) -> None:
        paddle, (sideways, downward) = state.paddles[seat], direction
        self._held_ticks[seat] = self._held_ticks[seat] + 1 if downward else 0
        if state.court:
            self._brush[seat] = 1 if sideways > BRUSH_TILT else -1 if sideways < -BRUSH_TILT else 0
        # Letting go leaves the last aim, which the paddle has already reached.
        if downward:
            speed = state.options.paddle_speed * min(self._held_ticks[seat] / KEY_RAMP_TICKS, 1)
            self._aim(seat, paddle.y + downward * speed)
        elif self._brush[seat] != paddle.brush:
            self._aim(seat, paddle.target)

    def point(self, at: Point) -> None:
        if len(self.stage.people) == 1:
            self._aim(self.stage.people[0], round(at[1], 1))

    def swing(self, seat: int, state: State) -> None:
        self._aim(seat, state.paddles[seat].target, swing=True)

    def _aim(self, seat: int, y: float, swing: bool = False) -> None:
        self.stage.send(seat, Aim(y, swing=swing, brush=self._brush[seat]))
