"""A class's grades as a spreadsheet, and as JSON."""

from pathlib import Path

from msgspec import to_builtins

from common.course.grading.grades import UNGRADED, Class, Grade, Student
from common.files.output import save_table

Cells = list[tuple[str, object]]
"""Each with its heading. Two checks may have the same one."""


def save_gradebook(path: Path, whole: Class) -> Path:
    """With a roster, its own rows and columns come first, so that the file can go back where it came from."""
    roster = whole.roster
    theirs = roster.headings if roster else []
    cells = {id(student): _cells(student, named=roster is None) for student in whole.students}
    ours = [_free_heading(heading, theirs) for heading, _ in cells[id(whole.students[0])]]
    by_row = {id(student.row): student for student in whole.students}
    listed = [(row.cells, by_row.get(id(row))) for row in (roster.rows if roster else [])]
    others = [([""] * len(theirs), student) for student in whole.students if student.row is None]
    lines = [
        [*start, *([value for _, value in cells[id(student)]] if student else [""] * len(ours))]
        for start, student in listed + others
    ]
    return save_table(path, [theirs + ours, *lines], roster.delimiter if roster else ",")


def percent(grade: Grade) -> int | None:
    """None where nothing was marked."""
    return None if grade.choice.file is None else 100 * grade.report.points // grade.report.out_of


def remarks(student: Student) -> list[str]:
    """What the teacher should know, but for the flags. Over several lessons, each says which it is about."""
    if len(student.grades) == 1:
        return student.notes_on(student.grades[0])
    return student.person.notes + [
        f"Lesson {grade.task.number}: {note}"
        for grade in student.grades
        for note in grade.choice.notes + [grade.choice.problem] * (grade.result == UNGRADED)
    ]


def flags(student: Student) -> list[str]:
    several = len(student.grades) > 1
    return [
        f"Lesson {grade.task.number}: " * several + flag for grade in student.grades for flag in grade.flags
    ]


def describe(whole: Class) -> dict[str, object]:
    """The document of `glassbox check --json`."""
    grades = [_describe(student, grade) for student in whole.students for grade in student.grades]
    return {"grades": grades, "ignored": to_builtins(whole.ignored)}


def _cells(student: Student, named: bool) -> Cells:
    person = student.person
    who: Cells = [("name", person.name), ("id", person.id)] if named else []
    last: Cells = [("notes", " ".join(remarks(student))), ("flags", " ".join(flags(student))), *who]
    if len(student.grades) > 1:
        marks: Cells = [(f"lesson {grade.task.number}", percent(grade)) for grade in student.grades]
        passed = sum(grade.report.passed for grade in student.grades)
        return [("student", person.student), *marks, ("passed", passed), *last]
    (grade,) = student.grades
    task, report = grade.task, grade.report
    earned = dict(enumerate(report.earned))
    return [
        ("student", person.student),
        ("lesson", task.number) if task.number else ("assignment", task.heading),
        ("file", grade.choice.file.shown if grade.choice.file else ""),
        ("result", grade.result),
        ("points", None if grade.result == UNGRADED else report.points),
        ("out_of", report.out_of),
        ("first_problem", report.first_problem),
        *((requirement, earned.get(number)) for number, requirement in enumerate(task.requirements)),
        *last,
    ]


def _free_heading(heading: str, taken: list[str]) -> str:
    while heading.casefold() in map(str.casefold, taken):
        heading = f"glassbox_{heading}"
    return heading


def _describe(student: Student, grade: Grade) -> dict[str, object]:
    person, report, file = student.person, grade.report, grade.choice.file
    checks = [
        {
            "requirement": verdict.requirement,
            "passed": verdict.passed,
            "points": points,
            "expected": verdict.expected,
            "got": verdict.got,
            "printed": verdict.printed,
        }
        for verdict, points in zip(report.verdicts, report.earned, strict=True)
    ]
    return {
        "student": person.student,
        "name": person.name,
        "id": person.id or None,
        "lesson": grade.task.number,
        "file": file.shown.rpartition("/")[2] if file else "",
        "path": file.shown if file else "",
        "result": grade.result,
        "passed": report.passed,
        "points": report.points,
        "out_of": report.out_of,
        "error": report.error or None,
        "notes": student.notes_on(grade) + grade.flags,
        "flags": grade.flags,
        "checks": checks,
    }
