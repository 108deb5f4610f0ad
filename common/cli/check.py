"""Grade a lesson's task by what the work does: one file, or a class's folder.

  glassbox check 2 lesson02.py
  glassbox check 2 lesson02.py --watch
  glassbox check 2 handed-in/ --csv grades.csv
  glassbox check all class/

A class's folder holds a file or a folder for each student; for 'all', a folder each.
This runs the code in those .py files with your rights. To isolate a run, see docs/brains.md.
The exit code is 1 unless everything passes.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent

from common.cli.arguments import add_json, print_json, user_path
from common.cli.terminal import say, show_table, warn
from common.course.hand_ins import MISSING, Grade, grade, hand_ins
from common.course.lessons import Lesson, all_lessons, find_lesson
from common.course.marking import CheckResult, Marking, Report
from common.course.workbook import Workbook, note_passed
from common.errors import InputError
from common.files.home import unused_path
from common.files.output import check_file, save_csv
from common.files.saves import open_progress
from common.files.shell import command
from common.lab.workers.pool import Pool
from common.lab.workers.pool_choice import open_pool

Row = dict[str, object]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", metavar="N", help="the lesson, or 'all'")
    parser.add_argument("path", nargs="?", type=user_path, metavar="PATH", help="default: your own file")
    parser.add_argument("--watch", action="store_true", help="open the replay of the first miss, at its tick")
    parser.add_argument(
        "--csv", type=user_path, metavar="F", help="for a folder, default: lessonNN-grades.csv"
    )
    parser.add_argument("--jobs", "-j", type=int, metavar="J", help="processes to use (default: all cores)")
    add_json(parser)


def run(args: Namespace) -> int:
    every = args.number.strip().lower() == "all"
    lessons = all_lessons() if every else (find_lesson(args.number),)
    path = args.path or Workbook(warn).file_of(lessons[0])
    if every and not (args.path and path.is_dir()):
        raise InputError("'all' takes a folder, as in: glassbox check all .")
    if not (path.is_file() or path.is_dir()):
        raise InputError(f"there is no file {path}. 'glassbox lesson {lessons[0].number}' writes a starter.")
    if args.watch and (args.json or path.is_dir()):
        raise InputError("--watch takes one file, and no --json.")
    if path.is_dir() and not args.csv:
        args.csv = unused_path(Path("grades.csv" if every else f"{lessons[0].starter.stem}-grades.csv"))
    if args.csv:
        check_file(args.csv, [".csv"])
    with open_pool(lessons[0].data.game, args.jobs) as pool:
        grades = _mark_class(lessons, path, pool) if path.is_dir() else [_mark(lessons[0], path, pool)]
    if args.csv:
        save_csv(args.csv, _gradebook(grades) if every else [_row(each) for each in grades])
    if args.json:
        print_json({"grades": [_describe(each) for each in grades]})
    elif path.is_dir():
        _show_class(grades, every, args.csv)
    else:
        _show_file(lessons[0], path, grades[0].report, args.watch)
    return 0 if all(each.report.passed for each in grades) else 1


def _mark_class(lessons: Sequence[Lesson], folder: Path, pool: Pool) -> list[Grade]:
    found = hand_ins(folder, lessons)
    if len(lessons) > 1:  # a gradebook has no column for the reason
        for each in found:
            if each.files and each.problem:
                warn(f"{each.student}, lesson {each.lesson.number}: {each.problem}")
    return grade(found, pool)


def _mark(lesson: Lesson, path: Path, pool: Pool) -> Grade:
    report = next(pool.map([Marking(lesson, path)]))
    if report.passed:
        note_passed(open_progress(warn), lesson)
    return Grade(path.name, lesson.number, path.name, report)


def _show_file(lesson: Lesson, path: Path, report: Report, watch: bool) -> None:
    say(f"Lesson {lesson.number}, {lesson.title}: {path}\n")
    for verdict in report.verdicts:
        say(f"{'pass' if verdict.passed else 'FAIL'}  {verdict.requirement}")
        if verdict.passed and verdict.got:
            say(indent(verdict.got, " " * 6))
        elif not verdict.passed:
            say(indent(f"Expected {verdict.expected},\nbut {verdict.got}", " " * 6))
            if verdict.printed:
                say(indent(f"It printed:\n{indent(verdict.printed, '  ')}", " " * 6))
    if report.error:
        say(f"FAIL  {indent(report.error, ' ' * 6).strip()}")
    say(f"\n{report.points} of {report.checks} checks passed.")
    if report.passed and lesson.number < len(all_lessons()):
        say(f"Lesson {lesson.number} is done. Next: glassbox lesson {lesson.number + 1}")
    elif miss := next((verdict for verdict in report.verdicts if verdict.replay), None):
        _offer_replay(lesson, path, miss, watch)


def _offer_replay(lesson: Lesson, path: Path, miss: CheckResult, watch: bool) -> None:
    if not watch:
        again = command("check", lesson.number, path, "--watch")
        say(f"To see the replay at tick {miss.tick}, where it went wrong: {again}")
        return
    from common.ui.learn.scenes import watch_miss
    from common.ui.navigator import open_app

    app = open_app()
    watch_miss(app, miss, path)
    app.run()


def _show_class(grades: Sequence[Grade], every: bool, csv: Path) -> None:
    if every:
        rows = _gradebook(grades)
        headings = [name.removeprefix("lesson ").capitalize() for name in rows[0]]
        show_table(headings, [["" if cell is None else cell for cell in row.values()] for row in rows])
    else:
        show_table(
            ["Student", "Result", "Checks", "First problem"],
            [
                [g.student, _result(g.report), f"{g.report.points}/{g.report.checks}", g.report.first_problem]
                for g in grades
            ],
            left=[0, 1, 3],
        )
    say(f"\n{sum(each.report.passed for each in grades)} of {len(grades)} passed. The grades are in {csv}.")


def _result(report: Report) -> str:
    return "pass" if report.passed else "missing" if report.error == MISSING else "fail"


def _row(each: Grade) -> Row:
    report = each.report
    marks = {"result": _result(report), "points": report.points, "out_of": report.checks}
    checks = {verdict.requirement: int(verdict.passed) for verdict in report.verdicts}
    who = {"student": each.student, "lesson": each.lesson, "file": each.file}
    return {**who, **marks, "first_problem": report.first_problem, **checks}


def _gradebook(grades: Sequence[Grade]) -> list[Row]:
    """A row for each student, with the percent of each lesson's checks that they passed."""
    count, rows = len(all_lessons()), []
    for first in range(0, len(grades), count):
        own = grades[first : first + count]
        row: Row = {"student": own[0].student}
        for each in own:
            percent = 100 * each.report.points // each.report.checks
            row[f"lesson {each.lesson}"] = None if each.report.error == MISSING else percent
        rows.append(row | {"passed": sum(each.report.passed for each in own)})
    return rows


def _describe(each: Grade) -> Row:
    report = each.report
    checks = [
        {
            "requirement": v.requirement,
            "passed": v.passed,
            "expected": v.expected,
            "got": v.got,
            "printed": v.printed,
        }
        for v in report.verdicts
    ]
    who = {"student": each.student, "lesson": each.lesson, "file": each.file}
    marks = {"passed": report.passed, "points": report.points, "out_of": report.checks}
    return {**who, **marks, "error": report.error or None, "checks": checks}
