"""Turns whatever goes wrong in a user's code into one message: their lines, the values, and a hint."""

import re
import reprlib
import sys
import traceback
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import reduce
from inspect import isclass, ismodule, isroutine
from pathlib import PurePath
from types import FrameType
from typing import TypeAlias

from common.errors import BrainError, printable
from common.user_code.source import Source
from common.user_code.watchdog import TOO_SLOW

MAX_STEPS = 4
MAX_VALUES = 4
DOTTED_NAME = re.compile(r"(?<![\w.'\"])[^\W\d][\w.]*")

Place: TypeAlias = tuple[Source, int]
"""A file, and a line of it."""

_brief = reprlib.Repr()
_brief.maxother, _brief.maxlist, _brief.maxtuple = 70, 2, 4


class SlowBrainError(BrainError):
    """The brain ran out of time, or took its process down."""


class MistakeError(Exception):
    """Something that the game will not accept from a brain. The message is the whole explanation."""

    def __init__(self, cause: str, line: int | None = None, name: str = "") -> None:
        """`name` is the class, function or field at fault, for when its line is not yet known."""
        super().__init__(cause)
        self.line, self.name = line, name


def message(source: Source, line: int, cause: str) -> str:
    return f"{source.name}, line {line}: {cause}\n    {_text((source, line))}".rstrip()


def explain(error: BaseException, source: Source, files: Mapping[str, Source], line: int, game: str) -> str:
    """`files` are all of the user's, by path. `line` is named if the error passed through none of them."""
    if isinstance(error, SyntaxError) and error.filename and error.filename in files:
        return message(
            files[error.filename], error.lineno or 1, f"{type(error).__name__}: {_safe(error.msg)}"
        )
    if isinstance(error, MistakeError) and error.line:
        return message(source, error.line, _safe(str(error)))
    frames = {
        (files[frame.f_code.co_filename], number): frame
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename in files and number
    }
    if not frames:
        return message(source, line, _cause(error, None, game))
    places = list(frames)
    last = places[-1]
    given = {text.strip() for text in source.starter.split("\n")}
    blamed = next((place for place in reversed(places) if _text(place) not in given), last)
    lines = [message(*blamed, _cause(error, frames[last], game))]
    before, after = places[: places.index(blamed)], places[places.index(blamed) + 1 :]
    lines += [_step("which led to", place, source) for place in after[-MAX_STEPS:]]
    if not isinstance(error, MistakeError | SystemExit):
        lines += [f"  where {value}" for value in _values(_text(last), frames[last])[:MAX_VALUES]]
    lines += [_step("called from", place, source) for place in reversed(before[-MAX_STEPS:])]
    return "\n".join(lines)


def explain_death(last_words: str, source: Source) -> SlowBrainError:
    """For a process that has ended while it ran this user's code."""
    # faulthandler writes each character that is not ASCII as an escape.
    file = source.file.encode("ascii", "backslashreplace").decode()
    line = re.search(rf'File "{re.escape(file)}", line (\d+)', last_words)
    if slow := re.search(rf"{TOO_SLOW}(.*)", last_words):
        cause = f"still running after {slow[1]} s. Is this an endless loop or wait?"
    elif last_words.startswith(("Timeout", "Current thread", "Thread")):
        cause = "it hung, and its process had to be stopped. Is this an endless loop or wait?"
    elif last_words.startswith("Traceback"):
        cause = f"the match could not go on: {_safe(last_words.strip().splitlines()[-1])}"
    else:
        cause = "it ended the process that it ran in. To do nothing, return []."
    return SlowBrainError(message(source, int(line[1]), cause) if line else f"{source.name}: {cause}")


def _step(link: str, place: Place, main: Source) -> str:
    source, line = place
    file = "" if source.file == main.file else f"{PurePath(source.name).name}, "
    return f"  {link} {file}line {line}: {_text(place)}"


def _text(place: Place) -> str:
    source, line = place
    return printable("".join(source.text.split("\n")[line - 1 : line]).strip().replace("\t", " "), 120)


def _safe(text: str) -> str:
    return printable(text.replace("\n", " "), 400)


def _cause(error: BaseException, frame: FrameType | None, game: str) -> str:
    if isinstance(error, SystemExit):
        return "a brain cannot exit(). To do nothing, return []."
    if isinstance(error, MistakeError):
        return _safe(str(error))
    summary = "".join(traceback.format_exception_only(error)[0].strip().partition(": ")[1:])
    cause = _safe(type(error).__name__ + summary)
    if advice := _advice(error, frame, game):
        return f"{cause.partition('. Did you')[0]}. {advice}"
    if "Did you mean" in cause:  # from Python 3.12 on
        return cause
    name, known = _misspelt(error, frame)
    nearest = get_close_matches(name, [each for each in known if each != name], n=1, cutoff=0.7)
    return f"{cause}. Did you mean: '{nearest[0]}'?" if nearest else cause


def _advice(error: BaseException, frame: FrameType | None, game: str) -> str:
    """For a missing `global`, and a missing import of a game's command or number."""
    quoted = re.search(r"'(\w+)'", str(error)) if isinstance(error, NameError) else None
    if quoted is None or frame is None:
        return ""
    name = quoted[1]
    if isinstance(error, UnboundLocalError):
        is_global = name in frame.f_globals
        return f"To change the one outside, begin the function with: global {name}" if is_global else ""
    for home in (f"{game}.commands", f"{game}.state"):
        if name[0].isupper() and hasattr(sys.modules.get(home), name):
            return f"Add at the top: from {home} import {name}"
    return ""


def _misspelt(error: BaseException, frame: FrameType | None) -> tuple[str, Iterable[str]]:
    """The name that was not found, and those that would have been."""
    if isinstance(error, AttributeError) and error.name:
        return error.name, [name for name in dir(error.obj) if not name.startswith("_")]
    if isinstance(error, NameError) and error.name and frame:
        return error.name, [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
    if isinstance(error, ImportError) and (wanted := re.match(r"cannot import name '(\w+)'", str(error))):
        return wanted[1], dir(sys.modules.get(error.name or ""))
    return "", []


def _values(line: str, frame: FrameType) -> list[str]:
    """What each name on a line stands for, as far along its dots as that leads to a value."""
    known, found = {**frame.f_globals, **frame.f_locals}, {}
    for dotted in DOTTED_NAME.findall(line.partition("#")[0]):
        first, *rest = dotted.split(".")
        for length in range(len(rest), -1, -1) if first in known else ():
            with suppress(Exception):
                value = reduce(getattr, rest[:length], known[first])
                if not (isroutine(value) or isclass(value) or ismodule(value)):
                    found[".".join([first, *rest[:length]])] = _safe(_brief.repr(value))
                    break
    return [f"{name} = {value}" for name, value in found.items() if " at 0x" not in value]
