"""Blocks of the dock, the sheet that collects them, and their pages."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from pygame import FRect

from common.ui.draw.canvas import LINE_HEIGHT
from common.ui.draw.theme import MUTED, TEXT, Colour, Face
from common.ui.input.focus import Control
from common.ui.input.widgets import Widgets

MOST_LINES = 12


class Block(Struct, frozen=True):
    height: float
    draw: Callable[[FRect], object] | None = None
    """A gap has none."""
    is_heading: bool = False


class Sheet:
    def __init__(self, widgets: Widgets, width: float, compact: bool) -> None:
        self.widgets, self.canvas, self.width = widgets, widgets.canvas, width
        self.compact = compact
        """The Tune panel shares the dock."""
        self.blocks: list[Block] = []
        self.hints: dict[str, str] = {}
        """For each control's key, what to show while it is pointed at or has the focus."""

    def add(self, height: float, draw: Callable[[FRect], object]) -> None:
        self.blocks.append(Block(height, draw))

    def gap(self, height: float) -> None:
        self.blocks.append(Block(height / 2 if self.compact else height))

    def heading(self, words: str) -> None:
        self.gap(12)
        self.blocks.append(Block(20, partial(self._line, words, 12, MUTED, "bold"), is_heading=True))

    def text(
        self, words: str, size: float, colour: Colour = TEXT, face: Face = "text", least_lines: int = 0
    ) -> None:
        """`least_lines` keeps what follows from jumping about as the words change."""
        lines = self.canvas.wrapped(words[:2000], self.width, size, face)
        if len(lines) > MOST_LINES:
            lines = (*lines[: MOST_LINES - 1], " ".join(lines[MOST_LINES - 1 : MOST_LINES + 1]))
        for line in lines:
            self.add(size * LINE_HEIGHT, partial(self._line, line, size, colour, face))
        self.blocks.append(Block(max(least_lines - len(lines), 0) * size * LINE_HEIGHT))

    def fact(self, name: str, value: str, colour: Colour = TEXT) -> None:
        """On one line if both fit."""
        canvas = self.canvas
        if canvas.measure(name, 13) + canvas.measure(value, 13, "bold") + 12 > self.width:
            self.text(name, 13, MUTED)
            self.text(value, 13, colour, "bold")
            return

        def draw(row: FRect) -> None:
            canvas.text(name, row.x, row.centery, 13, MUTED)
            canvas.text(value, row.right, row.centery, 13, colour, "bold", "right")

        self.add(20, draw)

    def hint(self, key: str, rect: FRect, words: str) -> None:
        self.hints[key] = words
        self.widgets.place(Control(key, rect), 4)

    def _line(self, words: str, size: float, colour: Colour, face: Face, row: FRect) -> None:
        self.canvas.text(words, row.x, row.centery, size, colour, face, width=row.w)

    def pages(self, height: float) -> list[list[Block]]:
        pages: list[list[Block]] = [[]]
        used = 0.0
        for block in self.blocks:
            # A heading stays with its first line.
            if block.draw and pages[-1] and used + block.height + 20 * block.is_heading > height + 1:
                pages.append([])
                used = 0.0
            pages[-1].append(block)
            used += block.height
        return pages


def flow(widths: list[float], width: float, gap: float) -> list[list[tuple[int, float]]]:
    """Sets things side by side in as many rows as they need. Gives each one's number and x."""
    rows: list[list[tuple[int, float]]] = []
    x = 0.0
    for number, needed in enumerate(widths):
        if not rows or x + needed > width + 1:
            rows.append([])
            x = 0.0
        rows[-1].append((number, x))
        x += needed + gap
    return rows
