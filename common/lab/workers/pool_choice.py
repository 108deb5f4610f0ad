"""Chooses where a run's jobs are played, from --jobs and --scheduler."""

from common.errors import InputError
from common.lab.workers.pool import MAX_WORKERS, Pool, SoloPool, cores


def open_pool(game: str, jobs: int | None = None, scheduler: str | None = None) -> Pool:
    size = min(cores(), MAX_WORKERS) if jobs is None else jobs
    if not 1 <= size <= MAX_WORKERS:
        raise InputError(f"--jobs is a whole number from 1 to {MAX_WORKERS}, not {jobs}.")
    if scheduler is not None:
        from common.lab.workers.cluster import ClusterPool

        return ClusterPool(game, scheduler)
    return SoloPool(game, 1) if size == 1 else Pool(game, size)
