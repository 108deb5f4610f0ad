"""Write a small working brain, or an assignment, to edit. It never overwrites a file.

glassbox new pong mine.py
glassbox play pong mine.py --xray
glassbox new assignment week3.toml
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from common.cli.arguments import user_path
from common.cli.terminal import say
from common.course.own_brains import write_new_brain
from common.course.starters import template, write_template
from common.errors import InputError
from common.files.shell import command
from common.lab.experiment import seat_named
from common.sim.games import GAME_NAMES, find_game


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=f"{', '.join(GAME_NAMES)}, or assignment")
    parser.add_argument("file", type=user_path, metavar="FILE", help="the .py or .toml file to write")
    parser.add_argument(
        "--seat", metavar="ROLE", help="where seats differ: defender (the default) or attacker"
    )


def run(args: Namespace) -> int:
    if args.game.strip().lower().startswith("assign"):
        return _new_assignment(args.file)
    game, path = find_game(args.game), args.file
    seat = seat_named(game, args.seat) if args.seat else 0
    if path.suffix.lower() != ".py":
        raise InputError(f"a brain's file ends in .py, such as {path.stem or 'mine'}.py.")
    write_new_brain(game, seat, path)
    pairing = ["medium", path] if seat else [path, "easy"]
    say(f"Wrote {path}. It reloads whenever you save it.")
    say(f"  Watch it think:  {command('play', game.name, *pairing, '--xray')}")
    say(f"  Measure it:      {command('arena', game.name, *pairing)}")
    return 0


def _new_assignment(path: Path) -> int:
    if path.suffix.lower() != ".toml":
        raise InputError(f"an assignment's file ends in .toml, such as {path.stem or 'week3'}.toml.")
    write_template(path, template("assignment.toml"))
    say(f"Wrote {path}. Edit it, and give it to your students.")
    say(f"  Open it as they will:  {command('lesson', path)}")
    say(f"  Then check your try:   {command('check', path)}")
    return 0
