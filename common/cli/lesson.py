"""List the lessons, or open one and write its starter file into the current folder.

  glassbox lesson
  glassbox lesson 1

A file that is already there is never overwritten.
"""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from common.cli.arguments import print_json
from common.cli.terminal import say, show_table, warn
from common.course.lessons import Lesson, all_lessons, find_lesson
from common.course.workbook import Workbook, write_starter
from common.errors import InputError
from common.files.saves import open_progress
from common.files.shell import command, with_commands
from common.sim.games import find_game

PICTURE = re.compile(r"^!\[.*$", re.MULTILINE)
FOLD = re.compile(r"<details>\s*<summary>(.*?)</summary>(.*?)</details>", re.DOTALL)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", nargs="?", metavar="N", help="the lesson to open")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--text", action="store_true", help="print the lesson here, and open no window")
    form.add_argument("--json", action="store_true", help="describe it as one JSON document; open no window")


def run(args: Namespace) -> int:
    done = open_progress(warn).value.lessons_done
    if args.number is None:
        if args.json:
            print_json({"lessons": [_describe(lesson, done) for lesson in all_lessons()]})
        else:
            _list(done)
        return 0
    lesson = find_lesson(args.number)
    path, news = _prepare(lesson)
    if args.json:
        print_json(_describe(lesson, done) | {"file": str(path)})
    elif args.text:
        _print(lesson, news)
    else:
        _open(lesson, news)
    return 0


def _describe(lesson: Lesson, done: list[int]) -> dict[str, object]:
    facts = {"number": lesson.number, "title": lesson.title, "game": lesson.data.game}
    return facts | {"minutes": lesson.data.minutes, "done": lesson.number in done, "page": str(lesson.source)}


def _list(done: list[int]) -> None:
    lessons = all_lessons()
    rows = [
        [x.number, x.title, find_game(x.data.game).title, x.data.minutes, "done" * (x.number in done)]
        for x in lessons
    ]
    show_table(["", "Lesson", "Game", "Minutes", ""], rows, left=[1, 2, 4])
    left = [lesson.number for lesson in lessons if lesson.number not in done]
    following = f" Next: {command('lesson', left[0])}" if left else ""
    say(f"\n{len(lessons) - len(left)} of {len(lessons)} done.{following}")


def _prepare(lesson: Lesson) -> tuple[Path, str]:
    """The student's file, and what to tell them about it."""
    workbook, name = Workbook(warn), lesson.starter.name
    earlier, path = workbook.file_of(lesson), Path.cwd() / name
    news = (
        f"Wrote {name}." if write_starter(lesson, path) else f"{name} is already here, and was left as it is."
    )
    if earlier.exists() and earlier.resolve() != path.resolve():
        news += f"\nYour earlier file for this lesson is still at {earlier}."
    workbook.move_to(path.parent)
    return path, f"{news}\nWhen you have edited it: {command('check', lesson.number, name)}"


def _open(lesson: Lesson, news: str) -> None:
    from common.ui.learn.lesson_list import LearnScreen
    from common.ui.navigator import open_app

    try:
        app = open_app()
    except InputError:  # there is no display, and a lesson can be done without one
        _print(lesson, news)
        return
    say(news)
    learn = LearnScreen(app)
    app.push(learn)
    learn.open(lesson)
    app.run()


def _print(lesson: Lesson, news: str) -> None:
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console(color_system=None)
    with console.capture() as capture:
        console.print(Markdown(_answers_last(PICTURE.sub("", with_commands(lesson.text))), hyperlinks=False))
    say("\n".join(line.rstrip() for line in capture.get().splitlines()))
    say(f"\nThe page, with its picture, is {lesson.source}\n{news}")


def _answers_last(text: str) -> str:
    """A terminal cannot fold them away."""
    answers = "".join(f"\n### {summary}{body}" for summary, body in FOLD.findall(text))
    return FOLD.sub(r"*\1: see the end.*", text) + "\n## Answers\n" + answers
