"""List the lessons, or open one and write its starter file into the current folder.

  glassbox lesson
  glassbox lesson 1
  glassbox lesson week3.toml     a teacher's assignment; its starter is written beside it

A file that is already there is never overwritten.
"""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from common.cli.arguments import print_json
from common.cli.terminal import say, show_table, warn
from common.course.assignments.assignment import Assignment
from common.course.lessons import Lesson, all_lessons
from common.course.tasks import find_work
from common.course.workbook import Workbook, take_on, write_starter
from common.errors import InputError
from common.files.saves import open_progress
from common.files.shell import command, with_commands
from common.sim.games import find_game

if TYPE_CHECKING:
    from common.ui.app import App

PICTURE = re.compile(r"^!\[.*$", re.MULTILINE)
FOLD = re.compile(r"<details>\s*<summary>(.*?)</summary>(.*?)</details>", re.DOTALL)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "number", nargs="?", metavar="N", help="the lesson to open, or an assignment's .toml file"
    )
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
    lesson = find_work(args.number)
    if isinstance(lesson, Assignment):
        _take_on(lesson, args)
        return 0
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

    if not (app := _window()):
        _print(lesson, news)
        return
    say(news)
    learn = LearnScreen(app)
    app.push(learn)
    learn.open(lesson)
    app.run()


def _take_on(assignment: Assignment, args: Namespace) -> None:
    file = assignment.own_file
    news = (
        f"Wrote {file}."
        if take_on(assignment, Workbook(warn))
        else f"{file} is there, and was left as it is."
    )
    news += f"\nWhen you have edited it: {command('check', assignment.path, file)}"
    if args.json:
        print_json({"title": assignment.title, "game": assignment.game, "file": str(file.absolute())})
    elif args.text or not (app := _window()):
        _print_markdown(f"# {assignment.title}\n\n{assignment.page}")
        say(f"\n{news}")
    else:
        say(news)
        app.go.lessons()
        app.go.assignment(assignment.path)
        app.run()


def _window() -> "App | None":
    from common.ui.navigator import open_app

    try:
        return open_app()
    except InputError:  # there is no display, and a lesson can be done without one
        return None


def _print(lesson: Lesson, news: str) -> None:
    _print_markdown(_answers_last(PICTURE.sub("", lesson.text)))
    say(f"\nThe page, with its picture, is {lesson.source}\n{news}")


def _print_markdown(text: str) -> None:
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console(color_system=None)
    with console.capture() as capture:
        console.print(Markdown(with_commands(text), hyperlinks=False))
    say("\n".join(line.rstrip() for line in capture.get().splitlines()))


def _answers_last(text: str) -> str:
    """A terminal cannot fold them away."""
    answers = "".join(f"\n### {summary}{body}" for summary, body in FOLD.findall(text))
    return FOLD.sub(r"*\1: see the end.*", text) + "\n## Answers\n" + answers
