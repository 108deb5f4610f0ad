"""Write a small working brain to edit. It never overwrites a file.

glassbox new pong mine.py
glassbox play pong mine.py --xray
"""

from argparse import ArgumentParser, Namespace

from common.cli.arguments import add_game, user_path
from common.cli.terminal import say
from common.course.own_brains import write_new_brain
from common.errors import InputError
from common.files.shell import command
from common.lab.experiment import seat_named
from common.sim.games import find_game


def add_arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("file", type=user_path, metavar="F.py", help="the file to write")
    parser.add_argument(
        "--seat", metavar="ROLE", help="where seats differ: defender (the default) or attacker"
    )


def run(args: Namespace) -> int:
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
