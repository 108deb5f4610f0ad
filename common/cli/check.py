"""Grade a lesson or an assignment by what the work does: one file, or a class's folder or zip.

  glassbox check 2 lesson02.py
  glassbox check 2 lesson02.py --watch
  glassbox check 2 download.zip --roster class.csv --feedback feedback
  glassbox check all class/
  glassbox check week3.toml download.zip

A class is a download from Moodle, Canvas, Google Classroom or Blackboard, or a file or folder for each.
This runs the code in those .py files with your rights. To isolate a run, see docs/brains.md.
The exit code is 1 unless everything passes.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent

from msgspec import structs

from common.cli.arguments import add_json, print_json, user_path
from common.cli.class_results import show_class
from common.cli.terminal import progress_bar, say, warn
from common.course.assignments.assignment import Assignment
from common.course.assignments.private_seed import private_seed
from common.course.grading.feedback import check_feedback_folder, feedback_folders_in, write_feedback
from common.course.grading.gradebook import describe, save_gradebook
from common.course.grading.grades import Class, mark, one_file, sort_out
from common.course.grading.roster import read_roster
from common.course.lessons import Lesson, all_lessons
from common.course.marking import CheckResult, Report
from common.course.tasks import Task, find_work, task_of
from common.course.workbook import Workbook, note_passed
from common.errors import InputError
from common.files.home import unused_path
from common.files.output import check_file
from common.files.saves import open_progress
from common.files.shell import command
from common.lab.hand_ins.people import NEARLY_WORK, open_download
from common.lab.hand_ins.unpacking import is_zip, summary
from common.lab.workers.pool_choice import open_pool
from common.sim.config.setups import check_seed


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("task", metavar="N", help="the lesson, 'all', or an assignment's .toml file")
    parser.add_argument("path", nargs="?", type=user_path, metavar="PATH", help="default: your own file")
    parser.add_argument("--watch", action="store_true", help="open the replay of the first miss, at its tick")
    parser.add_argument("--roster", type=user_path, metavar="F.csv", help="the class list, saved as CSV")
    parser.add_argument(
        "--feedback", type=user_path, metavar="DIR", help="write a page for each student, and one for you"
    )
    parser.add_argument("--csv", type=user_path, metavar="F", help="for a class, default: TASK-grades.csv")
    parser.add_argument(
        "--seed",
        type=int,
        metavar="N",
        help="an assignment's first seed (for a class, default: a private one)",
    )
    parser.add_argument("--jobs", "-j", type=int, metavar="J", help="processes to use (default: all cores)")
    add_json(parser)


def run(args: Namespace) -> int:
    works = _works(args.task)
    path = _path(args.path, works)
    is_class = path.is_dir() or is_zip(path)
    _check_options(args, works[0], is_class)
    tasks = [task_of(_seeded(work, args.seed, is_class)) for work in works]
    if is_class and not args.csv:
        args.csv = unused_path(Path(f"{tasks[0].stem}-grades.csv" if len(tasks) == 1 else "grades.csv"))
    if args.csv:
        check_file(args.csv, [".csv"])
    if args.feedback:
        check_feedback_folder(args.feedback)
    whole = _grade_class(args, tasks, path) if is_class else _grade_file(args, tasks[0], path)
    _report(args, whole, path, is_class)
    return 0 if all(grade.report.passed for grade in whole.grades) else 1


def _works(typed: str) -> Sequence[Lesson | Assignment]:
    path = user_path(typed)
    if typed.strip().lower() == "all":
        return all_lessons()
    if path.suffix.lower() in (".py", ".zip") or (
        path.is_dir() and not (typed.isdecimal() or Path(f"{path}.toml").exists())
    ):
        example = command("check", 2, path)
        raise InputError(f"name the lesson or the assignment first, and then the work, as in: {example}")
    return [find_work(typed)]


def _path(typed: Path | None, works: Sequence[Lesson | Assignment]) -> Path:
    work = works[0]
    path = typed or (Workbook(warn).file_of(work) if isinstance(work, Lesson) else work.own_file)
    if len(works) > 1 and not (typed and (path.is_dir() or is_zip(path))):
        raise InputError(f"'all' takes a folder or a zip, as in: {command('check', 'all', '.')}")
    if not path.exists() and path.suffix.lower() in (".py", ".toml"):
        starter = command("lesson", work.number if isinstance(work, Lesson) else work.path)
        raise InputError(f"there is no file {path}. '{starter}' writes a starter.")
    if not (path.is_file() or path.is_dir()):
        raise InputError(f"there is no file or folder {path}. If its name has spaces, put it in quotes.")
    if path.is_file() and not is_zip(path) and path.suffix.lower() in set(NEARLY_WORK) - {".ipynb"}:
        raise InputError(f"{path} is not a zip. Unpack it, and name its folder.")
    return path


def _check_options(args: Namespace, work: Lesson | Assignment, is_class: bool) -> None:
    if args.watch and (args.json or is_class):
        raise InputError("--watch takes one file, and no --json. For a class's replays, use --feedback DIR.")
    if args.roster and not is_class:
        raise InputError("--roster takes a class's folder or zip, and not one file.")
    if args.seed is not None and isinstance(work, Lesson):
        raise InputError("--seed is for assignments. A lesson's checks have fixed seeds.")
    if args.roster and args.csv and args.roster.resolve() == args.csv.resolve():
        raise InputError(f"--csv would replace the roster {args.roster}. Choose another name.")
    if args.feedback and is_class and args.feedback.resolve() == args.path.resolve():
        raise InputError("--feedback needs a folder of its own, and not the class's.")


def _seeded(work: Lesson | Assignment, seed: int | None, is_class: bool) -> Lesson | Assignment:
    if isinstance(work, Lesson) or (seed is None and not is_class):
        return work
    return structs.replace(work, seed=private_seed(work, warn) if seed is None else check_seed(seed))


def _grade_class(args: Namespace, tasks: Sequence[Task], path: Path) -> Class:
    roster = read_roster(args.roster) if args.roster else None
    own = [*filter(None, [args.roster, args.feedback]), *feedback_folders_in(path)]
    if isinstance(work := tasks[0].work, Assignment):
        own += work.files
    with open_download(path, leave_out=own) as download, open_pool(tasks[0].game, args.jobs) as pool:
        whole = sort_out(download, tasks, roster)
        if all(grade.choice.missing for grade in whole.grades):
            raise InputError(_nothing_to_grade(whole, path))
        with progress_bar("Files") as progress:
            mark(whole, pool, with_replays=bool(args.feedback), progress=progress)
    return whole


def _nothing_to_grade(whole: Class, path: Path) -> str:
    task = whole.tasks[0]
    kind = (
        f"{Path(task.file_name).suffix} files for {task.heading}" if len(whole.tasks) == 1 else "lesson files"
    )
    return "\n".join([f"{path} has 0 {kind}.", *summary(whole.ignored)])


def _grade_file(args: Namespace, task: Task, path: Path) -> Class:
    with open_pool(task.game, args.jobs) as pool:
        report = next(pool.map([task.marking(path)]))
    if report.passed and isinstance(task.work, Lesson) and Workbook(warn).owns(task.work, path):
        note_passed(open_progress(warn), task.work)
    return one_file(task, path, report)


def _report(args: Namespace, whole: Class, path: Path, is_class: bool) -> None:
    """The results are shown even if a file cannot be written."""
    work = whole.tasks[0].work
    seed = work.seed if isinstance(work, Assignment) else None
    csv = page = None
    try:
        csv = args.csv and save_gradebook(args.csv, whole)
        terms = {"From": path.resolve().name} | ({} if seed is None else {"First seed": str(seed)})
        page = args.feedback and write_feedback(args.feedback, whole, terms)
    finally:
        if args.json:
            print_json(describe(whole) | ({} if seed is None else {"seed": seed}))
        elif is_class:
            show_class(whole, csv, page, seed)
        else:
            _show_file(args, whole.tasks[0], path, whole.grades[0].report)


def _show_file(args: Namespace, task: Task, path: Path, report: Report) -> None:
    say(f"{task.heading}: {path}\n")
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
    say(f"\n{report.summary}")
    if report.passed and isinstance(task.work, Lesson):
        _say_what_next(task.work, path)
    elif miss := next((verdict for verdict in report.verdicts if verdict.replay), None):
        _offer_replay(args, task, path, miss)


def _say_what_next(lesson: Lesson, path: Path) -> None:
    if not Workbook(warn).owns(lesson, path):
        say(
            f"Your own progress is unchanged. It counts {lesson.starter.name}, "
            f"in a folder where you have run: {command('lesson', lesson.number)}"
        )
    elif lesson.number < len(all_lessons()):
        say(f"Lesson {lesson.number} is done. Next: {command('lesson', lesson.number + 1)}")


def _offer_replay(args: Namespace, task: Task, path: Path, miss: CheckResult) -> None:
    if not args.watch:
        seed = [] if args.seed is None else ["--seed", args.seed]
        what = f"the replay at tick {miss.tick}, where it went wrong" if miss.tick else "where it went wrong"
        say(f"To see {what}: {command('check', task.argument, path, *seed, '--watch')}")
        return
    from common.ui.learn.scenes import watch_miss
    from common.ui.navigator import open_app

    app = open_app()
    watch_miss(app, miss, path)
    app.run()
