"""The lab's jobs on a Dask cluster. Each machine needs the same release of Glassbox Arcade, and no files."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from importlib import import_module
from typing import Any, TypeVar

from common.errors import InputError, printable
from common.lab.workers.job import Job
from common.lab.workers.pool import Pool
from common.lab.workers.worker import Worker

R = TypeVar("R")

CONNECT_SECONDS = 10
MAX_BATCH = 50


class ClusterPool(Pool):
    def __init__(self, game: str, address: str) -> None:
        try:
            distributed = import_module("distributed")
        except ImportError:
            raise InputError("--scheduler needs Dask: pip install 'glassbox-arcade[cluster]'.") from None
        shown = printable(address, 100)
        if not address.strip():
            raise InputError("--scheduler needs the address that 'dask scheduler' prints.")
        try:
            self._client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"No Dask scheduler answers at '{shown}': {error}. Is it running?") from None
        try:
            self._client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            self._client.close()
            raise InputError(f"The scheduler has no workers. Start one with 'dask worker {shown}'.") from None
        super().__init__(game, sum(self._client.nthreads().values()))

    def close(self) -> None:
        self._client.close()

    def map(self, jobs: Sequence[Job[R]]) -> Iterator[R]:
        size = min(len(jobs) // (2 * self.size) + 1, MAX_BATCH)
        batches = [Batch(self.game, jobs[start : start + size]) for start in range(0, len(jobs), size)]
        return _gather(self._client.map(Batch.run, batches, pure=False))


def _gather(futures: Sequence[Any]) -> Iterator[Any]:
    for future in futures:
        try:
            results = future.result()
        except Exception as error:
            raise InputError(
                f"The cluster could not play a match: {error!r:.300}\n"
                "Is it still running, with this release of Glassbox Arcade on the scheduler and every worker?"
            ) from error
        yield from results


class Batch:
    """Jobs that share one `Worker`, so a user's code never runs in Dask's own process."""

    def __init__(self, game: str, jobs: Sequence[Job[object]]) -> None:
        self.game, self.jobs = game, jobs

    def run(self) -> list[object]:
        with closing(Worker(self.game)) as worker:
            return [worker.run(job) for job in self.jobs]
