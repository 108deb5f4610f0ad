"""A small JSON document that survives crashes, full disks and two running copies."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct, ValidationError, convert, to_builtins

from common.errors import printable
from common.files.home import unused_path, write_atomically

MAX_BYTES = 4_000_000
LONGEST_CAUSE = 120
LOCK_SECONDS = 2
RETRY_LOCK_SECONDS = 0.1


class Document(Struct, kw_only=True):
    format: int = 1

    def upgrade(self) -> None:
        """Called on what was read from an older format, to bring it up to date."""


D = TypeVar("D", bound=Document)


class NewerFormatError(OSError):
    """The file belongs to a later release, so it must be left as it is."""


@contextmanager
def _locked(path: Path, patience: float) -> Iterator[None]:
    from filelock import FileLock

    lock = FileLock(path, timeout=patience)
    try:
        lock.acquire()
    except TimeoutError:
        raise
    except (OSError, NotImplementedError):
        pass  # some network drives cannot lock, and saving matters more than a second running copy
    try:
        yield
    finally:
        lock.release()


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
        """Applies `change` to the file as it is now, so that what another copy has saved is kept.

        Until it is saved, `change` runs again at each try, always on a value that does not have it yet.
        """
        if error := self._save([change], LOCK_SECONDS):
            self._tell(f"Cannot save {self._path}: {error.strerror or error}. Play goes on unsaved.")

    def retry(self) -> bool:
        """Quietly saves what could not be saved before, and costs nothing otherwise. True if all is saved."""
        return not (self._unsaved and self._save([], RETRY_LOCK_SECONDS))

    def _save(self, new: list[Callable[[D], None]], patience: float) -> OSError | None:
        changes, applied = [*self._unsaved, *new], False
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with _locked(self._path.with_suffix(".lock"), patience):
                value = self._read()
                for change in changes:
                    change(value)
                # The standard library's JSON can hold the name of a folder that is not UTF-8.
                content = json.dumps(to_builtins(value), indent=2).encode()
                self.value, self._unsaved, applied = value, changes, True
                write_atomically(self._path, content)
                self._unsaved = []
                write_atomically(self._spare, content)
        except OSError as error:
            if not applied:
                for change in new:
                    change(self.value)
                self._unsaved = changes
            return error if self._unsaved else None
        return None

    def _read(self) -> D:
        for path in (self._path, self._spare):
            try:
                return self._decode(path)
            except FileNotFoundError:
                continue
            except (ValidationError, ValueError, RecursionError) as error:
                aside = path.rename(unused_path(path.with_suffix(".damaged.json")))
                instead = "The last good copy is in use" if self._spare.exists() else "Starting afresh"
                cause = printable(str(error), LONGEST_CAUSE)
                self._tell(f"{path.name} was damaged, and is set aside as {aside.name}. {instead}. ({cause})")
        return self._kind()

    def _decode(self, path: Path) -> D:
        with path.open("rb") as file:
            document = json.loads(file.read(MAX_BYTES))
        stored, current = convert(document, Document, strict=False).format, self._kind().format
        if stored > current:
            raise NewerFormatError("it was written by a newer Glassbox Arcade")
        value = convert(document, self._kind, str_keys=True, strict=False)  # a typed "0.5" or 1.0 will do
        if stored < current:
            value.upgrade()
            value.format = current
        return value
