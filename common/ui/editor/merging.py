"""Joins two people's edits of one text, line by line."""

from difflib import SequenceMatcher
from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    lines: tuple[str, ...]
    """These take the place of the base's lines from `start` up to `end`."""

    def clashes_with(self, other: "Edit") -> bool:
        return (self.start < other.end and other.start < self.end) or self[:2] == other[:2]


def merge(base: str, mine: str, theirs: str) -> tuple[str, bool]:
    """The text with both sets of edits, and whether they all fit. Where they clash, mine stand."""
    lines = base.split("\n")
    my_edits = _edits(lines, mine)
    their_edits = [edit for edit in _edits(lines, theirs) if edit not in my_edits]
    fitting = [edit for edit in their_edits if not any(map(edit.clashes_with, my_edits))]
    for edit in sorted(my_edits + fitting, reverse=True):
        lines[edit.start : edit.end] = edit.lines
    return "\n".join(lines), len(fitting) == len(their_edits)


def _edits(base: list[str], text: str) -> list[Edit]:
    lines = text.split("\n")
    changes = SequenceMatcher(None, base, lines).get_opcodes()
    return [Edit(start, end, tuple(lines[a:b])) for kind, start, end, a, b in changes if kind != "equal"]
