"""The commands that the program suggests, written so that they work as printed in this user's terminal."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path, PurePath

NAME = "glassbox"
STARTED_WITH = "GLASSBOX_STARTED_WITH"
"""The words that start the program, one to a line, where `glassbox` does not. run.py sets it."""
WINDOWS = sys.platform == "win32"
IN_TEXT = re.compile(rf"(?<![\w/.-]){NAME}(?= [a-zA-Z\[-])")


def command(*arguments: object, anywhere: bool = False) -> str:
    """With `anywhere`, it will be typed in another folder than the current one."""
    words = os.environ.get(STARTED_WITH, NAME).split("\n")
    here = Path("run.py").absolute().as_posix()
    program = ["run.py" if word == here and not anywhere else word for word in words]
    return " ".join(map(quoted, [*program, *arguments]))


def with_commands(text: str, anywhere: bool = False) -> str:
    """A lesson, a starter or a help text, with each `glassbox …` in it as this user must type it."""
    return IN_TEXT.sub(lambda _: command(anywhere=anywhere), text)


def quoted(argument: object, for_any_system: bool = False) -> str:
    text = str(argument)
    if isinstance(argument, PurePath):
        text = "./" * text.startswith("-") + argument.as_posix()
    if not (WINDOWS or for_any_system):
        return shlex.quote(text)
    # Single quotes mean nothing to cmd.exe. Double ones serve PowerShell and sh too.
    return text if re.fullmatch(r"[\w./:=+-]+", text) else f'"{text}"'


def note_how_started() -> None:
    """For an installation whose scripts are not on the PATH, such as an environment that is not active."""
    if STARTED_WITH not in os.environ and not shutil.which(NAME):
        script = shutil.which(NAME, path=sysconfig.get_path("scripts"))
        words = [script] if script else [sys.executable, "-m", "common.cli"]
        os.environ[STARTED_WITH] = "\n".join(PurePath(word).as_posix() for word in words)
