"""A process that runs jobs. It runs no user's code itself, so each job can start from a clean copy of it."""

from functools import partial
from typing import TypeVar

from common.lab.workers.job import Job
from common.sim.games import find_game
from common.user_code.process import Process, ProcessEndedError

R = TypeVar("R")


class Worker:
    def __init__(self, game: str) -> None:
        self._process = Process(partial(Inside, game))
        self._ready = False

    def wait_until_ready(self) -> None:
        if not self._ready:
            try:
                self._ready = self._process.call("is_ready")
            except ProcessEndedError as ended:
                raise RuntimeError(f"A worker could not start:\n{ended}") from None

    def run(self, job: Job[R]) -> R:
        try:
            result: R = self._process.call("run", job)
        except ProcessEndedError as ended:
            raise RuntimeError(f"A worker ended unexpectedly:\n{ended}") from None
        return result

    def close(self) -> None:
        """Ends it at once, with all that it has started. Any thread may call this, even during `run`."""
        self._process.close()


class Inside:
    def __init__(self, name: str) -> None:
        game = find_game(name)
        for brain in game.brains:
            game.brain(brain)
        Process.may_fork = not Process.debugging

    def is_ready(self) -> bool:
        return True

    def run(self, job: Job[R]) -> R:
        return job.run()
