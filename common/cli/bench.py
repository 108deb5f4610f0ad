"""Time this machine: start-up, frames, the simulation, seeking and memory.

It plays a whole match of each game frame by frame, which takes a few minutes. None of your files is touched.
"""

import os
import sys
from argparse import ArgumentParser, Namespace
from importlib import import_module
from tempfile import TemporaryDirectory
from typing import Any

from common.cli.arguments import add_json, print_json
from common.lab.workload import Workload
from common.sim.game import MAX_TICKS, AnyGame
from common.sim.games import all_games, find_game
from common.ui import benchmark
from common.ui.app import App
from common.ui.benchmark import sitting
from common.ui.navigator import open_app

QUICK_FRAMES = 2000
RUNS = 3


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument(
        "--quick",
        action="store_true",
        help=f"only the first {QUICK_FRAMES} frames of a whole match, and no repeats",
    )
    add_json(parser)


def run(args: Namespace) -> int:
    games = [find_game(name) for name in args.games] or all_games()
    with TemporaryDirectory() as home:
        os.environ.update(GLASSBOX_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        figures: dict[str, Any] = {"first_frame_ms": round(benchmark.first_frame_ms(), 1)}
        app = open_app()
        app.start_devices()
        for game in games:
            print(f"Timing {game.title}…", file=sys.stderr)
            _time_game(app, game, figures, args.quick)
        app.close()
    peak = benchmark.peak_mib()
    figures["peak_mib"] = peak and round(peak, 1)
    if args.json:
        print_json(figures)
        return 0
    for name, figure in figures.items():
        for game_name, value in figure.items() if isinstance(figure, dict) else [("", figure)]:
            print(f"{name:<20}{game_name:<20}{'unknown' if value is None else f'{value:,}':>12}")
    return 0


def _time_game(app: App, game: AnyGame, figures: dict[str, Any], quick: bool) -> None:
    most_frames, runs = (QUICK_FRAMES, 1) if quick else (MAX_TICKS, RUNS)
    workload: Workload = import_module(f"{game.name}.bench").WORKLOAD
    worst_frame, slowest_seek = benchmark.whole_match_ms(app, game, workload.heavy, most_frames)
    by_game = {
        "frame_ms": benchmark.frame_ms(app, game, workload.ordinary),
        "heavy_frame_ms": benchmark.frame_ms(app, game, workload.heavy),
        "lab_frame_ms": benchmark.frame_ms(app, game, workload.ordinary, lab=True),
        "worst_frame_ms": worst_frame,
        "longest_frame_ms": sitting.longest_frame_ms(game.name, workload.ordinary, runs),
        "frame_4k_ms": sitting.frame_4k_ms(game.name, workload.ordinary, runs),
        "ticks_per_s": round(benchmark.ticks_per_s(game, workload.headless)),
    }
    for name, value in by_game.items():
        figures.setdefault(name, {})[game.name] = round(value, 2)
    figures["seek_ms"] = max(figures.get("seek_ms", 0), round(slowest_seek, 2))
    for name, measure in workload.extras.items():
        figure = measure()
        figures[name] = figure and round(figure, 2)
