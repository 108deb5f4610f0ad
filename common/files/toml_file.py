"""TOML as people type it, with errors that point at the line."""

import re
import tomllib
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from common.errors import InputError, printable
from common.files.text import TYPOGRAPHY, read_text, tidy_name

MAX_LINE = 2000
# A quoted text or a comment, which stay as typed; or else a stretch of the code between them.
PIECE = re.compile(
    r"""(?P<long>"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3})|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*|(?P<code>[^"'#]+)"""
)


class TomlFile:
    """A parsed file, with its names and single words in lower case. `typed` has them as they are."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        """With `text`, what the file would be if it held that."""
        self.path = path
        self.lines = re.split(r"\r\n|\r|\n", read_text(path) if text is None else text)
        try:
            self.table: dict[str, Any] = {}
            self.typed = self._parse()
            self._fold(self.typed, self.table, ())
        except RecursionError:
            raise InputError(f"{self.path}: tables or brackets are nested too deeply.") from None

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def error_at(self, keys: Sequence[str], cause: str) -> InputError:
        """An error on the line that sets `keys`, such as ("follower", "hard", "spring") or ("bars", "0")."""
        return self._error(self._line_of(keys), cause)

    def _parse(self) -> dict[str, Any]:
        for number, line in enumerate(self.lines, 1):
            if len(line) > MAX_LINE:
                raise self._error(number, f"the line is longer than the limit of {MAX_LINE} characters.")
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(self.text)
        as_typed, self.lines = self.lines, PIECE.sub(_repaired, self.text).split("\n")
        try:
            return tomllib.loads(self.text)
        except tomllib.TOMLDecodeError as error:
            if self.text.count('"""') % 2:
                number = self.text.count("\n", 0, self.text.rindex('"""')) + 1
                raise self._error(number, 'a text that begins with """ must end with """.') from None
            place = re.search(r"at line (\d+)", str(error))
            number = int(place[1]) if place else len(self.text.rstrip().split("\n"))
            raise self._error(
                number, _explain(as_typed[number - 1].translate(TYPOGRAPHY), str(error))
            ) from None

    def _fold(self, typed: dict[str, Any], folded: dict[str, Any], keys: tuple[str, ...]) -> None:
        """[Racer.easy] and [racer.hard] belong to one table, but no value may be set twice."""
        for typed_name, value in typed.items():
            name = typed_name.translate(TYPOGRAPHY).lower()
            if isinstance(value, dict) and isinstance(folded.setdefault(name, {}), dict):
                self._fold(value, folded[name], (*keys, name))
            elif name in folded:
                cause = (
                    f"'{printable(name, 60)}' is set twice: letter case does not matter. Keep one of the two."
                )
                raise self.error_at((*keys, name), cause)
            else:
                folded[name] = value.lower() if isinstance(value, str) and value.isidentifier() else value

    def _error(self, number: int, cause: str) -> InputError:
        return InputError(f"{self.path}, line {number}: {cause}")

    def _line_of(self, keys: Sequence[str]) -> int:
        """The first line that names the longest part of `keys`; tomllib keeps no positions."""
        best_line, best_depth = 1, 0
        table: list[str] = []
        repeats: Counter[str] = Counter()
        without_long_texts = PIECE.sub(
            lambda piece: re.sub(".", "", piece[0]) if piece["long"] else piece[0], self.text
        )
        for number, line in enumerate(without_long_texts.split("\n"), 1):
            code = line.partition("#")[0].strip().lower()
            named = [part.strip(" \t\"'[]") for part in code.partition("=")[0].split(".")]
            if code.startswith("["):
                if code.startswith("[["):
                    repeats[named[0]] += 1
                if named[0] in repeats:
                    named.insert(1, str(repeats[named[0]] - 1))
                table = named
            else:
                named = table + named
            depth = min(len(named), len(keys))
            if depth > best_depth and list(map(tidy_name, named[:depth])) == list(
                map(tidy_name, keys[:depth])
            ):
                best_line, best_depth = number, depth
        return best_line


def _repaired(piece: re.Match[str]) -> str:
    """Mends what TOML refuses but people mean: TRUE, curly quotes, a typographic minus or space."""
    return piece[0].translate(TYPOGRAPHY).lower() if piece["code"] else piece[0]


def _explain(line: str, message: str) -> str:
    """Why a line is not TOML, with the nearest form that is."""
    code = printable(line.partition("#")[0].strip().replace("\t", " "), 80)
    if "overwrite" in message or "twice" in message:
        return f"'{code}' repeats a name from further up. Keep one of the two."
    if setting := re.fullmatch(r"(\w+)(?:\s*[=:]\s*|\s+)(.+)", code):
        name, value = setting.groups()
        if number := re.match(r"(-?)0*(\d*)(?:[.,](\d+))?", value):
            sign, whole, fraction = number.groups()
            if re.search(r"\d", number[0]):
                digits = f"{sign}{whole or 0}{'.' + fraction if fraction else ''}"
                meant = f"{float(digits) / 100:g}" if value.endswith("%") else digits
                return f"cannot read '{code}'. Did you mean {name} = {meant}?"
        if word := re.fullmatch(r"[\"']?(\w+)[\"']?", value):
            return f"cannot read '{code}'. Did you mean {name} = \"{word[1]}\"?"
        if "=" in code and re.fullmatch(r"[^\W\d][^\"'\[\]{}]*", value):
            return f"cannot read '{code}'. Did you mean {name} = \"{value}\"?"
    cause = message.partition(" (at ")[0].lower()
    return f"cannot read '{code}' ({cause}). A line is a [table] or name = value."
