"""Writing the lab's results to files."""

import csv
import io
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from common.errors import InputError, printable
from common.files.home import unused_path, write_atomically

FORMULA = re.compile(r"[=@]|[-+](?![\d.,]*$)")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another place.") from error


def check_folder(folder: Path) -> None:
    """Finds out before a long run, and not after it, that its results cannot be saved there."""
    with writing(folder):
        nearest = next(place for place in (folder, *folder.absolute().parents) if place.exists())
        # On Windows, tempfile would try for ever in a folder that cannot be written.
        probe = nearest / f".glassbox-{uuid4().hex}"
        probe.touch(exist_ok=False)
        probe.unlink()


def check_file(path: Path, suffixes: Sequence[str]) -> None:
    check_folder(path.parent)
    with writing(path):
        if path.exists() and not path.is_file():
            raise InputError(f"Cannot write {path}: it is not a file. Give a file's name.")
    check_not_held(path)
    if path.suffix.lower() not in suffixes:
        raise InputError(f"the name {path} must end in {' or '.join(suffixes)}.")


def check_not_held(path: Path) -> None:
    """On Windows, a file that a spreadsheet has open cannot be replaced."""
    with writing(path):
        try:
            if path.is_file():
                path.open("r+b").close()
        except PermissionError:
            raise InputError(
                f"Cannot write {path}: it is open in another program, or read-only. Close it and try again."
            ) from None


def write_new(path: Path, text: str) -> bool:
    """Never over a file that is there. Returns whether it wrote."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as file:
                file.write(text.encode(errors="replace"))
        except FileExistsError:
            return False
    return True


def save(path: Path, content: bytes) -> None:
    with writing(path):
        write_atomically(path, content)


def save_csv(path: Path, rows: Sequence[Mapping[str, object]]) -> Path:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    return save_table(path, [columns, *([row.get(column) for column in columns] for row in rows)])


def save_table(path: Path, lines: Iterable[Iterable[object]], delimiter: str = ",") -> Path:
    """Returns where it went: beside `path`, if another program has opened that during the run."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(_cell, line) for line in lines)
    content = text.getvalue().encode("utf-8-sig")  # the mark tells Excel that this is UTF-8
    with writing(path):
        try:
            write_atomically(path, content)
        except PermissionError:
            held, path = path, unused_path(path)
            write_atomically(path, content)
            print(printable(f"{held} is open in another program, so the new one is {path}."), file=sys.stderr)
    return path


def _cell(value: object) -> object:
    """An apostrophe in front keeps a spreadsheet from running a name such as =2+3.py."""
    if not isinstance(value, str):
        return value
    text = printable(" ".join(value.split()))
    return "'" + text if FORMULA.match(text) else text
