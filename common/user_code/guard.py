"""Runs a user's code, and turns whatever goes wrong into one message with their file and line."""

import io
import sys
import time
import traceback
from collections.abc import Callable
from functools import cache
from typing import NoReturn, TypeVar

from common.errors import BrainError, printable
from common.sim.brain import Brain
from common.sim.why import Why
from common.user_code.watchdog import TooSlow, Watchdog

T = TypeVar("T")

watchdog = cache(Watchdog)


class SlowBrainError(BrainError):
    """The brain ran out of time."""


class MistakeError(Exception):
    """Something that the lab will not accept from a brain. The message is the whole explanation."""

    def __init__(self, cause: str, line: int | None = None, name: str = "") -> None:
        """`name` is the class or field at fault, for when its line is not yet known."""
        super().__init__(cause)
        self.line, self.name = line, name


class NoKeyboard(io.StringIO):
    def read(self, size: int | None = -1, /) -> NoReturn:
        raise MistakeError("a brain cannot wait for input(). All that it knows comes from its view.")

    readline = read


class Echo(io.TextIOBase):
    """Sends a brain's prints to stderr, since stdout is for results. Closing it closes nothing."""

    def __init__(self) -> None:
        self.to = sys.stderr

    def write(self, text: str, /) -> int:
        return self.to.write(text) if self.to else len(text)


class Guard:
    def __init__(self, path: str, source: str, on_entry: Callable[[], None] | None = None) -> None:
        self.path, self.source = path, source
        self.seconds_used = 0.0
        self._on_entry = on_entry
        self._keyboard, self._echo = NoKeyboard(), Echo()

    def run(self, work: Callable[[], T], seconds: float, line: int = 1) -> T:
        """Raises `BrainError`, which names `line` if the fault lies in no line of the file."""
        if self._on_entry:
            self._on_entry()
        streams, started = (sys.stdin, sys.stdout, sys.stderr), time.perf_counter()
        sys.stdin, sys.stdout, sys.stderr = self._keyboard, self._echo, self._echo
        try:
            return watchdog().run(work, seconds)
        except BaseException as error:
            raised_at = self._line_in(error)
            if isinstance(error, KeyboardInterrupt) and "KeyboardInterrupt" not in self._text(raised_at or 0):
                raise  # a real Ctrl+C
            failure = SlowBrainError if isinstance(error, TooSlow) else BrainError
            raise failure(self.message(raised_at or line, _cause(error, seconds))) from None
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
            self.seconds_used += time.perf_counter() - started

    def message(self, line: int, cause: str) -> str:
        return f"{self.path}, line {line}: {cause}\n    {printable(self._text(line), 120)}".rstrip()

    def _text(self, line: int) -> str:
        return "".join(self.source.split("\n")[line - 1 : line]).strip().replace("\t", " ")

    def _line_in(self, error: BaseException) -> int | None:
        """The last of the user's own lines on the way to the error."""
        if isinstance(error, SyntaxError) and error.filename == self.path:
            return error.lineno
        if isinstance(error, MistakeError) and error.line:
            return error.line
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self.path and line]
        return lines[-1] if lines else None


def _cause(error: BaseException, seconds: float) -> str:
    if isinstance(error, TooSlow):
        return f"still running after {seconds:g} s. Is this an endless loop?"
    if isinstance(error, SystemExit):
        return "a brain cannot exit(). To do nothing, return []."
    if isinstance(error, MistakeError):
        return printable(str(error), 400)
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {printable(str(error.msg), 300)}"
    summary = traceback.format_exception_only(error)[0].strip()
    summary = type(error).__name__ + "".join(summary.partition(": ")[1:])
    return printable(summary.replace("\n", " "), 300) + _hint(error)


def _hint(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return ". A brain is one file: it can import installed packages, but not the files next to it."
    if isinstance(error, AttributeError) and error.name:
        if error.obj is None and hasattr(Why, error.name):
            return ". With no one watching, why is None: write 'if why:' first."
        if isinstance(error.obj, Brain):
            return ". Only self.memory lasts from one decision to the next."
    return ""
