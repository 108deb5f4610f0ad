"""Where the user's files live, and how they are written without ever being half there."""

import os
from pathlib import Path

from platformdirs import user_data_path


def expand_home(typed: str | os.PathLike[str]) -> str:
    return os.path.expanduser(typed)  # noqa: PTH111  `Path.expanduser` raises on a name such as ~mine.py


def home() -> Path:
    chosen = os.environ.get("GLASSBOX_HOME")
    return Path(expand_home(chosen)) if chosen else user_data_path("glassbox-arcade", appauthor=False)


def write_atomically(path: Path, content: bytes) -> None:
    """After a crash or a full disk, `path` holds all of the old content or all of the new."""
    path = path.resolve()  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unused_path(path: Path) -> Path:
    """`path`, or the first of `name-2`, `name-3`… that does not exist yet."""
    candidate, number = path, 1
    while os.path.lexists(candidate):  # a broken link is in use too
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
