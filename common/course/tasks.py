"""A lesson's task or a teacher's assignment, in the one form that grading and its reports need."""

from pathlib import Path

from msgspec import Struct

from common.course.assignments.assignment import Assignment
from common.course.assignments.playing import Playing
from common.course.assignments.reading import read_assignment
from common.course.lessons import Lesson, find_lesson
from common.course.marking import Marking, Report, checks_of, requirement_of
from common.files.home import expand_home
from common.lab.hand_ins.labels import LESSON
from common.lab.workers.job import Job


class Task(Struct, frozen=True):
    work: Lesson | Assignment
    number: int | None
    """The lesson's."""
    heading: str
    game: str
    file_name: str
    starter: str
    requirements: list[str]
    worths: tuple[int, ...]

    @property
    def stem(self) -> str:
        """For the names of its results."""
        return self.work.starter.stem if isinstance(self.work, Lesson) else self.work.stem

    @property
    def argument(self) -> int | Path:
        """What follows `glassbox check`."""
        return self.work.number if isinstance(self.work, Lesson) else self.work.path

    def marking(self, path: Path, with_replays: bool = True, among_others: bool = False) -> Job[Report]:
        if isinstance(self.work, Lesson):
            return Marking(self.work, path, with_replays, among_others)
        return Playing(self.work, self.worths, path, with_replays, among_others)

    def unmarked(self, reason: str) -> Report:
        return Report(len(self.worths), error=reason, worths=self.worths)


def find_work(typed: str) -> Lesson | Assignment:
    """A lesson by its number, or an assignment by its file."""
    path = Path(expand_home(typed))
    if path.name.lower().endswith((".toml", ".toml.txt")):
        return read_assignment(path)
    if not typed.strip().isdecimal() and Path(f"{path}.toml").is_file():  # Windows hides the suffix
        return read_assignment(Path(f"{path}.toml"))
    return find_lesson(named[1] if (named := LESSON.fullmatch(typed.strip())) else typed)


def task_of(work: Lesson | Assignment) -> Task:
    if isinstance(work, Lesson):
        requirements = list(map(requirement_of, checks_of(work)))
        heading, starter = f"Lesson {work.number}, {work.title}", work.starter.read_text(encoding="utf-8")
        worths = (1,) * len(requirements)
        return Task(
            work, work.number, heading, work.data.game, work.starter.name, starter, requirements, worths
        )
    checks = list(map(requirement_of, checks_of(work.as_lesson()))) if work.checks else []
    requirements = [bar.text for bar in work.bars] + checks
    worths = tuple(bar.points for bar in work.bars) + (1,) * len(checks)
    return Task(work, None, work.title, work.game, work.file_name, work.starter, requirements, worths)
