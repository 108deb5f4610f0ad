"""Grades a class: chooses each person's file for each task, marks it, and adds the flags for the teacher."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct, structs

from common.course.grading.matching import Matcher, Member
from common.course.grading.roster import Roster
from common.course.marking import Report
from common.course.tasks import Task
from common.errors import printable
from common.lab.hand_ins.choosing import Choice, Wanted, choose, left_over, note_unplaced
from common.lab.hand_ins.fair_play import flag, piece_of
from common.lab.hand_ins.labels import owner_in
from common.lab.hand_ins.people import Download, Person, Sent
from common.lab.hand_ins.unpacking import Ignored
from common.lab.workers.pool import Pool
from common.sim.games import find_game

PASS, FAIL, MISSING, UNGRADED = "pass", "fail", "missing", "ungraded"
UNSETTLED = "Work that may be theirs has a row of its own. Settle whose it is."


class Grade(Struct):
    task: Task
    choice: Choice
    report: Report
    flags: list[str] = []

    @property
    def result(self) -> str:
        if self.choice.file is None:
            return MISSING if self.choice.missing else UNGRADED
        return PASS if self.report.passed else FAIL


class Student(Member, kw_only=True):
    grades: list[Grade]
    """One for each task."""

    def notes_on(self, grade: Grade) -> list[str]:
        return self.person.notes + grade.choice.notes


class Class(Struct):
    tasks: Sequence[Task]
    students: list[Student]
    ignored: list[Ignored]
    roster: Roster | None = None

    @property
    def grades(self) -> list[Grade]:
        return [grade for student in self.students for grade in student.grades]


def sort_out(download: Download, tasks: Sequence[Task], roster: Roster | None) -> Class:
    """Who has handed in what. Nothing is marked yet."""
    wanted = [
        Wanted((Path(task.file_name).suffix,), task.file_name, task.number, must_be_named=len(tasks) > 1)
        for task in tasks
    ]
    people, ignored = [], list(download.ignored)
    for person in download.people:
        choices = [choose(person, each, download.scratch) for each in wanted]
        if person.only_loose and all(choice.missing for choice in choices):  # a stray file is no student
            ignored += left_over(person, choices, wanted)
        else:
            people.append(person)
    students = []
    for member in Matcher(roster).match(people) if roster else map(Member, people):
        person = member.person
        choices = [_choose_for(member, each, download.scratch) for each in wanted]
        ignored += left_over(person, choices, wanted)
        person.notes += note_unplaced(person, choices, wanted)
        if person.only_loose and len(tasks) == 1 and not member.row:
            person.student = (choices[0].file or person.files[0]).name
        grades = [
            Grade(task, choice, task.unmarked(choice.problem))
            for task, choice in zip(tasks, choices, strict=True)
        ]
        students.append(Student(person, member.row, grades=grades))
    return Class(tasks, students, sorted(ignored, key=lambda each: each.file), roster)


def _choose_for(member: Member, wanted: Wanted, scratch: Path) -> Choice:
    """Nobody gets 0 for missing work while some that may be theirs is unmatched."""
    choice = choose(member.person, wanted, scratch)
    if choice.missing and any(not choose(other, wanted, scratch).missing for other in member.could_be):
        return Choice(problem=UNSETTLED)
    return choice


def one_file(task: Task, path: Path, report: Report) -> Class:
    """A class of one, for the reports."""
    name = printable(path.name)
    grade = Grade(task, Choice(Sent(name, name, path)), report)
    return Class([task], [Student(Person(name, owner_in(name)), grades=[grade])], [])


def mark(whole: Class, pool: Pool, with_replays: bool, progress: Callable[[int, int], None] | None) -> None:
    handed_in = [(grade, grade.choice.file) for grade in whole.grades if grade.choice.file]
    progress = progress or (lambda done, planned: None)
    progress(0, len(handed_in))
    jobs = [grade.task.marking(file.path, with_replays, among_others=file.loose) for grade, file in handed_in]
    for (grade, file), report in zip(handed_in, pool.map(jobs), strict=True):
        grade.report = _in_their_words(report, file)
        progress(1, 0)
    for number, task in enumerate(whole.tasks):
        _flag(task, [(student.person, student.grades[number]) for student in whole.students])


def _flag(task: Task, grades: Sequence[tuple[Person, Grade]]) -> None:
    graded = [
        (grade, piece_of(person.student, file.path))
        for person, grade in grades
        if (file := grade.choice.file)
    ]
    flags = flag(find_game(task.game), [piece for _, piece in graded], [task.starter])
    for (grade, _), found in zip(graded, flags, strict=True):
        grade.flags = found.all


def _in_their_words(report: Report, file: Sent) -> Report:
    """Messages name the file as the student did, and not by where it was unpacked."""

    def short(text: str) -> str:
        text = text.replace(str(file.path), file.path.name).replace(file.path.name, file.name)
        return text.replace(f"{file.path.parent}{os.sep}", "") if file.path.parent.name else text

    verdicts = [structs.replace(verdict, got=short(verdict.got)) for verdict in report.verdicts]
    return structs.replace(report, verdicts=verdicts, error=short(report.error))
