"""Keeps work in the background to the rests between frames, since Python runs one thread at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from threading import Condition, current_thread, main_thread
from time import perf_counter, sleep

SHORTEST_REST = 0.003
LONGEST_WAIT = 0.05
"""Seconds. Frames can stop coming, as they do while a window is dragged."""


class Turns:
    def __init__(self) -> None:
        self._frame_ended = Condition()
        self._rest_began = 0.0
        self._rest_ends = inf
        self._rest_is_wanted = False
        """A thread has been kept waiting since the last frame began."""

    @contextmanager
    def for_a_frame(self, seconds_to_the_next: float) -> Iterator[None]:
        # A machine too slow to rest must still do so, or the background would never finish.
        if self._rest_is_wanted:
            sleep(max(self._rest_began + SHORTEST_REST - perf_counter(), 0))
        self._rest_is_wanted = False
        began = self._rest_ends = perf_counter()
        try:
            yield
        finally:
            self.hand_over(until=began + seconds_to_the_next)

    def hand_over(self, until: float = inf) -> None:
        """The frame is done, or is about to wait for the background."""
        with self._frame_ended:
            self._rest_began = perf_counter()
            self._rest_ends = max(until, self._rest_began + SHORTEST_REST)
            self._frame_ended.notify_all()

    def give_way(self, seconds_needed: float = 0) -> None:
        """A thread in the background waits here if a frame is being made, or is due before it could stop."""
        if perf_counter() + seconds_needed < self._rest_ends or current_thread() is main_thread():
            return
        with self._frame_ended:
            self._rest_is_wanted = True
            if self._rest_ends < inf and not self._frame_ended.wait(LONGEST_WAIT):
                self._rest_ends = inf


TURNS = Turns()
