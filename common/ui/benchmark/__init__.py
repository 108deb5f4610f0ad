"""Times the real screens and the real match runner. Every figure here but start-up is CPU time."""

import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import Any

from common.lab.workload import Scenario
from common.sim.config.players import parse_player
from common.sim.config.setups import make_setup
from common.sim.game import AnyGame, Setup
from common.sim.match import Match
from common.ui.app import App
from common.ui.play.play_screen import PlayScreen
from common.ui.play.unattended import TICK, advance, unattended_match
from common.ui.session.lineup import Lineup

FRAMES = 600
SEEKS = 40
HEADLESS_SECONDS = 1.5
EXIT_AT_FIRST_FRAME = """
import os
from common.cli.main import main
from common.ui.window import Window
show = Window.show
Window.show = lambda window: (show(window), os._exit(0))
main([])
"""


def milliseconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    started = clock()
    work()
    return 1000 * (clock() - started)


def first_frame_ms() -> float:
    def start() -> None:
        subprocess.run([sys.executable, "-P", "-c", EXIT_AT_FIRST_FRAME], check=True, capture_output=True)

    return median(milliseconds(start, time.perf_counter) for _ in range(9))


def frame_ms(app: App, game: AnyGame, scenario: Scenario, lab: bool = False) -> float:
    screen = unattended_match(app, *prepare(game, scenario))
    advance(screen, scenario.start)
    if lab:
        screen.switches.toggle_xray()
        screen.switches.toggle_tune()
    times = _time_frames(screen, FRAMES)
    app.pop_to(app.screens[0])
    return median(times)


def whole_match_ms(app: App, game: AnyGame, scenario: Scenario, most_frames: int) -> tuple[float, float]:
    """The 99.9th percentile of a match's frames, and the slowest jump to a tick of its replay."""
    screen = unattended_match(app, *prepare(game, scenario))
    times = sorted(_time_frames(screen, most_frames))
    ticks = screen.session.replay.ticks

    def jump(number: int) -> float:
        return milliseconds(lambda: screen.pace.seek(number * 7919 % ticks))

    slowest_seek = max(jump(number) for number in range(SEEKS))
    app.pop_to(app.screens[0])
    return times[int(0.999 * (len(times) - 1))], slowest_seek


def ticks_per_s(game: AnyGame, scenario: Scenario) -> float:
    ticks, seconds, seed = 0, 0.0, 0
    while seconds < HEADLESS_SECONDS:
        seed += 1
        setup, lineup = prepare(game, scenario, seed)
        started = time.process_time()
        match = Match(game, setup, lineup.players)
        match.play()
        ticks, seconds = ticks + match.tick, seconds + time.process_time() - started
    return ticks / seconds


def peak_mib() -> float | None:
    """None on Windows, where the standard library cannot tell."""
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def prepare(game: AnyGame, scenario: Scenario, seed: int = 1) -> tuple[Setup[Any], Lineup]:
    setup = make_setup(game, seed, len(scenario.players), scenario.level, scenario.rules)
    return setup, Lineup(game, setup, [parse_player(typed) for typed in scenario.players])


def _time_frames(screen: PlayScreen, most: int) -> list[float]:
    app = screen.app
    app.audio.enter(screen.session.game.name)
    app.audio.wait_until_loaded()
    times: list[float] = []
    while len(times) < most and not screen.session.finished:
        times.append(milliseconds(lambda: app.frame(TICK), time.thread_time))
    return times
