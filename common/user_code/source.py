"""A user's code as data, which can be sent to the process that will run it."""

import re
import sys
import tokenize
from io import BytesIO
from pathlib import Path

from msgspec import Struct

from common.errors import InputError
from common.files.text import decoded, read_bytes
from common.sim.games import GAME_NAMES

NAMES_ITS_ENCODING = re.compile(r"(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*(?!utf-?8)[-\w.]+", re.IGNORECASE)


class Source(Struct, frozen=True):
    """It is read once, so saving the file does not disturb a run."""

    name: str
    """What messages and replays call it."""
    file: str
    """Its whole path."""
    text: str
    among_others: bool = False
    """Other students' files lie beside it."""
    starter: str = ""
    """The text that the student was given. An error is laid at a line of their own, if it passed one."""
    pickled: bytes = b""
    """A function or class from a notebook. `text` is then only for messages."""
    helpers: tuple[tuple[str, str], ...] = ()
    """The path and text of files that it imports from beside it. Any other is read when it is imported."""

    @property
    def texts(self) -> dict[str, str]:
        return {self.file: self.text} | dict(self.helpers)


def trouble_with_name(file: Path) -> str:
    """Empty, unless plain Python would take the file for one of the modules that the games need."""
    if file.suffix != ".py" or file.stem not in {*sys.stdlib_module_names, *GAME_NAMES, "common", "assets"}:
        return ""
    name = file.name
    return f"an editor could not run {name}, since it would hide the module {file.stem}. Try my_{name}."


def read_source(path: str, name: str = "", among_others: bool = False, starter: str = "") -> Source:
    file = Path(path)
    return Source(name or path, str(file.absolute()), read_code(file), among_others, starter)


def read_code(file: Path) -> str:
    text = decoded_code(read_bytes(file), file)[0]
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def decoded_code(content: bytes, file: Path) -> tuple[str, str]:
    """The text, and its encoding: the one that the file names, if it does."""
    text, encoding = decoded(content, file)
    if NAMES_ITS_ENCODING.match(text):
        try:
            encoding = tokenize.detect_encoding(BytesIO(content).readline)[0]
            text = content.decode(encoding)
        except (SyntaxError, UnicodeError) as error:
            raise InputError(f"{file}: it is not saved in the encoding that it names ({error}).") from None
    return text, encoding
