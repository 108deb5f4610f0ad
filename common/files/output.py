"""Writing the lab's results to files."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from common.errors import InputError, printable
from common.files.home import write_atomically

FORMULA_SIGNS = ("=", "+", "-", "@")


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
    if path.suffix.lower() not in suffixes:
        raise InputError(f"the name {path} must end in {' or '.join(suffixes)}.")


def save(path: Path, content: bytes) -> None:
    with writing(path):
        write_atomically(path, content)


def save_csv(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    save(path, text.getvalue().encode("utf-8-sig"))  # the mark tells Excel that this is UTF-8


def _cell(value: object) -> object:
    """An apostrophe in front keeps a spreadsheet from running a name such as =2+3.py."""
    if not isinstance(value, str):
        return value
    text = printable(" ".join(value.split()))
    return "'" + text if text.startswith(FORMULA_SIGNS) else text
