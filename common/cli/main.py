"""The entry point. Each subcommand is a module with `add_arguments(parser)` and `run(args) -> int`.

Only the module that is asked for is imported, which keeps start-up short.
"""

import errno
import io
import os
import re
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from common.errors import BrainError, InputError, printable, unknown
from common.files.shell import command, note_how_started, with_commands

COMMANDS = {
    "menu": "Open the menu (the same as no command at all)",
    "play": "Start a game at once",
    "params": "Show, edit or reset a game's AI parameters",
    "info": "List a game's brains, rule options and levels",
    "replay": "Watch, verify or describe a replay",
    "arena": "Play many matches with no window, and compare the players",
    "sweep": "Measure the win rate over one or two parameters",
    "tune": "Find parameters that win a chosen share of matches",
    "tournament": "Play a round robin of every brain in a folder or zip",
    "new": "Write a small working brain, or an assignment, to edit",
    "lesson": "List the lessons, or open one or an assignment",
    "check": "Grade a lesson or an assignment: one file, or a class's folder or zip",
    "challenge": "List the challenges, open one, or see whether a parameter file solves it",
    "shot": "Draw one frame to a picture, with no window",
    "bench": "Time this machine",
}


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if re.match("unrecognized arguments: [^-]", message):
            message += ". If a name has spaces, put it in quotes"
        raise InputError(f"{message}. See '{self.prog} --help'.")


def main(argv: Sequence[str] | None = None) -> int:
    """Exit codes: 0 done, 1 a check failed, 2 bad input, 130 interrupted."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if argv is None:
        note_how_started()
    _pipe_as_utf8()
    name, *rest = (sys.argv[1:] if argv is None else argv) or ["menu"]
    try:
        code = _run(name, rest)
        print(end="", flush=True)  # a closed pipe shows now, and not while Python shuts down
        return code
    except (InputError, BrainError) as error:
        print("glassbox:", "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _pipe_as_utf8() -> None:
    """Windows would use a code page that has no letters for most names."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not (stream.isatty() or "PYTHONIOENCODING" in os.environ):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _is_closed_pipe(error: OSError) -> bool:
    """The reader, such as `head`, has seen enough. Windows calls that an invalid argument."""
    on_windows = error.errno == errno.EINVAL and error.filename is None and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError) or on_windows


def _run(name: str, arguments: list[str]) -> int:
    if name == "help" and arguments:
        return _run(arguments[0], ["--help"])
    if name in ("-h", "--help", "help"):
        print(f"usage: {command()} [COMMAND] ...\n\nGames whose opponents show their thinking.\n")
        print("\n".join(f"  {each:<12}{summary}" for each, summary in COMMANDS.items()))
        print(f"\n'{command('COMMAND', '--help')}' tells more.")
        return 0
    if name == "--version":
        from importlib.metadata import version

        print("glassbox", version("glassbox-arcade"))
        return 0
    if name not in COMMANDS:
        raise InputError(_not_a_command(name))
    module = import_module(f"common.cli.{name}")
    parser = Parser(
        command(name),
        description=with_commands(module.__doc__ or ""),
        formatter_class=RawDescriptionHelpFormatter,
    )
    module.add_arguments(parser)
    code: int = module.run(parser.parse_intermixed_args(arguments))
    return code


def _not_a_command(name: str) -> str:
    from common.sim.games import find_game

    try:
        return f"a game needs a command first. Did you mean '{command('play', find_game(name).name)}'?"
    except InputError:
        return unknown("command", name, COMMANDS)
