"""Measures the lessons' win counts again: python tools/lesson_figures.py [N ...]

Each `glassbox arena` command in a lesson has one figure, written **W of N**, in the same order. This runs the
commands and writes the figures. Afterwards, read the words round any figure that has moved.
"""

import io
import json
import os
import re
import sys
from contextlib import redirect_stdout
from tempfile import TemporaryDirectory

from common.cli.main import main
from common.course.lessons import Lesson, all_lessons, find_lesson

COMMAND = re.compile(r"^glassbox (arena .*)$", re.MULTILINE)
FIGURE = re.compile(r"\*\*\d+ of \d+\*\*")


def measure(command: str) -> str:
    with redirect_stdout(io.StringIO()) as output:
        main([*command.split(), "--json"])
    result = json.loads(output.getvalue())
    return f"**{result['wins'][0]} of {result['matches']}**"


def refresh(lesson: Lesson) -> None:
    text = lesson.source.read_text(encoding="utf-8")
    commands = iter(COMMAND.findall(text))

    def remeasured(old: re.Match[str]) -> str:
        new = measure(command := next(commands))
        print(f"{lesson.number:>2}  {old[0]:>14} -> {new:<14}  {command}", flush=True)
        return new

    lesson.source.write_text(FIGURE.sub(remeasured, text), encoding="utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["GLASSBOX_HOME"] = home
        for each in [find_lesson(typed) for typed in sys.argv[1:]] or all_lessons():
            refresh(each)
