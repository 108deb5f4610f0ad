"""Show every AI parameter of a game with its unit, range and meaning, or edit your own copy of them."""

import os
import shlex
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from common.cli import arguments
from common.cli.terminal import say, show_table
from common.errors import InputError
from common.files.home import unused_path
from common.files.output import save, writing
from common.files.shell import command
from common.sim.brain import params_of
from common.sim.config.param_book import ParamBook, load_book, shipped_book, user_path
from common.sim.game import AnyGame
from common.sim.games import find_game
from common.sim.params import declared, show
from common.sim.player import DIFFICULTIES

OPENERS = {"win32": ["notepad"], "darwin": ["open", "-t"]}


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_game(parser)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--edit", action="store_true", help="make your copy, and open it in your editor")
    action.add_argument(
        "--reset", action="store_true", help="go back to the shipped values, keeping a backup"
    )
    action.add_argument("--path", action="store_true", help="print where your copy lives")
    action.add_argument("--json", action="store_true", help="print the values in force as JSON")
    parser.add_argument("--file", type=arguments.user_path, metavar="F", help="use F in place of your copy")


def run(args: Namespace) -> int:
    game = find_game(args.game)
    path = args.file or user_path(game)
    if args.path:
        sys.stdout.buffer.write(os.fsencode(path) + os.linesep.encode())  # a name need not be UTF-8
    elif args.edit:
        _edit(game, path)
    elif args.reset:
        if args.file:
            raise InputError("--reset sets aside your own copy, and no other file. Leave out --file.")
        _reset(path)
    elif args.json:
        arguments.print_json(load_book(game, args.file))
    else:
        _show(game, load_book(game, args.file), path)
    return 0


def _show(game: AnyGame, book: ParamBook, path: Path) -> None:
    shipped = shipped_book(game)
    for brain in game.brains:
        say(f"{brain}: {game.about(brain)}\n")
        rows = []
        for name, field in declared(params_of(game.brain(brain))).items():
            pairs = [(book[brain][level][name], shipped[brain][level][name]) for level in DIFFICULTIES]
            values = ["*" * (value != usual) + show(value) for value, usual in pairs]
            rows.append(
                [name, *values, f"{field.param.help} ({field.range} {field.param.unit}".strip() + ")"]
            )
        show_table(["Name", "Easy", "Medium", "Hard", "Meaning (range)"], rows, left=[0, 4])
        say()
    if book != shipped:
        say(f"* set in {path}")
    say(f"A tick is 1/60 s. To change values: {command('params', game.name, '--edit')}")


def _edit(game: AnyGame, path: Path) -> None:
    from common.sim.config.param_writing import template

    if not path.exists():
        save(path, template(game).encode())
    say(f"Your copy is {path}")
    chosen = os.environ.get("VISUAL") or os.environ.get("EDITOR") or ""
    try:
        words = [word.strip('"') for word in shlex.split(chosen, posix=os.name == "posix")]
        editor = words or OPENERS.get(sys.platform, ["xdg-open"])
        subprocess.run([*editor, str(path.absolute())], check=True)
    except (OSError, ValueError, subprocess.CalledProcessError):
        say("No editor opened it. Open it yourself, or set the variable EDITOR to your editor's command.")
    load_book(game, path)  # so that a slip is pointed out at once


def _reset(path: Path) -> None:
    if not path.exists():
        say("You have no copy of your own, so the shipped values are already in force.")
        return
    backup = unused_path(path.with_stem(f"{path.stem}-backup"))
    with writing(backup):
        path.rename(backup)
    say(f"The shipped values are in force. Yours are kept in {backup}")
