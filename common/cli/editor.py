"""What happens when an editor's Run button runs a brain's own file. The file ends with one of these:

    if __name__ == "__main__":
        from common.cli.editor import play

        play(__file__, "pong")

The brain then runs in this very process and with no time limit, so `breakpoint()` and debuggers work.
"""

import sys
from pathlib import Path
from typing import NoReturn

from common.cli.main import main
from common.user_code.process import Process


def play(file: str, game: str, against: str = "easy", seat: int = 0, options: str = "") -> NoReturn:
    """Watches the brain with the X-ray open. `options` are those of `glassbox play`, such as "--level 4"."""
    players = [against]
    players.insert(seat, str(Path(file).absolute()))
    _run("play", game, *players, "--xray", *options.split())


def check(file: str, lesson: int) -> NoReturn:
    """Grades the file, as `glassbox check` does."""
    _run("check", str(lesson), str(Path(file).absolute()), "--jobs", "1")


def _run(*arguments: str) -> NoReturn:
    Process.debugging = True
    sys.exit(main(arguments))
