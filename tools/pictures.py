"""Draws the pictures of the README and the manual through the real screens: python tools/pictures.py"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from common.cli.main import main
from common.sim.config.players import parse_player
from common.sim.config.setups import make_setup
from common.sim.games import find_game
from common.ui.navigator import open_app
from common.ui.play.unattended import TICK, advance, unattended_match
from common.ui.session.lineup import Lineup

IMAGES = Path(__file__).parents[1] / "docs" / "images"
STILLS = {
    "menu": "menu --tick 0",
    "code": "turtle casual medium --seed 3 --tick 880 --code",
    "glass_box": "turtle casual hard --seed 3 --tick 2050 --xray --tune --timeline",
}
CLIPS = [
    ("turtle_race", ("casual", "hard"), 4, 1200),
    ("castle_siege", ("casual", "hard"), 20, 4600),
    ("galactic_conquest", ("casual", "hard"), None, 6000),
    ("pong", ("casual", "predictor:hard"), None, 380),
]
FRAMES_PER_CLIP, TICKS_PER_FRAME = 30, 5


def animate_xray() -> None:
    app, frames = open_app((960, 540)), []
    for name, players, level, start in CLIPS:
        game = find_game(name)
        setup = make_setup(game, 2, level=level)
        screen = unattended_match(app, setup, Lineup(game, setup, [parse_player(who) for who in players]))
        advance(screen, start)
        screen.switches.toggle_xray()
        for _ in range(FRAMES_PER_CLIP):
            app.frame(TICKS_PER_FRAME * TICK)
            surface = app.window.canvas.surface
            frames.append(Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")))
        app.pop()
    app.close()
    duration = round(1000 * TICKS_PER_FRAME * TICK)
    frames[0].save(
        IMAGES / "xray.webp", save_all=True, append_images=frames[1:], duration=duration, quality=70
    )


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(GLASSBOX_HOME=home, SDL_VIDEODRIVER="dummy")
        for picture, arguments in STILLS.items():
            main(["shot", *arguments.split(), "--out", str(IMAGES / f"{picture}.png")])
        animate_xray()
