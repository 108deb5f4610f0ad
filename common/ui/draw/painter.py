"""The one thread that paints pictures in the background.

With a thread for each job, the memory that each had freed would stay set aside for it.
"""

from collections.abc import Callable
from threading import current_thread
from typing import TYPE_CHECKING

from common.turns import TURNS

if TYPE_CHECKING:  # the menu's first frame needs no thread
    from concurrent.futures import Future, ThreadPoolExecutor


class Painter:
    NAME = "painter"

    def __init__(self) -> None:
        self._thread: ThreadPoolExecutor | None = None
        self._last_job: Future[object] | None = None

    @property
    def is_working(self) -> bool:
        return self._last_job is not None and not self._last_job.done()

    @property
    def is_this_thread(self) -> bool:
        return current_thread().name.startswith(self.NAME)

    def start(self, job: Callable[[], object]) -> "Future[object]":
        """After any earlier job. If it fails, its pictures are painted when they are first drawn."""
        from concurrent.futures import ThreadPoolExecutor

        self._thread = self._thread or ThreadPoolExecutor(1, self.NAME)
        self._thread.submit(TURNS.give_way)
        self._last_job = self._thread.submit(job)
        return self._last_job

    def finish(self) -> BaseException | None:
        """Waits for the last job, and gives its error."""
        TURNS.hand_over()
        return self._last_job.exception() if self._last_job else None


PAINTER = Painter()
