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
    """There should be exactly one."""


def hand_ins(folder: Path, lessons: Sequence[Lesson]) -> list[HandIn]:
    """For one lesson, loose files and folders. For several, folders; with none, it is one student's."""
    contents = _contents(folder)
    students = [path for path in contents if path.is_dir()]
    if len(lessons) > 1 and not students:
        students = [folder.resolve()]
    loose = _candidates(contents, lessons[0]) if len(lessons) == 1 else []
    if not 1 <= len(students) + len(loose) <= MAX_ENTRIES:
        raise InputError(
            f"a class's folder holds a {lessons[0].starter.suffix} file or a folder for each of 1 to "
            f"{MAX_ENTRIES} students, and {folder} has {len(students) + len(loose)}."
        )
    found = [HandIn(printable(path.name), lessons[0], [path]) for path in loose]
    for student in students:
        try:
            own = _contents(student)
        except InputError:  # one student's unreadable folder must not stop the class's grading
            own = []
        for lesson in lessons:
            candidates = _candidates(own, lesson)
            named = [path for path in candidates if LESSON_IN_NAME.search(path.name)]
            exact = [path for path in named if path.name.lower() == lesson.starter.name]
            files = exact or named or (candidates if len(lessons) == 1 else [])
            found.append(HandIn(printable(student.name), lesson, files))
    return sorted(found, key=lambda hand_in: hand_in.student.casefold())


def grade(found: Sequence[HandIn], pool: Pool) -> list[Grade]:
    reports = pool.map([Marking(each.lesson, each.files[0], False) for each in found if len(each.files) == 1])
    grades = []
    for each in found:
        names = ", ".join(printable(path.name) for path in each.files)
        if len(each.files) == 1:
            report = next(reports)
        else:
            doubt = f"Several files could be meant. Name one {each.lesson.starter.name}."
            report = Report(len(checks_of(each.lesson)), error=doubt if each.files else MISSING)
        grades.append(Grade(each.student, each.lesson.number, names, report))
    return grades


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
        if path.suffix.lower() == lesson.starter.suffix
        and path.is_file()
        and ((named := LESSON_IN_NAME.search(path.name)) is None or int(named[1]) == lesson.number)
    ]
