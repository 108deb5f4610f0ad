"""What a file's name says: whose it is, what they called it, and which attempt it was."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from common.errors import InputError, printable
from common.files.text import read_text
from common.lab.hand_ins.unpacking import Item

MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
CANVAS = re.compile(
    r"(?P<name>[^\W\d_].*?)(?P<late>_LATE|_late)?_(?P<id>\d+)_(?:\d+_(?P<file>.+)|(?:text|link)\.html)"
)
CANVAS_RESENT = re.compile(r"(?<!lesson)-(\d{1,2})(?=\.[.\w]+$)", re.IGNORECASE)
BLACKBOARD = re.compile(r"(?P<start>.+)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)")
RECEIPT_NAME = re.compile(r"[^:\n]+: *(?P<name>.+) \((?P<id>[^()]+)\)\s*$", re.MULTILINE)
LESSON = re.compile(r"lesson[ _-]?(\d{1,2})(?!\d)", re.IGNORECASE)
COPY = re.compile(r"(?: ?\((\d{1,3})\)|(?: - | )(?:copy|kopie|copie|copia)(?: \(?(\d+)\)?)?)$", re.IGNORECASE)
MOST_RESENT = 99
"""An attempt above this is a time."""
SUFFIXES = re.compile(r"(?:\.(?:py|toml)(?=\.))?\.[a-z0-9]{1,5}$", re.IGNORECASE)


class Label(Struct, frozen=True):
    """What a learning platform has added to a name."""

    name: str
    id: str = ""
    file: str = ""
    """The name that the student gave. Empty for a folder, a receipt or a typed answer."""
    attempt: int = 0
    """Higher is later. Blackboard gives the time of sending, and Canvas counts the files of one name."""
    late: bool = False
    certain: bool = True
    """False for `work - name`, which a student might also call a file of their own."""


def split_name(name: str) -> tuple[str, int, str]:
    """The stem, the number of the copy and the suffix: "a (1).py" gives "a", 1 and ".py"."""
    suffix = found[0] if (found := SUFFIXES.search(name)) else ""
    stem, copies = name.removesuffix(suffix), 0
    while (copy := COPY.search(stem)) and copy.start():
        stem, copies = stem[: copy.start()], copies + int(copy[1] or copy[2] or 1)
    return stem, copies, suffix.lower()


def lesson_in(name: str) -> int | None:
    return int(found[1]) if (found := LESSON.search(name)) else None


def owner_in(name: str) -> str:
    """What is left of a plain file's name without the lesson: "ada_lesson02.py" gives "ada"."""
    return LESSON.sub("", split_name(name)[0]).strip(" _-.")


def read_labels(items: Sequence[Item]) -> list[Label | None]:
    """For the items of one folder, since some names can only be read beside the others."""
    blackboard, classroom = _blackboard(items), _classroom(items)
    # A folder with such a name is a student's only if it was unpacked beside the others' files.
    from_canvas = any(_canvas(item) and not item.path.is_dir() for item in items)
    return [
        _moodle(item)
        or blackboard.get(item.shown)
        or (_canvas(item) if from_canvas else None)
        or classroom.get(item.shown)
        for item in items
    ]


def _moodle(item: Item) -> Label | None:
    found = MOODLE.fullmatch(item.name)
    return Label(found["name"], found["id"], found["file"]) if found else None


def _canvas(item: Item) -> Label | None:
    if not (found := CANVAS.fullmatch(item.name)) or lesson_in(found["name"]) is not None:
        return None
    file = found["file"] or ""
    attempt = int(resent[1]) if (resent := CANVAS_RESENT.search(file)) else 0
    return Label(found["name"], found["id"], CANVAS_RESENT.sub("", file), attempt, bool(found["late"]))


def _blackboard(items: Sequence[Item]) -> dict[str, Label]:
    """`TITLE_user`, where both may hold underscores. A receipt tells them apart, or else the shared start."""
    matches = [(item, found) for item in items if (found := BLACKBOARD.fullmatch(item.name))]
    starts = sorted({found["start"] for _, found in matches})
    title = os.path.commonprefix(starts).rpartition("_")[0]  # noqa: RUF071, RUF100  these are not paths
    people = {}
    for start in starts:
        user = start.removeprefix(f"{title}_") if title else start.rpartition("_")[2]
        people[start] = user, user
    for item, found in matches:
        with suppress(InputError):
            receipt = None if found["file"] else RECEIPT_NAME.match(read_text(item.path))
            if receipt and found["start"].endswith(f"_{receipt['id']}"):
                people[found["start"]] = printable(receipt["name"], 100), receipt["id"]
    return {
        item.shown: Label(*people[found["start"]], found["file"] or "", int(found["time"].replace("-", "")))
        for item, found in matches
    }


def _classroom(items: Sequence[Item]) -> dict[str, Label]:
    """`work - NAME`, or the other way round. The name is the side with no lesson in it, or that varies."""
    halves = {}
    for item in items:
        stem, copy, suffix = split_name(item.name)
        left, _, right = stem.rpartition(" - ")
        if left.strip() and right.strip() and not item.path.is_dir():
            halves[item.shown] = left.strip(), right.strip(), f" ({copy})" * bool(copy) + suffix
    lefts, rights = ({half[side].casefold() for half in halves.values()} for side in (0, 1))
    labels = {}
    for shown, (work, name, ending) in halves.items():
        if lesson_in(work) is None and (lesson_in(name) is not None or len(lefts) > len(rights) == 1):
            work, name = name, work
        labels[shown] = Label(name, file=work + ending, certain=False)
    return labels
