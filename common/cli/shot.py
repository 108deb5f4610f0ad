"""Draw one frame to a picture, with no window, through the real screens.

Name a game, a replay or the menu. In a game, a stand-in plays for each person
until the chosen tick. None of your files is changed.
"""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from common.cli.arguments import PLAYER_HELP, add_match, user_path
from common.cli.play import prepare, print_warning
from common.errors import InputError
from common.files.saves import GameProgress
from common.sim.game import MAX_TICKS
from common.sim.games import find_game
from common.sim.replays.damage import blaming_damage
from common.ui.app import App
from common.ui.draw.theme import HEIGHT, SMALLEST_WINDOW, WIDTH
from common.ui.navigator import open_app
from common.ui.play.launch import replay_session
from common.ui.play.play_screen import PlayScreen
from common.ui.play.unattended import ANIMATED_TICKS, TICK, advance, animate_until, unattended_match

LARGEST = (7680, 4320)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game, F.replay or 'menu'")
    parser.add_argument("players", nargs="*", default=[], metavar="PLAYER", help=PLAYER_HELP)
    parser.add_argument(
        "--tick", type=int, default=600, metavar="T", help="when to draw (default: %(default)s)"
    )
    parser.add_argument("--xray", action="store_true", help="with the X-ray open")
    parser.add_argument("--tune", action="store_true", help="with the Tune panel open")
    parser.add_argument("--code", action="store_true", help="with the Code panel open")
    parser.add_argument("--timeline", action="store_true", help="with the timeline open")
    parser.add_argument(
        "--size", type=_size, default=(WIDTH, HEIGHT), metavar="WxH", help="default: 1280x720"
    )
    parser.add_argument("--out", type=user_path, required=True, metavar="F.png")
    add_match(parser)


def _size(typed: str) -> tuple[int, int]:
    parts = re.fullmatch(r"\s*(\d{1,6})\s*[xX×]\s*(\d{1,6})\s*", typed)
    width, height = (int(parts[1]), int(parts[2])) if parts else (0, 0)
    if not (SMALLEST_WINDOW[0] <= width <= LARGEST[0] and SMALLEST_WINDOW[1] <= height <= LARGEST[1]):
        raise ArgumentTypeError("a size runs from {}x{} to {}x{}".format(*SMALLEST_WINDOW, *LARGEST))
    return width, height


def run(args: Namespace) -> int:
    if not 0 <= args.tick <= MAX_TICKS:
        raise InputError(f"--tick runs from 0 to {MAX_TICKS}.")
    if args.out.suffix.lower() != ".png":
        raise InputError(f"--out must end in .png, as in {args.out.stem}.png.")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = open_app(args.size)
    try:
        if args.game.lower() == "menu":
            for _ in range(min(args.tick, 3600)):
                app.update(TICK)
        else:
            _open_panels(
                _watch(app, args) if args.game.lower().endswith(".replay") else _play(app, args), args
            )
        app.draw()
        if not any(isinstance(screen, PlayScreen) for screen in app.screens) and args.game.lower() != "menu":
            raise InputError(app.notices.shown[-1].text)  # the window has closed a replay that it cannot show
        app.save_picture(args.out)
    finally:
        app.screens.clear()  # leaving a match would record it
        app.close()
    return 0


def _watch(app: App, args: Namespace) -> PlayScreen:
    if args.players or args.rule or args.rules or args.seed is not None or args.level is not None:
        raise InputError("a replay has its own players, seed, level and rules. Leave those out.")
    session = replay_session(app, user_path(args.game))
    with blaming_damage(session.replay):
        screen = PlayScreen(app, session)
        app.push(screen)
        last = min(args.tick, session.replay.ticks)
        screen.pace.seek(last - ANIMATED_TICKS)
        animate_until(screen, last)
    return screen


def _play(app: App, args: Namespace) -> PlayScreen:
    setup, lineup = prepare(args, find_game(args.game), GameProgress(), 0)
    if lineup.problem:
        print_warning(lineup.problem)
    screen = unattended_match(app, setup, lineup)
    screen.session.writer = None
    advance(screen, args.tick)
    return screen


def _open_panels(screen: PlayScreen, args: Namespace) -> None:
    if args.timeline and not screen.session.playback:
        screen.toggle_timeline()
    if args.xray:
        screen.switches.toggle_xray()
    if args.code:
        screen.switches.toggle_code()
    if screen.code:
        screen.code.desk.settle()
    screen.session.panels.tuning = args.tune
    if args.tune:
        screen.widgets.focus = screen.tune.first_key
        if screen.code:
            screen.code.update(0)
