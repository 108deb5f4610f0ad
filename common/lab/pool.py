"""Spreads jobs over this process, this machine's cores or a Dask cluster. Results come back in order."""

import os
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import Self, TypeVar

from common.errors import InputError
from common.lab.jobs import Job
from common.lab.worker import Worker

R = TypeVar("R")

MAX_WORKERS = 256
JOBS_AHEAD = 64
"""For each worker, so that one slow match does not leave the others idle."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Pool:
    """Worker processes on this machine. Leaving its `with` block ends them all."""

    def __init__(self, game: str, size: int) -> None:
        self.game, self.size = game, size
        self._workers: list[Worker] = []
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Any thread may call it."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def _prepare(self, jobs: Sequence[Job[R]]) -> None:
        """Starts as many workers as these jobs can use, and waits until they are ready."""
        for _ in range(min(self.size, len(jobs)) - len(self._workers)):
            self._workers.append(Worker(self.game))
            self._idle.put(self._workers[-1])
        for worker in self._workers:
            worker.wait_until_ready()

    def map(self, jobs: Sequence[Job[R]]) -> Iterator[R]:
        """Start-up is over when this returns; the work is done as the results are read."""
        self._prepare(jobs)
        return self._results(jobs)

    def _results(self, jobs: Iterable[Job[R]]) -> Iterator[R]:
        waiting: deque[Future[R]] = deque()
        for job in jobs:
            waiting.append(self._threads.submit(self._run, job))
            if len(waiting) >= JOBS_AHEAD * self.size:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()

    def _run(self, job: Job[R]) -> R:
        worker = self._idle.get()
        try:
            return worker.run(job)
        finally:
            self._idle.put(worker)


class SoloPool(Pool):
    """One job at a time. Built-in brains play in this very process, where a profiler can see them."""

    def map(self, jobs: Sequence[Job[R]]) -> Iterator[R]:
        if any(job.runs_code for job in jobs):
            return super().map(jobs)
        return (job.run(lambda seat: None) for job in jobs)


def open_pool(game: str, jobs: int | None = None, scheduler: str | None = None) -> Pool:
    size = min(cores(), MAX_WORKERS) if jobs is None else jobs
    if not 1 <= size <= MAX_WORKERS:
        raise InputError(f"--jobs is a whole number from 1 to {MAX_WORKERS}, not {jobs}.")
    if scheduler is not None:
        from common.lab.cluster import ClusterPool

        return ClusterPool(game, scheduler)
    return SoloPool(game, 1) if size == 1 else Pool(game, size)
