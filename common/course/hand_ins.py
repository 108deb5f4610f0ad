"""Finds what each student has handed in. A class's folder holds a file, or a folder, for each of them."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from common.course.lessons import Lesson
from common.course.marking import Marking, Report, checks_of
from common.errors import InputError, printable
from common.lab.tournament.entries import MAX_ENTRIES
from common.lab.workers.pool import Pool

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
    """Each folder is a student. A loose file is one too, or for several lessons they all are, together."""
    contents = _contents(folder)
    folders = [path for path in contents if path.is_dir()]
    loose = _candidates(contents, lessons[0]) if len(lessons) == 1 else []
    students = len(folders) + len(loose)
    if students > MAX_ENTRIES or (not students and len(lessons) == 1):
        raise InputError(
            f"a class's folder holds a {lessons[0].starter.suffix} file or a folder for each of 1 to "
            f"{MAX_ENTRIES} students, and {folder} has {students}."
        )
    found = [HandIn(printable(path.name), lessons[0], [path]) for path in loose]
    for student in folders:
        found += _hand_ins_of(student, lessons)
    if len(lessons) > 1:
        own = [HandIn(printable(folder.resolve().name), each, _named_for(each, contents)) for each in lessons]
        if not folders or any(hand_in.files for hand_in in own):
            # If no folder holds any work, this is one student's, and those folders are not classmates.
            found = own + (found if any(hand_in.files for hand_in in found) else [])
    return sorted(found, key=lambda hand_in: hand_in.student.casefold())


def _hand_ins_of(student: Path, lessons: Sequence[Lesson]) -> list[HandIn]:
    own = _readable(student)
    deeper = [inner for path in own if path.is_dir() for inner in _readable(path)]
    found = []
    for lesson in lessons:
        files = _named_for(lesson, own) or _named_for(lesson, deeper)
        if not files and len(lessons) == 1:
            files = _candidates(own, lesson) or _candidates(deeper, lesson)
        runnable = [path for path in files if path.suffix.lower() == lesson.starter.suffix]
        found.append(HandIn(printable(student.name), lesson, runnable or files))
    return found


def grade(found: Sequence[HandIn], pool: Pool) -> list[Grade]:
    sharers = Counter(folder for _, folder in {(e.student, file.parent) for e in found for file in e.files})
    reports = pool.map(
        [
            Marking(each.lesson, each.files[0], False, among_others=sharers[each.files[0].parent] > 1)
            for each in found
            if not each.problem
        ]
    )
    return [
        Grade(
            each.student,
            each.lesson.number,
            ", ".join(printable(path.name) for path in each.files),
            Report(len(checks_of(each.lesson)), error=each.problem) if each.problem else next(reports),
        )
        for each in found
    ]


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
