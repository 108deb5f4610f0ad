"""The user's folder of replays. The file's name says whether it is kept, so there is no index to go stale."""

import os
import re
import time
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from common.errors import InputError
from common.files.home import home, unused_path

HELD = 50
AUTOMATIC = re.compile(r"auto-\d{8}-\d{6}-[0-9a-f]{8}-\w+")
NAME = re.compile(r"(?!(?i:con|prn|aux|nul|com\d|lpt\d)$)\w[\w ,'()+=!-]{0,59}")


def folder() -> Path:
    return home() / "replays"


def new_path(game: str) -> Path:
    return folder() / f"auto-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}-{game}.replay"


def newest_first() -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in folder().glob("*.replay"):
            with suppress(FileNotFoundError):  # another running copy may have pruned it
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def is_kept(path: Path) -> bool:
    return not AUTOMATIC.fullmatch(path.stem)


def prune(spared: Container[str] = ()) -> None:
    for path in [path for path in newest_first() if not is_kept(path)][HELD:]:
        if path.name not in spared:
            path.unlink(missing_ok=True)


def keep(path: Path, name: str = "") -> Path:
    """Renames a replay, never over another. With no name, it only loses its `auto-`."""
    name = name.strip() or path.stem.removeprefix("auto-")
    if not NAME.fullmatch(name):
        raise InputError("A name has up to 60 letters, digits, spaces and , ' ( ) + = ! -")
    if AUTOMATIC.fullmatch(name):
        name = name.removeprefix("auto-")
    try:
        return path if name == path.stem else path.rename(unused_path(path.with_stem(name)))
    except OSError as error:
        raise InputError(f"Cannot rename {path.name}: {error.strerror}.") from error
