"""Where a student's files are, so that the window and the terminal work on the same ones."""

from collections.abc import Callable
from pathlib import Path

from msgspec import field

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


class Workbook:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._folders = Store(home() / "lessons.json", Folders, tell)

    def move_to(self, folder: Path) -> None:
        def put_first(folders: Folders) -> None:
            folders.used = list(dict.fromkeys([str(folder), *folders.used]))[:FOLDERS_REMEMBERED]

        self._folders.update(put_first)

    def file_of(self, lesson: Lesson) -> Path:
        """The student's file for a lesson, or else the place where it is to go."""
        folders = [*filter(Path.is_dir, map(Path, self._folders.value.used)), home() / "lessons"]
        places = [folder / lesson.starter.name for folder in folders]
        return next(filter(Path.exists, places), places[0])


def write_starter(lesson: Lesson, path: Path) -> bool:
    """Never over a file that is there. Returns whether it wrote."""
    return write_new(path, with_commands(lesson.starter.read_text(encoding="utf-8"), anywhere=True))


def note_passed(progress: Store[Progress], lesson: Lesson) -> None:
    def add(value: Progress) -> None:
        value.lessons_done = sorted({*value.lessons_done, lesson.number})

    progress.update(add)
