"""Sorts a download by person, whichever way its files are laid out."""

import shutil
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from msgspec import Struct, structs

from common.errors import InputError
from common.files.home import unused_path
from common.lab.hand_ins.labels import MOST_RESENT, Label, lesson_in, owner_in, read_labels, split_name
from common.lab.hand_ins.unpacking import Ignored, Item, Unpacker
from common.user_code.loading import HOLDS_A_BRAIN
from common.user_code.source import read_code

MAX_PEOPLE = 2000
WORK = (".py", ".toml", ".py.txt", ".toml.txt")
NEARLY_WORK = (".ipynb", ".zip", ".rar", ".7z", ".gz", ".tar")


class Sent(Struct, frozen=True):
    """One file of one person's."""

    name: str
    """As they named it."""
    shown: str
    """Its path within the download."""
    path: Path
    lesson: int | None = None
    """The one that its name, or its folder's, speaks of."""
    attempt: int = 0
    copy: int = 0
    saved: float = 0.0
    late: bool = False
    loose: bool = False
    """It lies among other people's files."""
    problem: str = ""

    @property
    def suffix(self) -> str:
        return split_name(self.name)[2]

    @property
    def sent_at(self) -> int:
        """The time of its attempt, or 0 if the platform gives none."""
        return self.attempt if self.attempt > MOST_RESENT else 0


class Person(Struct):
    student: str
    """What the tables call them."""
    name: str
    id: str = ""
    files: list[Sent] = []
    notes: list[str] = []
    labelled: bool = False
    """A learning platform has named them."""

    @property
    def only_loose(self) -> bool:
        return bool(self.files) and all(file.loose for file in self.files)


class Download(Struct):
    people: list[Person]
    ignored: list[Ignored]
    scratch: Path
    """A folder that lasts as long as the files do."""


@contextmanager
def open_download(path: Path, leave_out: Collection[Path] = ()) -> Iterator[Download]:
    """The user's own files are only read. Whatever must be unpacked or renamed lasts for the `with` block."""
    with TemporaryDirectory(prefix="glassbox-", ignore_cleanup_errors=True) as scratch:
        unpacker = Unpacker(Path(scratch), leave_out)
        sorter = Sorter(Download([], unpacker.ignored, Path(scratch)))
        sorter.sort(unpacker.read(path), path.stem if path.is_file() else path.resolve().name)
        people = sorter.download.people
        if len(people) > MAX_PEOPLE:
            raise InputError(f"{path} has files of {len(people):,} people, and the limit is {MAX_PEOPLE:,}.")
        people.sort(key=lambda person: (person.student.casefold(), person.id))
        for person in people:
            _restore_names(person, Path(scratch))
        yield sorter.download


class Sorter:
    def __init__(self, download: Download) -> None:
        self.download = download
        self._known: dict[tuple[str, str], Person] = {}

    def sort(self, items: Sequence[Item], folder_name: str, lesson: int | None = None) -> None:
        """`lesson` is the one that the folder is named for."""
        own_folder = _is_one_students(items)
        labels = [None] * len(items) if own_folder else read_labels(items)
        alone = sum(map(_holds_work, items)) == 1
        titles = {
            split_name(label.file)[0]
            for item, label in zip(items, labels, strict=True)
            if label and _holds_work(item) and _full_names([label])
        }
        for item, label in zip(items, labels, strict=True):
            for_a_lesson = lesson_in(item.name) is not None
            names_no_one = label is None and (alone or (for_a_lesson and not owner_in(item.name)))
            if item.inside and not (label and label.certain) and _is_a_class(item.inside, names_no_one):
                self.sort(item.inside, item.name, None if alone else lesson_in(item.name))
            elif label and (label.certain or _holds_work(item) or _names_a_task(label.file, titles)):
                self._add_labelled(item, label, lesson)
            elif item.is_folder and (_holds_work(item) or not own_folder):
                stem, copy, _ = split_name(item.name) if item.path.is_file() else (item.name, 0, "")
                name = (owner_in(item.name) if item.path.is_file() else "") or stem
                self._person(name).files += _sent(item, item.name, copy=copy, lesson=lesson)
            elif _holds_work(item):
                name = ("" if own_folder and for_a_lesson else owner_in(item.name)) or folder_name
                self._person(name).files += _sent(item, item.name, loose=True, lesson=lesson)
            else:
                reason = "It is not a student's .py or .toml file, folder or zip."
                self.download.ignored += [Ignored(file.shown, reason) for file in item.files()]

    def _add_labelled(self, item: Item, label: Label, lesson: int | None) -> None:
        person = self._person(label.name, label.id)
        person.labelled = True
        if label.file or item.is_folder:
            copy = split_name(label.file)[1] if item.is_folder else 0
            person.files += _sent(item, label.file, label.attempt, copy, label.late, lesson=lesson)
        else:
            self.download.ignored.append(Ignored(item.shown, "It is a receipt or a typed answer."))

    def _person(self, name: str, number: str = "") -> Person:
        key = name.casefold(), number
        if key not in self._known:
            self._known[key] = Person(name, name, number)
            self.download.people.append(self._known[key])
        return self._known[key]


