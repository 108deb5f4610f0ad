"""A file in the editor. It saves by itself, and takes in what another editor saves."""

import codecs
import re
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from common.errors import InputError
from common.files.home import unused_path, write_atomically
from common.files.text import MAX_BYTES, read_bytes
from common.files.watch import FileWatch
from common.ui.editor.buffer import Buffer
from common.ui.editor.merging import merge
from common.user_code.source import decoded_code

SAVE_SECONDS = 0.5
"""It saves once the typing has paused for this long."""
RETRY_SECONDS = 2.0
MARKS = {
    codecs.BOM_UTF32_LE: "utf_32_le",
    codecs.BOM_UTF32_BE: "utf_32_be",
    codecs.BOM_UTF8: "utf_8",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
}
LINE_END = re.compile(r"\r\n?|\n")


class Stored(Struct, frozen=True):
    """What a file holds, and how it is written."""

    content: bytes
    text: str
    encoding: str
    mark: bytes
    line_end: str

    @classmethod
    def read(cls, path: Path) -> "Stored":
        content = read_bytes(path)
        text, encoding = decoded_code(content, path)
        mark = next((mark for mark in MARKS if content.startswith(mark)), b"")
        ends = LINE_END.findall(text)
        line_end = max(("\n", "\r\n", "\r"), key=ends.count)
        return cls(
            content, plain_lines(text.removeprefix("\ufeff")), MARKS.get(mark, encoding), mark, line_end
        )

    def holding(self, text: str) -> "Stored":
        content = self.mark + text.replace("\n", self.line_end).encode(self.encoding)
        return Stored(content, text, self.encoding, self.mark, self.line_end)


def plain_lines(text: str) -> str:
    return LINE_END.sub("\n", text)


class Document:
    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        """Raises `InputError`."""
        self.path, self._warn = path, warn
        self._stored = Stored.read(path)
        self.buffer = Buffer(self._stored.text)
        self.failure = ""
        """Why it could not be saved. It keeps trying."""
        self._watch = FileWatch([path])
        self._seen = self.buffer.text
        self._save_in = SAVE_SECONDS

    @property
    def saved_text(self) -> str:
        return self._stored.text

    @property
    def is_saved(self) -> bool:
        return self.buffer.text == self._stored.text

    def check_fits(self, text: str) -> None:
        """Refuses what could not be saved, before it goes in."""
        try:
            size = len(self._stored.holding(self.buffer.text + text).content)
        except UnicodeEncodeError as error:
            letter, encoding = error.object[error.start], self._stored.encoding
            raise InputError(f"{self.path.name} is saved as {encoding}, which has no {letter!r}.") from None
        if size > MAX_BYTES:
            raise InputError("That would take the file past the limit of 1 MB.")

    def update(self, seconds: float) -> None:
        if self._watch.saved(seconds):
            self._take_in_changes()
        if self.buffer.text != self._seen:
            self._seen, self._save_in = self.buffer.text, SAVE_SECONDS
        self._save_in -= seconds
        if self._save_in <= 0 and not self.is_saved:
            self._save_in = RETRY_SECONDS
            self.save()

    def save(self) -> bool:
        """Returns whether the file holds the text."""
        if not self._take_in_changes():
            return False
        if self.is_saved and self.path.exists():
            return True
        try:
            stored = self._stored.holding(self.buffer.text)
            mode = self.path.stat().st_mode if self.path.exists() else None
            write_atomically(self.path, stored.content)
            if mode is not None:
                self.path.chmod(mode)
        except (OSError, UnicodeError) as error:
            self.failure = f"Cannot save {self.path.name}: {getattr(error, 'strerror', error)}."
            return False
        self._stored, self.failure = stored, ""
        return True

    def _take_in_changes(self) -> bool:
        """Returns whether all that the file holds is safe, so that it may be written over."""
        try:
            if self.path.exists() and read_bytes(self.path) != self._stored.content:
                self._merge(Stored.read(self.path))
        except (InputError, OSError) as error:
            self.failure = str(error)
            return False
        self.failure = "" if self.is_saved else self.failure
        return True

    def _merge(self, theirs: Stored) -> None:
        if not theirs.content and not self.is_saved:  # some editors empty a file before they write it
            return
        text, all_fit = merge(self._stored.text, self.buffer.text, theirs.text)
        if not all_fit:
            copy = unused_path(self.path.with_name(f"{self.path.name}.theirs.txt"))
            write_atomically(copy, theirs.content)
            self._warn(
                f"Another editor changed the same lines. Yours stand, and its version is in {copy.name}."
            )
        self._stored = theirs
        self.buffer.take(text)
