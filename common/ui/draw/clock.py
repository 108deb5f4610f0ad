"""The fixed timestep: however long frames take, the world moves in whole ticks of 1/60 s."""

from common.sim.game import TICKS_PER_SECOND

LONGEST_FRAME = 0.1
"""After a dragged window or a suspended laptop, the game catches up by this many seconds and no more."""


class TickClock:
    def __init__(self) -> None:
        self._owed = 0.0

    def ticks_for(self, seconds: float, speed: float = 1) -> int:
        """How many ticks to run for a frame that took `seconds`."""
        self._owed += min(seconds, LONGEST_FRAME) * speed * TICKS_PER_SECOND
        ticks = int(self._owed + 1e-9)  # so that rounding cannot hold a tick back for a frame
        self._owed -= ticks
        return ticks

    @property
    def blend(self) -> float:
        """How far the next tick has come, from 0 to 1. Drawing blends the last two states by this."""
        return max(self._owed, 0.0)


def between(before: float, now: float, blend: float) -> float:
    return before + (now - before) * blend


def ease_out(progress: float) -> float:
    return 1 - (1 - min(max(progress, 0.0), 1.0)) ** 3


def minutes(ticks: int) -> str:
    return "{}:{:02}".format(*divmod(ticks // TICKS_PER_SECOND, 60))
