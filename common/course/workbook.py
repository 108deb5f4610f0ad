"""Where a student's files are, so that the window and the terminal work on the same ones."""

from collections.abc import Callable
from pathlib import Path

from msgspec import field

from common.course.assignments.assignment import Assignment
from common.course.assignments.reading import looks_like_one
from common.course.lessons import Lesson
from common.files.home import home
from common.files.output import write_new
from common.files.saves import Progress
from common.files.shell import with_commands
from common.files.store import Document, Store

FOLDERS_REMEMBERED = 20


class Folders(Document):
    used: list[str] = field(default_factory=list)
    """Where `glassbox lesson N` has been run, the latest first."""
    assignments: list[str] = field(default_factory=list)
    """The assignment files that have been opened, the latest first."""


class Workbook:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._folders = Store(home() / "lessons.json", Folders, tell)

    def move_to(self, folder: Path) -> None:
        def put_first(folders: Folders) -> None:
            folders.used = list(dict.fromkeys([str(folder), *folders.used]))[:FOLDERS_REMEMBERED]

        self._folders.update(put_first)

    def remember(self, assignment: Path) -> None:
        def put_first(folders: Folders) -> None:
            files = [str(assignment.absolute()), *folders.assignments]
            folders.assignments = list(dict.fromkeys(files))[:FOLDERS_REMEMBERED]

        self._folders.update(put_first)

    @property
    def folders(self) -> list[Path]:
        """The first is where new files go."""
        return [*filter(Path.is_dir, map(Path, self._folders.value.used)), home() / "lessons"]

    def assignments(self) -> list[Path]:
        """Those that have been opened, and any that lie among the student's files."""
        found = [
            path for folder in self.folders for path in sorted(folder.glob("*.toml")) if looks_like_one(path)
        ]
        opened = filter(Path.is_file, map(Path, self._folders.value.assignments))
        return list(dict.fromkeys(path.resolve() for path in (*opened, *found)))

    def owns(self, lesson: Lesson, path: Path) -> bool:
        """Whether that is the user's own file for the lesson, and not one that they are grading."""
        places = [folder / lesson.starter.name for folder in self.folders]
        return any(place.exists() and place.samefile(path) for place in places)

    def file_of(self, lesson: Lesson) -> Path:
        """The student's file for a lesson, or else the place where it is to go."""
        places = [folder / lesson.starter.name for folder in self.folders]
        return next(filter(Path.exists, places), places[0])


def write_starter(lesson: Lesson, path: Path) -> bool:
    """Never over a file that is there. Returns whether it wrote."""
    return write_new(path, with_commands(lesson.starter.read_text(encoding="utf-8"), anywhere=True))


def take_on(assignment: Assignment, workbook: Workbook) -> bool:
    """Lists it in Learn, and writes its starter unless that is there. Returns whether it wrote."""
    workbook.remember(assignment.path)
    return write_new(assignment.own_file, with_commands(assignment.starter, anywhere=True))


def note_passed(progress: Store[Progress], lesson: Lesson) -> None:
    def add(value: Progress) -> None:
        value.lessons_done = sorted({*value.lessons_done, lesson.number})

    progress.update(add)
