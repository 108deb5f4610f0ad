"""Memory over an hour of whole matches at 1280×720: python -m tools.hour_of_play [MINUTES]

Stand-ins play the four games in turn, on a new seed each time. Every second turn has the X-ray open.
"""

import os
import tempfile
from argparse import ArgumentParser
from importlib import import_module
from itertools import count

import psutil

from common.sim.game import TICKS_PER_SECOND
from common.sim.games import GAME_NAMES, find_game
from common.ui.benchmark import prepare
from common.ui.draw.theme import HEIGHT, WIDTH
from common.ui.navigator import open_app
from common.ui.play.unattended import TICK, unattended_match

FRAMES_A_MINUTE = 60 * TICKS_PER_SECOND


def play(minutes: int) -> None:
    app, frames = open_app((WIDTH, HEIGHT)), 0
    app.start_devices()
    for turn in count(1):
        for name in GAME_NAMES:
            scenario = import_module(f"{name}.bench").WORKLOAD.ordinary
            app.make_room_for(name)
            screen = unattended_match(app, *prepare(find_game(name), scenario, seed=turn))
            app.audio.enter(name)
            if turn % 2 == 0:
                screen.switches.toggle_xray()
            while not screen.session.finished:
                app.frame(TICK)
                frames += 1
            app.pop_to(app.screens[0])
        print(
            f"{frames / FRAMES_A_MINUTE:.0f} min: {psutil.Process().memory_info().rss >> 20} MiB", flush=True
        )
        if frames >= minutes * FRAMES_A_MINUTE:
            break
    app.close()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("minutes", type=int, nargs="?", default=60)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(GLASSBOX_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        play(parser.parse_args().minutes)
