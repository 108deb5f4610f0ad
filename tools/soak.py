"""An hour of random input through the real screens, watching memory: python -m tools.soak GAME [MINUTES]"""

import os
import random
import sys
from tempfile import TemporaryDirectory

import psutil

from common.sim.games import find_game
from tests.conformance.suite import CASES
from tests.conformance.test_screens import act_at_random, start_case
from tests.window import FRAME, Driver

ACTIONS_PER_MATCH = 300


class TimedDriver(Driver):
    seconds = 0.0

    def frames(self, count: int = 1, seconds: float = FRAME) -> None:
        self.seconds += count * seconds
        super().frames(count, seconds)


def soak(game: str, minutes: int) -> None:
    window, rng, actions = TimedDriver(), random.Random(game), 0
    window.app.start_devices()
    cases = [case for case in CASES if case.game == game]
    for minute in range(10, minutes + 1, 10):
        while window.seconds < 60 * minute:
            if actions % ACTIONS_PER_MATCH == 0 or window.screen == "MenuScreen":
                case = rng.choice(cases)
                start_case(window, case, ("human", *case.players[1:]))
            act_at_random(window, rng)
            actions += 1
            assert "damaged" not in window.notices()
        print(f"{game}: {minute} min, {actions} actions, {psutil.Process().memory_info().rss >> 20} MiB")
    window.app.close()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(GLASSBOX_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        soak(find_game(sys.argv[1]).name, int(sys.argv[2]) if sys.argv[2:] else 60)
