"""Write a small working brain to edit. It never overwrites a file.

glassbox new pong mine.py
glassbox play pong mine.py --xray
"""

from argparse import ArgumentParser, Namespace
from importlib.resources import files

from common.cli.arguments import add_game, user_path
from common.cli.terminal import say
from common.errors import InputError
from common.files.home import unused_path
from common.files.output import writing
from common.files.shell import command
from common.lab.experiment import seat_named
from common.sim.games import find_game
from common.user_code.source import trouble_with_name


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
    if trouble := trouble_with_name(path):
        raise InputError(trouble)
    starter = game.name if game.seats_alike else f"{game.name}_{game.roles[seat].name}"
    source = files("assets").joinpath(f"templates/{starter}.py").read_bytes()
    with writing(path):
        if path.exists():
            raise InputError(f"{path} exists, and was left as it is. Try {unused_path(path)}.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(source)
    pairing = ["medium", path] if seat else [path, "easy"]
    say(f"Wrote {path}. It reloads whenever you save it.")
    say(f"  Watch it think:  {command('play', game.name, *pairing, '--xray')}")
    say(f"  Measure it:      {command('arena', game.name, *pairing)}")
    return 0
