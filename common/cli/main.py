"""The entry point. Each subcommand is a module with `add_arguments(parser)` and `run(args) -> int`.

Only the module that is asked for is imported, which keeps start-up short.
"""

import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from common.errors import BrainError, InputError, printable, unknown

COMMANDS = {
    "menu": "Open the menu (the same as no command at all)",
    "play": "Start a game at once",
    "params": "Show, edit or reset a game's AI parameters",
    "info": "List a game's brains, rule options and levels",
    "replay": "Watch, verify or describe a replay",
    "arena": "Play many matches with no window, and compare the players",
    "sweep": "Measure the win rate over one or two parameters",
    "tune": "Find parameters that win a chosen share of matches",
    "tournament": "Play a round robin of every brain in a folder",
    "new": "Write a small working brain to edit",
    "lesson": "List the lessons, or open one",
    "check": "Grade a lesson's task: one file, or a class's folder",
    "shot": "Draw one frame to a picture, with no window",
    "bench": "Time this machine",
}


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See '{self.prog} --help'.")


def main(argv: Sequence[str] | None = None) -> int:
    """Exit codes: 0 done, 1 a check failed, 2 bad input, 130 interrupted."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    name, *rest = (sys.argv[1:] if argv is None else argv) or ["menu"]
    try:
        return _run(name, rest)
    except (InputError, BrainError) as error:
        print("glassbox:", "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(name: str, arguments: list[str]) -> int:
    if name == "help" and arguments:
        return _run(arguments[0], ["--help"])
    if name in ("-h", "--help", "help"):
        print("usage: glassbox [COMMAND] ...\n\nGames whose opponents show their thinking.\n")
        print("\n".join(f"  {command:<12}{summary}" for command, summary in COMMANDS.items()))
        print("\n'glassbox COMMAND --help' tells more.")
        return 0
    if name == "--version":
        from importlib.metadata import version

        print("glassbox", version("glassbox-arcade"))
        return 0
    if name not in COMMANDS:
        raise InputError(_not_a_command(name))
    command = import_module(f"common.cli.{name}")
    parser = Parser(
        f"glassbox {name}", description=command.__doc__, formatter_class=RawDescriptionHelpFormatter
    )
    command.add_arguments(parser)
    code: int = command.run(parser.parse_intermixed_args(arguments))
    return code


def _not_a_command(name: str) -> str:
    from common.sim.games import find_game

    try:
        return f"a game needs a command first. Did you mean 'glassbox play {find_game(name).name}'?"
    except InputError:
        return unknown("command", name, COMMANDS)
