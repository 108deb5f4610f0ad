"""Pages: one for each student, with what failed and its replay, and one for the teacher."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from common.course.grading.gradebook import flags, percent, remarks
from common.course.grading.grades import Class, Grade, Student
from common.errors import InputError
from common.files.home import unused_path
from common.files.output import check_folder, save, writing
from common.files.pages import render
from common.files.shell import NAME, quoted
from common.lab.hand_ins.unpacking import by_reason
from common.sim.replays.replay_file import save_replay

CLASS_PAGE, OWN_PAGE = "index.html", "feedback.html"
MARK = b'<meta name="generator" content="Glassbox Arcade feedback">'
OWN_REPLAY = re.compile(r'href="([\w-]+\.replay)" download')


def check_feedback_folder(folder: Path) -> None:
    check_folder(folder)
    if os.path.lexists(folder / CLASS_PAGE) and not _is_ours(folder / CLASS_PAGE):
        raise InputError(
            f"{folder / CLASS_PAGE} is not a page of feedback, and was left as it is. "
            "Choose another --feedback."
        )


def feedback_folders_in(folder: Path) -> list[Path]:
    """Those of earlier runs, which are not students."""
    return [page.parent for page in folder.glob(f"*/{CLASS_PAGE}") if _is_ours(page)]


def write_feedback(folder: Path, whole: Class, terms: Mapping[str, str]) -> Path:
    """Replaces the pages of an earlier run, and returns the teacher's. `terms` go at the top of it."""
    check_feedback_folder(folder)
    title = whole.tasks[0].heading if len(whole.tasks) == 1 else "All lessons"
    with writing(folder):
        _remove_earlier(folder)
        names = _folder_names(whole.students)
        pages = [
            _write_own(folder / name, each, title) for name, each in zip(names, whole.students, strict=True)
        ]
    rows = [
        {
            "student": student,
            "link": quote(page.relative_to(folder).as_posix()),
            "percents": list(map(percent, student.grades)),
            "notes": remarks(student),
            "flags": flags(student),
        }
        for student, page in zip(whole.students, pages, strict=True)
    ]
    page = render(
        "class.html",
        title=title,
        terms=terms,
        tasks=whole.tasks,
        rows=rows,
        results=Counter(grade.result for grade in whole.grades),
        checks=_most_missed(whole),
        ignored=by_reason(whole.ignored),
    )
    save(folder / CLASS_PAGE, page)
    return folder / CLASS_PAGE


def _is_ours(page: Path) -> bool:
    try:
        with page.open("rb") as file:
            return MARK in file.read(1000)
    except OSError:
        return False


def _remove_earlier(folder: Path) -> None:
    """Or a student who has left the class, or a miss that is mended, would stay among the new pages."""
    for page in filter(_is_ours, list(folder.glob("*/feedback*.html"))):
        for replay in OWN_REPLAY.findall(page.read_text(encoding="utf-8", errors="replace")):
            page.with_name(replay).unlink(missing_ok=True)
        page.unlink()
        if not any(page.parent.iterdir()):
            page.parent.rmdir()


def _folder_names(students: Sequence[Student]) -> list[str]:
    """Each is safe on every system, and differs from the others in more than case."""
    names, seen = [], Counter[str]()
    for person in (student.person for student in students):
        words = re.findall(r"\w+", f"{person.name} {person.id if person.id != person.name else ''}")
        name = "_".join(words)[:60] or "student"
        name += "_" * bool(re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name, re.IGNORECASE))
        seen[name.casefold()] += 1
        names.append(name if seen[name.casefold()] == 1 else f"{name}-{seen[name.casefold()]}")
    return names


def _write_own(folder: Path, student: Student, title: str) -> Path:
    """It names no classmate, and holds no flag."""
    folder.mkdir(parents=True, exist_ok=True)
    parts = [{"grade": grade, "replays": _save_replays(folder, grade)} for grade in student.grades]
    page = unused_path(folder / OWN_PAGE)
    page.write_bytes(render("feedback.html", title=title, person=student.person, parts=parts))
    return page


def _save_replays(folder: Path, grade: Grade) -> dict[int, dict[str, str]]:
    """By the number of the check. The command is for the student's computer, however this one starts."""
    replays = {}
    for number, verdict in enumerate(grade.report.verdicts):
        if verdict.replay and grade.choice.file:
            lesson = f"lesson{grade.task.number:02}-" if grade.task.number else ""
            path = unused_path(folder / f"{lesson}check{number + 1}.replay")
            save_replay(path, verdict.replay)
            work = Path(grade.choice.file.path.name)
            brain = f" --brain {quoted(work, for_any_system=True)}" * (work.suffix.lower() == ".py")
            replays[number] = {"file": path.name, "command": f"{NAME} replay {path.name}{brain}"}
    return replays


def _most_missed(whole: Class) -> list[dict[str, Any]]:
    """Each check that anyone's file reached, the most often missed first."""
    verdicts = defaultdict(list)
    for student in whole.students:
        for task, grade in enumerate(student.grades):
            for number, verdict in enumerate(grade.report.verdicts):
                verdicts[task, number].append(verdict)
    checks: list[dict[str, Any]] = []
    for (task, number), results in sorted(verdicts.items()):
        misses = Counter(verdict.miss for verdict in results if not verdict.passed)
        checks.append(
            {
                "lesson": whole.tasks[task].number,
                "requirement": whole.tasks[task].requirements[number],
                "missed": misses.total(),
                "of": len(results),
                "commonest": misses.most_common(1),
            }
        )
    return sorted(checks, key=lambda check: (-check["missed"], check["of"]))