def holds_a_brain(path: Path) -> bool:
    with suppress(InputError):
        return bool(HOLDS_A_BRAIN.search(read_code(path)))
    return False


def _names_a_task(name: str, titles: Collection[str]) -> bool:
    """`titles` are what classmates have called their work."""
    return lesson_in(name) is not None or split_name(name)[0] in titles


def _holds_work(item: Item) -> bool:
    def is_work(file: Item) -> bool:
        suffix = split_name(file.name)[2]
        if suffix in WORK + NEARLY_WORK or file.problem:
            return True
        return not suffix and (lesson_in(file.name) is not None or holds_a_brain(file.path))

    return any(map(is_work, item.files()))


def _bare_lessons(items: Sequence[Item]) -> set[int | None]:
    """The lessons for which there is a file with no person's name in its own."""
    files = [item for item in items if not item.is_folder and _holds_work(item)]
    return {lesson_in(file.name) for file in files if not owner_in(file.name)}


def _is_one_students(items: Sequence[Item]) -> bool:
    return len(_bare_lessons(items)) > 1 and not any(label and label.certain for label in read_labels(items))


def _is_a_class(items: Sequence[Item], alone: bool) -> bool:
    """Whether a folder holds many people's work. `alone` says that it need not be a student's."""
    work = [item for item in items if _holds_work(item)]
    labels = [label for label in read_labels(work) if label]
    if any(label.certain for label in labels) and (alone or len({label.name for label in labels}) > 1):
        return True
    if not alone:
        return len({label.name for label in labels}) > 1 and len(labels) == len(work) and _full_names(labels)
    if len(work) == 1 and work[0].inside and not labels:
        return _is_a_class(work[0].inside, alone)
    owners = {owner_in(item.name).casefold() for item in work} - {""}
    return (bool(labels) or len(owners) > 1) and len(_bare_lessons(work)) < max(len(owners) - 1, 1)


def _full_names(labels: Sequence[Label]) -> bool:
    """Tells `lesson02 - Ada Byron` from `lesson02 - final`."""
    return any(" " in label.name and label.name.istitle() for label in labels)


def _sent(
    item: Item,
    name: str,
    attempt: int = 0,
    copy: int = 0,
    late: bool = False,
    loose: bool = False,
    lesson: int | None = None,
) -> Iterator[Sent]:
    """The item's files. Each takes over what the names of the folders and zips above it say."""
    lesson = lesson_in(name) if lesson_in(name) is not None else lesson
    if item.inside is None:
        saved = 0.0 if item.problem else item.path.stat().st_mtime
        copy += split_name(name)[1]
        yield Sent(name, item.shown, item.path, lesson, attempt, copy, saved, late, loose, item.problem)
    for inner in item.inside or ():
        inner_copy = split_name(inner.name)[1] if inner.is_folder else 0
        yield from _sent(inner, inner.name, attempt, copy + inner_copy, late, lesson=lesson)


def _restore_names(person: Person, scratch: Path) -> None:
    """Gives the files that a platform has renamed a folder and their own names, so that imports work."""
    renamed = [file for file in person.files if not file.shown.endswith(f"/{file.name}")]
    renamed = [file for file in renamed if file.shown != file.name and not file.problem]
    folder = Path(mkdtemp(dir=scratch)) if renamed else scratch
    for file in sorted(renamed, key=lambda file: (file.attempt, file.copy), reverse=True):
        stem, _, suffix = split_name(file.name)
        with suppress(OSError):  # then it is read where it is
            path = shutil.copyfile(file.path, unused_path(folder / f"{stem}{suffix}"))
            person.files[person.files.index(file)] = structs.replace(file, path=path)
