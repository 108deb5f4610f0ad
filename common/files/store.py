"""A small JSON document that survives crashes, full disks and two running copies."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import DecodeError, Struct, json

from common.files.home import unused_path, write_atomically

MAX_BYTES = 4_000_000
LOCK_SECONDS = 2


class Document(Struct, kw_only=True):
    format: int = 1


D = TypeVar("D", bound=Document)


class NewerFormatError(OSError):
    """The file belongs to a later release, so it must be left as it is."""


class Store(Generic[D]):
    """Read `value`; change it only through `update`. Trouble is passed to `tell`, and play goes on."""

    def __init__(self, path: Path, kind: type[D], tell: Callable[[str], None]) -> None:
        self._path, self._kind, self._tell = path, kind, tell
        self._spare = path.with_suffix(".backup.json")
        self._unsaved: list[Callable[[D], None]] = []
        try:
            self.value = self._read()
        except OSError as error:
            self.value = kind()
            tell(f"Cannot read {path}: {error.strerror or error}.")

    def update(self, change: Callable[[D], None]) -> None:
        """Applies `change` to the file as it is now, so that what another copy has saved is kept."""
        from filelock import FileLock

        self._unsaved.append(change)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                value = self._read()
                for unsaved in self._unsaved:
                    unsaved(value)
                content = json.format(json.encode(value))
                write_atomically(self._path, content)
                self.value, self._unsaved = value, []
                write_atomically(self._spare, content)
        except OSError as error:
            if self._unsaved:
                change(self.value)
                self._tell(f"Cannot save {self._path}: {error.strerror or error}. Play goes on unsaved.")

    def _read(self) -> D:
        for path in (self._path, self._spare):
            try:
                return self._decode(path)
            except FileNotFoundError:
                continue
            except (DecodeError, UnicodeError, RecursionError):
                aside = path.rename(unused_path(path.with_suffix(".damaged.json")))
                instead = "The last good copy is in use" if self._spare.exists() else "Starting afresh"
                self._tell(f"{path.name} was damaged, and is set aside as {aside.name}. {instead}.")
        return self._kind()

    def _decode(self, path: Path) -> D:
        with path.open("rb") as file:
            text = file.read(MAX_BYTES).decode("utf-8-sig")
        if json.decode(text, type=Document).format > self._kind().format:
            raise NewerFormatError("it was written by a newer Glassbox Arcade")
        return json.decode(text, type=self._kind)
