"""Finds what each student has handed in. A class's folder holds a file, or a folder, for each of them."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from common.errors import InputError, printable
from common.lab.entries import MAX_ENTRIES
from common.lab.lessons.course import Lesson
from common.lab.lessons.marking import Marking, Report, checks_of
from common.lab.pool import Pool

LESSON_IN_NAME = re.compile(r"lesson[ _-]?(\d{1,2})(?!\d)", re.IGNORECASE)
MISSING = "Nothing was handed in."


class Grade(Struct, frozen=True):
    student: str
    lesson: int
    file: str
    report: Report


class HandIn(Struct, frozen=True):
    student: str
    lesson: Lesson
    files: list[Path]

    @property
    def problem(self) -> str:
        """Why there is nothing to run, if so."""
        if not self.files:
            return MISSING
        if len(self.files) > 1:
            return f"Several files could be meant. Name one {self.lesson.starter.name}."
        name = printable(self.files[0].name)
        return (
            f"{name} was saved as plain text. Take .txt off its name."
            if name.lower().endswith(".txt")
            else ""
        )


def hand_ins(folder: Path, lessons: Sequence[Lesson]) -> list[HandIn]:
    """For one lesson, loose files and folders are students. For several, folders are."""
    contents = _contents(folder)
    students = [path for path in contents if path.is_dir()]
    loose = _candidates(contents, lessons[0]) if len(lessons) == 1 else []
    if len(lessons) > 1:
        # A student's own folder may have folders in it too, such as a tournament's entries and results.
        here = _lesson_files(contents)
        if here > sum(_lesson_files(_readable(student)) for student in students) or not students:
            students = [folder.resolve()]
    if not 1 <= len(students) + len(loose) <= MAX_ENTRIES:
        raise InputError(
            f"a class's folder holds a {lessons[0].starter.suffix} file or a folder for each of 1 to "
            f"{MAX_ENTRIES} students, and {folder} has {len(students) + len(loose)}."
        )
    found = [HandIn(printable(path.name), lessons[0], [path]) for path in loose]
    for student in students:
        own = _readable(student)
        deeper = [inner for path in own if path.is_dir() for inner in _readable(path)]
        for lesson in lessons:
            files = _named_for(lesson, own) or _named_for(lesson, deeper)
            if not files and len(lessons) == 1:
                files = _candidates(own, lesson) or _candidates(deeper, lesson)
            found.append(HandIn(printable(student.name), lesson, files))
    return sorted(found, key=lambda hand_in: hand_in.student.casefold())


def unclaimed(folder: Path, lessons: Sequence[Lesson], found: Sequence[HandIn]) -> list[Path]:
    """Work for these lessons that lies loose in a class's folder, and is no student's."""
    claimed = {path.name for hand_in in found for path in hand_in.files if path.parent.samefile(folder)}
    loose = [path for lesson in lessons for path in _named_for(lesson, _contents(folder))]
    return [path for path in loose if path.name not in claimed]


def grade(found: Sequence[HandIn], pool: Pool) -> list[Grade]:
    reports = pool.map([Marking(each.lesson, each.files[0], False) for each in found if not each.problem])
    return [
        Grade(
            each.student,
            each.lesson.number,
            ", ".join(printable(path.name) for path in each.files),
            Report(len(checks_of(each.lesson)), error=each.problem) if each.problem else next(reports),
        )
        for each in found
    ]


def _lesson_files(paths: Sequence[Path]) -> int:
    return sum(path.is_file() and bool(LESSON_IN_NAME.search(path.name)) for path in paths)


def _named_for(lesson: Lesson, paths: Sequence[Path]) -> list[Path]:
    named = [path for path in _candidates(paths, lesson) if LESSON_IN_NAME.search(path.name)]
    return [path for path in named if path.name.lower() == lesson.starter.name] or named


def _readable(folder: Path) -> list[Path]:
    try:
        return _contents(folder)
    except InputError:  # one student's unreadable folder must not stop the class's grading
        return []


def _contents(folder: Path) -> list[Path]:
    """Without what editors, Python and archivers leave behind."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__")))
    except OSError as error:
        raise InputError(f"Cannot read the folder {folder}: {error.strerror}.") from error


def _candidates(paths: Sequence[Path], lesson: Lesson) -> list[Path]:
    """The files of the lesson's type, but for those that are named after another lesson."""
    return [
        path
        for path in paths
        if path.name.lower().removesuffix(".txt").endswith(lesson.starter.suffix)
        and path.is_file()
        and ((named := LESSON_IN_NAME.search(path.name)) is None or int(named[1]) == lesson.number)
    ]
