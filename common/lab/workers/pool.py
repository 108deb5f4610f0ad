"""Spreads jobs over this process, this machine's cores or a Dask cluster. Results come back in order."""

import os
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, Future
from queue import SimpleQueue
from typing import Any, Self, TypeVar

from common.lab.workers.job import Job
from common.lab.workers.worker import Worker

R = TypeVar("R")

MAX_WORKERS = 256
JOBS_AHEAD = 64
"""For each worker, so that one slow match does not leave the others idle."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Pool:
    """Worker processes on this machine, each fed by a thread. Leaving its `with` block ends them all."""

    def __init__(self, game: str, size: int) -> None:
        self.game, self.size = game, size
        self._closed = False
        self._workers: list[Worker] = []
        self._queue: SimpleQueue[tuple[Job[Any], Future[Any]] | None] = SimpleQueue()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Any thread may call it. Jobs that are still waiting then fail."""
        self._closed = True
        for worker in self._workers:
            worker.close()
            self._queue.put(None)

    def map(self, jobs: Sequence[Job[R]]) -> Iterator[R]:
        """Start-up is over when this returns; the work is done as the results are read."""
        for _ in range(min(self.size, len(jobs)) - len(self._workers)):
            self._workers.append(Worker(self.game))
            threading.Thread(target=self._feed, args=self._workers[-1:], daemon=True).start()
        if self._closed:
            raise CancelledError
        for worker in self._workers:
            worker.wait_until_ready()
        return self._results(jobs)

    def _results(self, jobs: Iterable[Job[R]]) -> Iterator[R]:
        waiting: deque[Future[R]] = deque()
        for job in jobs:
            waiting.append(Future())
            self._queue.put((job, waiting[-1]))
            if len(waiting) >= JOBS_AHEAD * self.size:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()

    def _feed(self, worker: Worker) -> None:
        for job, future in iter(self._queue.get, None):
            try:
                future.set_result(worker.run(job))
            except Exception as error:
                future.set_exception(error)


class SoloPool(Pool):
    """One job at a time. Built-in brains play in this very process, where a profiler can see them."""

    def map(self, jobs: Sequence[Job[R]]) -> Iterator[R]:
        if any(job.runs_code for job in jobs):
            return super().map(jobs)
        return (job.run() for job in jobs)


class InPlacePool(Pool):
    """For a job that has jobs of its own, and is in a worker already."""

    def map(self, jobs: Sequence[Job[R]]) -> Iterator[R]:
        return (job.run() for job in jobs)
