"""Show every AI parameter of a game with its unit, range and meaning, or edit your own copy of them."""

import os
import shlex
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from msgspec import structs

from common.cli import arguments
from common.cli.measuring import add_seat
from common.cli.terminal import say, show_table
from common.errors import InputError, printable
from common.files.home import unused_path
from common.files.output import save, writing
from common.files.shell import command
from common.lab.experiment import seat_named
from common.sim.brain import params_of
from common.sim.config.param_book import ParamBook, load_book, shipped_book, user_path, values_in
from common.sim.config.players import PlayerSpec, own_fields, parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.game import AnyGame
from common.sim.games import find_game
from common.sim.params import Field, Values, declared, show
from common.sim.player import DIFFICULTIES
from common.user_code.proxies import Described, describe, proxy_class
from common.user_code.source import read_source

Tables: TypeAlias = Mapping[str, Values]

OPENERS = {"win32": ["notepad"], "darwin": ["open", "-t"]}


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_game(parser)
    parser.add_argument(
        "brain", nargs="?", metavar="F.py", help="a brain of your own, in place of the built-in ones"
    )
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--edit", action="store_true", help="make your copy, and open it in your editor")
    action.add_argument(
        "--reset", action="store_true", help="go back to the shipped values, keeping a backup"
    )
    action.add_argument("--path", action="store_true", help="print where your copy lives")
    action.add_argument("--json", action="store_true", help="print the values in force as JSON")
    parser.add_argument("--file", type=arguments.user_path, metavar="F", help="use F in place of your copy")
    add_seat(parser)


def run(args: Namespace) -> int:
    game = find_game(args.game)
    if args.brain or PlayerSpec(str(args.file)).is_code:
        return _run_for_own_brain(game, args)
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


def _run_for_own_brain(game: AnyGame, args: Namespace) -> int:
    spec = parse_player(args.brain or str(args.file))
    if not spec.is_code:
        raise InputError(f"'{printable(args.brain, 60)}' is no .py file. For a parameter file, use --file.")
    if args.edit or args.reset or args.path:
        raise InputError(f"a brain's values are the defaults in its own file. Edit {spec.who}.")
    seat, setup = seat_named(game, args.seat) if args.seat else 0, make_setup(game, 0)
    brain = proxy_class(Described, describe(read_source(spec.who), game.name))
    book = load_book(game, args.file if args.brain else None)
    values: Tables = {
        level: resolve(
            structs.replace(spec, difficulty=level), game, seat, setup, book, {spec.who: brain}
        ).params
        for level in DIFFICULTIES
    }
    if args.json:
        arguments.print_json({spec.who: values})
        return 0
    about = (brain.__doc__ or "Your brain.").strip().partition("\n")[0]
    say(f"{spec.who}: {about}\n")
    _show_values(own_fields(game.roles[seat], brain), values, values)
    say(f"A tick is 1/60 s. To try another value, name the player {spec.who},NAME=VALUE")
    return 0


def _show_values(fields: Mapping[str, Field], values: Tables, shipped: Tables) -> None:
    rows = []
    for name, field in fields.items():
        pairs = [(values[level][name], shipped[level][name]) for level in DIFFICULTIES]
        cells = ["*" * (value != usual) + show(value) for value, usual in pairs]
        rows.append([name, *cells, f"{field.param.help} ({field.range} {field.param.unit}".strip() + ")"])
    show_table(["Name", "Easy", "Medium", "Hard", "Meaning (range)"], rows, left=[0, 4])
    say()


def _show(game: AnyGame, book: ParamBook, path: Path) -> None:
    shipped = shipped_book(game)
    for brain in game.brains:
        say(f"{brain}: {game.about(brain)}\n")
        _show_values(declared(params_of(game.brain(brain))), book[brain], shipped[brain])
    for who, personality in game.personalities.items():
        say(f"{who}: {personality.about} It is {personality.brain}, but for these:\n")
        fields = declared(params_of(game.brain(personality.brain)))
        own = {name: fields[name] for level in DIFFICULTIES for name in book[who][level]}
        mine, usual = (
            {level: values_in(one, game, who, level) for level in book[who]} for one in (book, shipped)
        )
        _show_values(own, mine, usual)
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
