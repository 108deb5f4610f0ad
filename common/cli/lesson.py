"""List the lessons, or open one and write its starter file into the current folder.

  glassbox lesson
  glassbox lesson 1
  glassbox lesson 1 --quiz       its questions, and how you have answered them
  glassbox lesson 1 --quiz 1b 2a answers two of them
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
from common.course.lessons import Lesson, all_lessons, find_lesson
from common.course.quiz import Quiz
from common.course.tasks import find_work
from common.course.workbook import Workbook, take_on, write_starter
from common.errors import InputError, printable
from common.files.saves import Progress, open_progress
from common.files.shell import command, with_commands
from common.files.store import Store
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
    form.add_argument(
        "--quiz",
        nargs="*",
        metavar="ANSWER",
        help="show its questions, or mark and record answers such as 1b",
    )
    form.add_argument("--json", action="store_true", help="describe it as one JSON document; open no window")


def run(args: Namespace) -> int:
    progress = open_progress(warn)
    if args.quiz is not None:
        if args.number is None:
            raise InputError(f"--quiz needs a lesson's number first, as in: {command('lesson', 1, '--quiz')}")
        return _take_quiz(find_lesson(args.number), args.quiz, progress)
    if args.number is None:
        if args.json:
            print_json({"lessons": [_describe(lesson, progress) for lesson in all_lessons()]})
        else:
            _list(progress)
        return 0
    lesson = find_work(args.number)
    if isinstance(lesson, Assignment):
        _take_on(lesson, args)
        return 0
    path, news = _prepare(lesson)
    if args.json:
        print_json(_describe(lesson, progress) | {"file": str(path)})
    elif args.text:
        _print(lesson, news)
    else:
        _open(lesson, news)
    return 0


def _describe(lesson: Lesson, progress: Store[Progress]) -> dict[str, object]:
    done, quiz = progress.value.lessons_done, Quiz(lesson.number, progress)
    answers = [{"tried": quiz.tried(number), "solved": quiz.is_solved(number)} for number in quiz.questions]
    facts = {"number": lesson.number, "title": lesson.title, "game": lesson.data.game}
    return facts | {
        "minutes": lesson.data.minutes,
        "done": lesson.number in done,
        "page": str(lesson.source),
        "quiz": answers,
    }


def _list(progress: Store[Progress]) -> None:
    lessons, done = all_lessons(), progress.value.lessons_done
    rows = [
        [
            x.number,
            x.title,
            find_game(x.data.game).title,
            x.data.minutes,
            "done" * (x.number in done),
            _score(Quiz(x.number, progress)),
        ]
        for x in lessons
    ]
    show_table(["", "Lesson", "Game", "Minutes", "", "Quiz"], rows, left=[1, 2, 4])
    left = [lesson.number for lesson in lessons if lesson.number not in done]
    following = f" Next: {command('lesson', left[0])}" if left else ""
    say(f"\n{len(lessons) - len(left)} of {len(lessons)} done.{following}")


def _score(quiz: Quiz) -> str:
    return f"{quiz.solved}/{len(quiz.questions)}" if quiz.summary else ""


def _take_quiz(lesson: Lesson, typed: list[str], progress: Store[Progress]) -> int:
    quiz = Quiz(lesson.number, progress)
    answers = _read_answers(" ".join(typed), quiz)
    for number, letter in answers:
        quiz.answer(number, letter)
        _print_markdown(f"**{number}{letter}:** {quiz.questions[number].verdict(letter)}")
    if not answers:
        _print_markdown(_quiz_page(lesson, quiz))
    if quiz.summary:
        say(f"\nLesson {lesson.number}'s quiz: {quiz.summary}.")
    return int(any(letter != quiz.questions[number].right for number, letter in answers))


def _read_answers(typed: str, quiz: Quiz) -> list[tuple[int, str]]:
    """All are read before any is recorded, so that a slip of the hand costs no first try."""
    known = {
        f"{number}{letter}": (number, letter)
        for number in quiz.questions
        for letter in quiz.questions[number].choices
    }
    words = re.sub(r"(?<=\d)[\s.:=]+(?=[a-z])", "", typed.lower()).replace(",", " ").split()
    for word in words:
        if word not in known:
            raise InputError(f"there is no answer '{printable(word, 20)}'. Choose from {', '.join(known)}.")
    return [known[word] for word in words]


def _quiz_page(lesson: Lesson, quiz: Quiz) -> str:
    lines = ["## Quiz"]
    for number, question in quiz.questions.items():
        lines.append(f"\n**{number}.** {question.asks}\n")
        for letter, choice in question.choices.items():
            lines.append(f"- **{number}{letter}:** {choice.text}")
            if letter in quiz.tried(number):
                lines.append(f"  - You chose this. {question.verdict(letter)}")
    lines.append(f"\nTo answer, give a number and a letter: `glassbox lesson {lesson.number} --quiz 1a`")
    return "\n".join(lines)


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
    quiz = _quiz_page(lesson, Quiz(lesson.number, open_progress(warn)))
    _print_markdown(_answers_last(f"{PICTURE.sub('', lesson.page)}\n{quiz}\n"))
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
