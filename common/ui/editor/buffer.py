"""A text that is being edited: its caret, its selection and its undo history. Places are offsets."""

import re
import textwrap
from collections.abc import Callable

from msgspec import Struct

INDENT = "    "
MOST_UNDOS = 500
WORD = re.compile(r"\w+|[^\w\s]+|\n")
ENDS_A_BLOCK = re.compile(r"\s*(return|pass|break|continue|raise)\b")
CONTINUES_A_BLOCK = re.compile(r"[ \t]*(else|elif .*|except.*|finally):")
BLOCK_OPENERS = ("if ", "elif ", "for ", "while ", "try:", "except")


class Version(Struct, frozen=True):
    text: str
    caret: int
    anchor: int


class Buffer:
    def __init__(self, text: str) -> None:
        self.text = text
        self.caret = 0
        self.anchor = 0
        """The other end of the selection."""
        self._undos: list[Version] = []
        self._redos: list[Version] = []
        self._run = ""
        """The kind of edit that is going on. More of the same is undone with it."""
        self._column: int | None = None
        """Where up and down keep aiming, across shorter lines."""

    # Places

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.selection)]

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def line_end(self, at: int) -> int:
        end = self.text.find("\n", at)
        return len(self.text) if end < 0 else end

    def place(self, at: int) -> tuple[int, int]:
        """The line, from 1, and the column, from 0."""
        return self.text.count("\n", 0, at) + 1, at - self.line_start(at)

    def offset(self, line: int, column: int) -> int:
        lines = self.text.split("\n")
        line = min(max(line, 1), len(lines))
        return sum(len(earlier) + 1 for earlier in lines[: line - 1]) + min(column, len(lines[line - 1]))

    def word_beside(self, direction: int) -> int:
        """Where Ctrl and an arrow lead."""
        if direction > 0:
            word = WORD.search(self.text, self.caret)
            return word.end() if word else len(self.text)
        words = list(WORD.finditer(self.text, self.line_start(max(self.caret - 1, 0)), self.caret))
        return words[-1].start() if words else self.line_start(self.caret)

    def home(self) -> int:
        """The line's first word, and from there its very start."""
        start = self.line_start(self.caret)
        first_word = start + len(self._indent_at(start))
        return start if self.caret == first_word else first_word

    # Moving

    def move(self, to: int, select: bool = False) -> None:
        self.caret = min(max(to, 0), len(self.text))
        self.anchor = self.anchor if select else self.caret
        self._run, self._column = "", None

    def select(self, start: int, end: int) -> None:
        self.move(start)
        self.move(end, select=True)

    def move_across(self, direction: int, select: bool) -> None:
        if self.selected and not select:
            self.move(self.selection[direction > 0])
        else:
            self.move(self.caret + direction, select)

    def move_down(self, lines: int, select: bool) -> None:
        line, column = self.place(self.caret)
        column = column if self._column is None else self._column
        self.move(self.offset(line + lines, column), select)
        self._column = column

    def select_word(self) -> None:
        for word in WORD.finditer(self.text, self.line_start(self.caret), self.line_end(self.caret)):
            if word.start() <= self.caret < word.end() or word.end() == self.line_end(self.caret):
                self.select(*word.span())
                return

    def select_lines(self) -> None:
        start, end = self._whole_lines()
        self.select(start, end + 1)

    def matches(self, wanted: str) -> list[tuple[int, int]]:
        """Letter case does not count."""
        found = re.finditer(re.escape(wanted), self.text, re.IGNORECASE) if wanted else ()
        return [match.span() for match in found]

    def find(self, wanted: str, direction: int) -> None:
        """Selects the next match, the one before, or with 0 the one here. It goes round the ends."""
        matches, here = self.matches(wanted), self.selection[0]
        if matches and direction < 0:
            self.select(*next((span for span in reversed(matches) if span[0] < here), matches[-1]))
        elif matches:
            self.select(*next((span for span in matches if span[0] >= here + direction), matches[0]))

    # Editing

    def replace(self, start: int, end: int, text: str, run: str = "") -> None:
        changed = self.text[:start] + text + self.text[end:]
        if changed != self.text and not (run and run == self._run):
            self._undos = [*self._undos[1 - MOST_UNDOS :], self._version()]
            self._redos.clear()
        self.text = changed
        self.move(start + len(text))
        self._run = run

    def insert(self, text: str) -> None:
        self.replace(*self.selection, text)

    def paste(self, text: str) -> None:
        """Indented lines that are pasted into an indentation line up with it, instead of adding to it."""
        start, end = self.selection
        before = self.text[self.line_start(start) : start]
        if before.isspace() and text.startswith((" ", "\t")):
            text = textwrap.dedent(text).replace("\n", "\n" + before)
        self.replace(start, end, text)

    def type(self, text: str) -> None:
        if text == " ":  # so that undo takes back a word at a time
            self._run = ""
        self.replace(*self.selection, text, "typing")
        if text == ":":
            self._line_up_else()

    def erase(self, direction: int, word: bool = False) -> None:
        """Backspace or Delete. In the indentation, Backspace takes a whole level."""
        other = self.word_beside(direction) if word else max(self.caret + direction, 0)
        before = self.text[self.line_start(self.caret) : self.caret]
        if direction < 0 and before and not before.strip(" ") and not word:
            other = self.caret - (len(before) % len(INDENT) or len(INDENT))
        start, end = self.selection if self.selected else sorted((self.caret, other))
        self.replace(start, end, "", "erasing")

    def new_line(self) -> None:
        start, end = self.selection
        before = self.text[self.line_start(start) : start]
        indent = before[: len(before) - len(before.lstrip())]
        code = re.sub(r"\s+#[^\"']*$", "", before).strip()
        if code.endswith((":", "(", "[", "{")) and not code.startswith("#"):
            indent += self._unit
        elif ENDS_A_BLOCK.match(before) and end == self.line_end(end):
            indent = indent.removesuffix(self._unit)
        self.replace(start, end + len(self._indent_at(end)) * bool(code), "\n" + indent)

    def indent(self) -> None:
        if "\n" in self.selected:
            self._change_lines(lambda line: self._unit + line if line else line)
        else:
            column = self.place(self.selection[0])[1]
            self.insert(self._unit[column % len(self._unit) :])

    def dedent(self) -> None:
        self._change_lines(lambda line: re.sub(r"^(\t| {1,4})", "", line))

    def toggle_comment(self) -> None:
        lines = [line for line in self.text[slice(*self._whole_lines())].split("\n") if line.strip()]
        if all(line.lstrip().startswith("#") for line in lines):
            self._change_lines(lambda line: re.sub(r"# ?", "", line, count=1))
        else:
            edge = min(len(line) - len(line.lstrip()) for line in lines)
            self._change_lines(lambda line: f"{line[:edge]}# {line[edge:]}" if line.strip() else line)

    def take(self, text: str) -> None:
        """Another whole text, as one edit. The caret stays with the words that it was in."""
        old, caret = self.text, self.caret
        line, column = self.place(caret)
        tail = old[self.line_start(caret) :]
        self.replace(0, len(old), text)
        is_all_above = text.endswith(tail) and not text.startswith(old[:caret])
        self.move(caret + len(text) - len(old) if is_all_above else self.offset(line, column))

    def undo(self) -> None:
        self._travel(self._undos, self._redos)

    def redo(self) -> None:
        self._travel(self._redos, self._undos)

    def _travel(self, source: list[Version], destination: list[Version]) -> None:
        if source:
            destination.append(self._version())
            version = source.pop()
            self.text = version.text
            self.select(version.anchor, version.caret)

    def _version(self) -> Version:
        return Version(self.text, self.caret, self.anchor)

    @property
    def _unit(self) -> str:
        return "\t" if "\n\t" in self.text else INDENT

    def _indent_at(self, at: int) -> str:
        rest = self.text[at : self.line_end(at)]
        return rest[: len(rest) - len(rest.lstrip())]

    def _whole_lines(self) -> tuple[int, int]:
        start, end = self.selection
        return self.line_start(start), self.line_end(max(end - 1, start))

    def _change_lines(self, change: Callable[[str], str]) -> None:
        (start, end), had_selection, from_end = (
            self._whole_lines(),
            self.selected,
            len(self.text) - self.caret,
        )
        changed = "\n".join(map(change, self.text[start:end].split("\n")))
        self.replace(start, end, changed)
        if had_selection:
            self.select(start, start + len(changed))
        else:
            self.move(max(len(self.text) - from_end, start))

    def _line_up_else(self) -> None:
        """An `else:` that was typed inside a block steps out to the `if` of that block."""
        start = self.line_start(self.caret)
        indent = self._indent_at(start)
        if not CONTINUES_A_BLOCK.fullmatch(self.text[start : self.line_end(start)]):
            return
        for line in reversed(self.text[:start].split("\n")):
            edge = line[: len(line) - len(line.lstrip())]
            opens = line.lstrip().startswith(BLOCK_OPENERS)
            if line.strip() and (len(edge) < len(indent) or (edge == indent and opens)):
                if opens:
                    self.replace(start, self.caret, edge + self.text[start : self.caret].lstrip(), "typing")
                return
