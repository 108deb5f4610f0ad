"""Spreads the new pictures of a screen or panel that has just opened over a few frames, so none is late."""

from collections.abc import Hashable
from time import perf_counter

from common.ui.draw.pictures import CACHE, STOPWATCH

FIRST_RATION, GROWTH = 0.001, 0.0001
"""Seconds for new pictures in the first frame, and how many more each later one gets."""
USUAL_FRAME = 1 / 60


class Ration:
    def __init__(self) -> None:
        self.refusals = 0
        """Since the frame began. A picture of the screen that is taken meanwhile has gaps."""
        self._frames = 0
        self._seconds = self._began = 0.0

    def begin(self) -> None:
        self._frames, self.refusals, self._began = 0, 1, perf_counter()

    def end(self) -> None:
        self.refusals = 0

    def for_next_frame(self) -> "Ration | None":
        """None once a frame has had all that it asked for."""
        if not self.refusals:
            return None
        # Where frames come slowly, each gets more, or a panel would stand half empty for seconds.
        slowness = max((perf_counter() - self._began) / ((self._frames + 1) * USUAL_FRAME), 1)
        self._seconds, self.refusals = slowness * (FIRST_RATION + GROWTH * self._frames), 0
        self._frames += 1
        return self

    def is_used_up(self) -> bool:
        """If so, the caller leaves something out of this frame, and there will be another ration."""
        if STOPWATCH.seconds >= self._seconds:
            self.refusals += 1
        return self.refusals > 0

    def puts_off(self, key: Hashable) -> bool:
        return not CACHE.holds(key) and self.is_used_up()
