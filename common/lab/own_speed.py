"""How fast the arena runs a user's brain, beside the same brain built in."""

import os
import sys
import time
from collections.abc import Sequence
from importlib.resources import files

from msgspec import Struct

from common.lab.experiment import SERIES_LENGTH, Experiment
from common.lab.fixtures import Series
from common.lab.workers.job import Job
from common.lab.workers.pool import Pool
from common.sim.config.param_book import shipped_book
from common.sim.config.setups import make_setup
from common.sim.games import find_game

ROUNDS = 3


class Timed(Struct, frozen=True):
    """Gives the processor time of some jobs, with that of the processes which they start."""

    jobs: Sequence[Job[object]]

    @property
    def runs_code(self) -> bool:
        return True

    def run(self) -> float:
        started = _clock()
        for job in self.jobs:
            job.run()
        return _clock() - started


def _clock() -> float:
    if sys.platform == "win32":  # it does not add up the time of child processes
        return time.perf_counter()
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def own_brain_share(name: str, brain: str) -> float:
    """Both play the same matches, so the ratio of their times is that of their rates."""
    game, file = find_game(name), files(name) / "ai" / f"{brain}.py"
    with Pool(name, 1) as pool:
        experiment = Experiment(game, make_setup(game, 1), shipped_book(game), pool)
        rival = experiment.enter("medium", 1)
        built_in, own = (
            experiment.fixtures([experiment.enter(f"{who}:hard", 0), rival], SERIES_LENGTH)
            for who in (brain, file)
        )
        seconds = list(pool.map([Timed(built_in), Timed([Series(own)])] * ROUNDS))
    return sum(seconds[0::2]) / sum(seconds[1::2])
