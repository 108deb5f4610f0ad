"""What `check` prints for a class."""

from collections import Counter
from pathlib import Path

from common.cli.terminal import say, show_flags, show_list, show_table
from common.course.grading.gradebook import flags, percent, remarks
from common.course.grading.grades import MISSING, PASS, UNGRADED, Class, Student
from common.lab.hand_ins.unpacking import summary

FIRST_PROBLEM = 140
"""Characters. The CSV has all of it."""


def show_class(whole: Class, csv: Path | None, page: Path | None, seed: int | None) -> None:
    students, with_ids = whole.students, any(student.person.id for student in whole.students)
    who = ["Student", "Id"] if with_ids else ["Student"]
    starts = [[student.person.student, student.person.id][: len(who)] for student in students]
    if len(whole.tasks) > 1:
        headings, left = [*(str(task.number) for task in whole.tasks), "Passed"], []
        ends = list(map(_percents, students))
    else:
        headings, left = ["Result", "Points", "First problem"], [len(who), len(who) + 2]
        ends = list(map(_marks, students))
    rows = [start + end for start, end in zip(starts, ends, strict=True)]
    show_table(who + headings, rows, left=[*range(len(who)), *left])
    show_list("Notes", [f"{each.person.student}: {note}" for each in students for note in remarks(each)])
    show_flags([f"{each.person.student}: {flag}" for each in students for flag in flags(each)])
    show_list("Files that were not graded", summary(whole.ignored))
    absent = [each.person.student for each in students if all(g.result == MISSING for g in each.grades)]
    if absent:
        say(f"\nNo work from {len(absent)}: {'; '.join(absent)}")
    results = Counter(grade.result for grade in whole.grades)
    unsure = f" {results[UNGRADED]} could not be graded: see above." * bool(results[UNGRADED])
    say(f"\n{results[PASS]} of {results.total()} passed.{unsure}" + f" The grades are in {csv}." * bool(csv))
    if seed is not None:
        say(
            f"They played from seed {seed}. To repeat that on one file or another computer, add --seed {seed}"
        )
    if page:
        say(f"Your page is {page}. Each student has a folder beside it, to hand back.")


def _marks(student: Student) -> list[str]:
    (grade,) = student.grades
    report, problem = grade.report, grade.report.first_problem
    points = "" if grade.result == UNGRADED else f"{report.points}/{report.out_of}"
    return [grade.result, points, problem[:FIRST_PROBLEM] + "…" * (len(problem) > FIRST_PROBLEM)]


def _percents(student: Student) -> list[str]:
    cells = [{MISSING: "", UNGRADED: "?"}.get(grade.result, str(percent(grade))) for grade in student.grades]
    return [*cells, str(sum(grade.report.passed for grade in student.grades))]
