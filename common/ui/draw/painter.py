"""The one thread that paints pictures in the background.

With a thread for each job, the memory that each had freed would stay set aside for it.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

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

    def start(self, job: Callable[[], object]) -> None:
        """After any earlier job. If it fails, its pictures are painted when they are first drawn."""
        from concurrent.futures import ThreadPoolExecutor

        self._thread = self._thread or ThreadPoolExecutor(1, self.NAME)
        self._last_job = self._thread.submit(job)

    def finish(self) -> BaseException | None:
        """Waits for the last job, and gives its error."""
        return self._last_job.exception() if self._last_job else None


PAINTER = Painter()
