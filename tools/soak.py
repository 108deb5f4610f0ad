"""An hour of random input through the real screens, watching memory: python -m tools.soak PART [MINUTES]

PART is a game, or menus, course or challenges. All that it writes goes into a temporary folder.
"""

import os
import random
import sys
import tempfile
import time
import webbrowser
from argparse import ArgumentParser
from collections import Counter
from contextlib import chdir
from functools import partial
from pathlib import Path

import psutil

from common.sim.games import GAME_NAMES, find_game
from tests import tour
from tests.conformance.suite import CASES
from tests.conformance.test_screens import act_at_random, start_case
from tests.window import FRAME, Driver

ACTIONS_PER_MATCH, ACTIONS_PER_STOP = 300, 60
PAD_BUTTONS = [*["DPAD_UP", "DPAD_DOWN", "DPAD_LEFT", "DPAD_RIGHT", "A"] * 3, "B", "X", "Y", "BACK", "START"]
PAD_BUTTONS += ["LEFTSHOULDER", "RIGHTSHOULDER", "LEFTSTICK", "RIGHTSTICK"]
FURTHER_KEYS = ["v", "b", "g", "l", "f2", "f5", "f6", "pageup", "pagedown", "backspace", "delete", "end"]
TYPED = ["mine", "x = 1\n", "view.", "(", '"', "é李", "../up", "    "]
OTHER_PARTS = {
    "menus": [*tour.MENUS.values(), *(tour.STOPS[f"{name} map"] for name in GAME_NAMES)],
    "course": [*tour.COURSE.values(), *tour.EVERY_LESSON],
    "challenges": [tour.STOPS["challenges"], *tour.EVERY_CHALLENGE],
}


class TimedDriver(Driver):
    seconds = 0.0

    def frames(self, count: int = 1, seconds: float = FRAME) -> None:
        self.seconds += count * seconds
        super().frames(count, seconds)


def act(window: Driver, rng: random.Random) -> None:
    """The tests' random input, and besides it a pad, the wheel, typing and the Code panel's keys."""
    roll = rng.random()
    if roll < 0.15:
        window.pad(rng.choice(PAD_BUTTONS))
    elif roll < 0.23:
        window.keys(rng.choice(FURTHER_KEYS))
    elif roll < 0.26:
        window.ctrl(rng.choice("azyfcvxs"))
    elif roll < 0.30:
        window.write(rng.choice(TYPED))
    elif roll < 0.33:
        window.wheel(rng.choice([-1, 1]))
    else:
        act_at_random(window, rng)


def start_somewhere(window: Driver, part: str, rng: random.Random) -> int:
    """Returns how many actions to spend there."""
    window.app.pop_to(window.app.screens[0])
    rebound = window.app.settings.value.keys
    window.app.change_setting("keys", {})  # the way there is by the shipped keys
    if part in OTHER_PARTS:
        stop, actions = rng.choice(OTHER_PARTS[part]), ACTIONS_PER_STOP
    elif rng.random() < 0.3:
        stop, actions = rng.choice(list(tour.GAMES[part].values())), ACTIONS_PER_STOP
    else:
        case = rng.choice([case for case in CASES if case.game == part])
        stop, actions = (
            partial(start_case, case=case, players=("human", *case.players[1:])),
            ACTIONS_PER_MATCH,
        )
    tour.go_to(window, stop)
    window.app.change_setting("keys", rebound)
    return actions


def soak(part: str, minutes: int, seed: int) -> None:
    window, rng, seen, left = TimedDriver(), random.Random(f"{part} {seed}"), Counter[str](), 0
    window.app.start_devices()
    for minute in range(1, minutes + 1):
        while window.seconds < 60 * minute:
            if left <= 0 or window.screen == "MenuScreen":  # where the next click could be on Quit
                left = start_somewhere(window, part, rng)
            if window.screen != "MenuScreen":
                seen[window.screen] += 1
                act(window, rng)
                left -= 1
            assert "damaged" not in window.notices()
        if minute == max(minutes // 3, 1):
            tour.win_every_level(window)
        if minute % 10 == 0 or minute == minutes:
            memory, cpu = psutil.Process().memory_info().rss >> 20, time.process_time()
            print(
                f"{part}: {minute} min, {seen.total()} actions, {memory} MiB, {cpu:.0f} s of CPU", flush=True
            )
    print(", ".join(f"{screen} {actions}" for screen, actions in seen.most_common()))
    window.app.close()


def refuse_writes_outside(folder: Path, event: str, given: tuple) -> None:
    """An audit hook. Python's own caches are no writes of ours."""
    if event == "open" and isinstance(given[0], str | Path) and given[2] & (os.O_WRONLY | os.O_RDWR):
        path = Path(given[0]).resolve()
        is_allowed = path.is_relative_to(folder) or "__pycache__" in path.parts or given[0] == os.devnull
        assert is_allowed, f"{path} is outside the temporary folder"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("part")
    parser.add_argument("minutes", type=int, nargs="?", default=60)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    part = args.part if args.part in OTHER_PARTS else find_game(args.part).name
    webbrowser.open = lambda address: True  # Open its folder
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ.update(GLASSBOX_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ["TMPDIR"] = tempfile.tempdir = folder
        sys.addaudithook(partial(refuse_writes_outside, Path(folder).resolve()))
        soak(part, args.minutes, args.seed)


if __name__ == "__main__":
    main()
