"""Source text on screen: numbered, coloured, wrapped and scrolled, with notes beside its lines."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from pygame import FRect

from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.pictures import STOPWATCH
from common.ui.draw.theme import CONTROL, DANGER, MUTED, NAVY, Colour
from common.ui.editor.colours import COMMENT, Span, coloured_line
from common.ui.editor.mistakes import Mistake
from common.ui.input.focus import Control
from common.ui.input.widgets import Widgets

SIZE, PITCH = 13, 18
OVERHANG = 2
"""How far enlarged letters may reach into the rows above and below."""
NOTE_SIZE, NOTE_GAP = 12, 14
FAINT = "#8089b8"
GUTTER, SCROLL_BAR = 56, 14
TAB = 4
MARGIN_ROWS = 3
"""How far from the edge a line stays when the listing scrolls to it."""
PIECES = re.compile(r"\w+|\S")
"""Signs are drawn one by one, or the typeface would join <= into a sign that no keyboard has."""


class LineLook(Struct, frozen=True):
    ground: Colour | None = None
    stripe: Colour | None = None
    sign: Span | None = None
    """In the gutter."""
    notes: tuple[Span, ...] = ()
    faint: bool = False


PLAIN = LineLook()


class Row(NamedTuple):
    """A line, or the part of one that fits across. With no characters and an indent, only its notes."""

    line: int
    start: int
    end: int
    indent: int = 0


class Listing:
    def __init__(self, language: str = "python") -> None:
        self.language = language
        self.top = 0
        """The first row in view."""
        self.rect = FRect(0, 0, 800, 400)
        self._lines: list[str] = [""]
        self._rows: list[Row] = [Row(1, 0, 0)]
        self._cell = 8.0
        self._laid_out: object = None
        self._wanted: tuple[int, int] | None = None
        self._held = 1
        """The line that keeps its place on screen when rows come and go above it."""

    @property
    def rows_in_view(self) -> int:
        return int(self.rect.h // PITCH)

    def scroll(self, rows: int) -> None:
        self.top = max(min(self.top + rows, len(self._rows) - self.rows_in_view + MARGIN_ROWS), 0)

    def reveal(self, line: int, column: int = 0) -> None:
        """At the next drawing, once the rows are known."""
        self._wanted, self._held = (line, column), line

    def hold(self, line: int) -> None:
        self._held = line

    def place_under(self, point: Point) -> tuple[int, int]:
        """The line and column nearest to a point."""
        number = self.top + int((point[1] - self.rect.y) // PITCH)
        row = self._rows[min(max(number, 0), len(self._rows) - 1)]
        return row.line, min(range(row.start, row.end + 1), key=lambda at: abs(self._x(row, at) - point[0]))

    def point_of(self, line: int, column: int) -> Point:
        """The top left corner of a character."""
        number = self._row_of(line, column)
        return self._x(self._rows[number], column), self.rect.y + (number - self.top) * PITCH

    def lay_out(self, canvas: Canvas, rect: FRect, text: str, noted: Mapping[int, LineLook]) -> None:
        """A line in `noted` whose notes do not fit beside it gets a row for them."""
        was_in_view = 0 <= self._row_of(self._held, 0) - self.top < self.rows_in_view
        if rect.h < self.rect.h and was_in_view:  # a banner has taken some of its room
            self._wanted = self._wanted or (self._held, 0)
        self.rect, self._cell = rect, canvas.measure("m" * 100, SIZE, "code") / 100
        if (key := (text, rect.w, self._cell, noted)) != self._laid_out:
            self._laid_out, before = key, self._row_of(self._held, 0)
            self._lines, self._rows = text.split("\n"), []
            for number, line in enumerate(self._lines, 1):
                self._rows += _wrapped(number, line, int((rect.w - GUTTER - SCROLL_BAR) / self._cell))
                notes, last = noted.get(number, PLAIN).notes, self._rows[-1]
                if notes and _width(canvas, notes) > self._room_after(last):
                    self._rows.append(Row(number, last.end, last.end, _indent(line) + TAB))
            if before >= self.top:
                self.top += self._row_of(self._held, 0) - before
        if self._wanted:
            row, rows, self._wanted = self._row_of(*self._wanted), self.rows_in_view, None
            if not self.top - MARGIN_ROWS <= row < self.top + rows + MARGIN_ROWS:
                self.top = row - rows // 2
            self.top = min(max(self.top, row + MARGIN_ROWS + 1 - rows), row - MARGIN_ROWS)
        self.scroll(0)

    def draw(
        self,
        widgets: Widgets,
        looks: Mapping[int, LineLook],
        lit: Sequence[tuple[int, int, Colour]] = (),
        mistake: Mistake | None = None,
    ) -> None:
        """`lit` holds stretches of the text, by their offsets, to put a colour behind."""
        canvas, rect, text = widgets.canvas, self.rect, "\n".join(self._lines)
        canvas.fill(rect, NAVY)
        shown = self._rows[self.top : self.top + self.rows_in_view + 1]
        with canvas.clipped(rect):
            # From the bottom up, so that no row's ground covers the tails of the letters above it.
            for number, row in reversed(list(enumerate(shown))):
                look, y = looks.get(row.line, PLAIN), rect.y + number * PITCH
                is_wrong = mistake is not None and mistake.line == row.line
                if mistake and is_wrong:
                    look = LineLook("#45203a", DANGER, ("!", DANGER), ((mistake.cause, DANGER),))
                self._draw_ground(canvas, row, y, look)
                self._draw_lit(canvas, row, y, lit)
                if canvas.ration and canvas.ration.is_used_up():  # colouring its words is slow too
                    continue
                with STOPWATCH.running():
                    spans = coloured_line(text, row.line, self.language)
                self._draw_words(canvas, row, y, spans, look.faint)
                if mistake and is_wrong:
                    self._underline(canvas, row, y, mistake.column)
                self._draw_notes(canvas, row, y, look.notes, self.top + number)
        self._draw_scroll_bar(widgets, looks)

    def _draw_ground(self, canvas: Canvas, row: Row, y: float, look: LineLook) -> None:
        x, middle = self.rect.x, y + PITCH / 2
        if look.ground:
            canvas.fill(FRect(x, y, self.rect.w, PITCH), look.ground)
        if look.stripe:
            canvas.fill(FRect(x, y, 3, PITCH), look.stripe)
        if not row.indent:
            canvas.text(str(row.line), x + 34, middle, NOTE_SIZE, COMMENT, "code", "right")
            if look.sign:
                canvas.text(look.sign[0], x + 45, middle, SIZE, look.sign[1], "bold", "centre")

    def _draw_lit(self, canvas: Canvas, row: Row, y: float, lit: Sequence[tuple[int, int, Colour]]) -> None:
        base = sum(map(len, self._lines[: row.line - 1])) + row.line - 1 if lit else 0
        for start, end, colour in lit:
            if start <= base + row.end and end > base + row.start:
                left = self._x(row, max(start - base, row.start))
                right = self._x(row, min(end - base, row.end)) + self._cell / 2 * (end > base + row.end)
                canvas.fill(FRect(left, y, right - left, PITCH), colour)

    def _draw_words(self, canvas: Canvas, row: Row, y: float, spans: tuple[Span, ...], faint: bool) -> None:
        """They are kept as one picture, since a screenful of separate words is slow to draw."""
        line, cell = self._lines[row.line - 1], self._cell
        first = row.end - len(line[row.start : row.end].lstrip())
        left, right = self._x(row, first), self._x(row, row.end) + 2 * cell
        start_of_row, roomy = self._x(row, row.start), canvas.roomy

        def paint(picture: Canvas) -> None:
            picture.roomy, column = roomy, 0
            for words, colour in spans:
                start, end = max(first - column, 0), row.end - column
                for piece in PIECES.finditer(words, start, end) if end > 0 else ():
                    x = start_of_row + cell * _cells(line[row.start : column + piece.start()])
                    picture.text(piece[0], x, y + PITCH / 2, SIZE, FAINT if faint else colour, "code")
                column += len(words)

        if first < row.end:
            box = FRect(left, y - OVERHANG, right - left, PITCH + 2 * OVERHANG)
            canvas.cached((spans, row.start, row.end, faint, roomy), box, paint, opaque=False)

    def _underline(self, canvas: Canvas, row: Row, y: float, column: int) -> None:
        line = self._lines[row.line - 1]
        start = max(min(column, len(line) - 1), len(line) - len(line.lstrip()), row.start)
        left, right = self._x(row, start), self._x(row, row.end)
        wave = [
            (x, y + PITCH - 1 - 2 * (step % 2)) for step, x in enumerate(range(int(left), int(right) + 1, 3))
        ]
        canvas.line(wave, DANGER, 1)

    def _draw_notes(self, canvas: Canvas, row: Row, y: float, notes: Sequence[Span], number: int) -> None:
        if number + 1 < len(self._rows) and self._rows[number + 1].line == row.line:
            return  # they follow the line's last row
        right = self.rect.right - SCROLL_BAR - 6
        x = right - self._room_after(row)
        for words, colour in notes:
            if right - x > 40:
                width = min(canvas.measure(words, NOTE_SIZE), right - x)
                canvas.bar(FRect(x - 5, y + 1, width + 10, PITCH - 2), CONTROL, 5)
                canvas.text(words, x, y + PITCH / 2, NOTE_SIZE, colour, width=width)
                x += width + NOTE_GAP

    def _draw_scroll_bar(self, widgets: Widgets, looks: Mapping[int, LineLook]) -> None:
        track, rows = (
            FRect(self.rect.right - 10, self.rect.y + 4, 6, self.rect.h - 8),
            len(self._rows) + MARGIN_ROWS,
        )
        if rows <= self.rows_in_view:
            return

        def drag(point: Point) -> None:
            self.scroll(round((point[1] - track.y) / track.h * rows - self.rows_in_view / 2) - self.top)

        widgets.add(Control("code scroll bar", track.inflate(10, 0), drag=drag, focusable=False))
        share = track.h / rows
        widgets.canvas.bar(track, CONTROL)
        widgets.canvas.bar(
            FRect(track.x, track.y + self.top * share, 6, max(self.rows_in_view * share, 8)), MUTED
        )
        for line, look in looks.items():
            if look.stripe:
                widgets.canvas.fill(
                    FRect(track.x - 4, track.y + self._row_of(line, 0) * share, 3, 2), look.stripe
                )

    def _room_after(self, row: Row) -> float:
        gap = 0 if row.start == row.end and row.indent else 2 * self._cell
        return self.rect.right - SCROLL_BAR - 6 - self._x(row, row.end) - gap

    def _row_of(self, line: int, column: int) -> int:
        number = min(bisect_left(self._rows, (line,)), len(self._rows) - 1)
        while number + 1 < len(self._rows):
            after = self._rows[number + 1]
            if after.line != line or after.start > column or after.start == after.end:
                break
            number += 1
        return number

    def _x(self, row: Row, column: int) -> float:
        cells = _cells(self._lines[row.line - 1][row.start : column])
        return self.rect.x + GUTTER + (row.indent + cells) * self._cell


def _cells(words: str) -> int:
    return len(words.expandtabs(TAB))


def _indent(line: str) -> int:
    return min(_cells(line[: len(line) - len(line.lstrip())]), 40)


def _wrapped(number: int, line: str, columns: int) -> list[Row]:
    """At a space where there is one."""
    rows, start, indent = [], 0, 0
    room = max(columns - (TAB - 1) * line.count("\t"), columns // 2)
    while len(line) - start > room:
        end = line.rfind(" ", start + room // 2, start + room) + 1 or start + room
        rows.append(Row(number, start, end, indent))
        start, indent = end, min(_indent(line) + 2 * TAB, columns // 2)
        room = columns - indent
    return [*rows, Row(number, start, len(line), indent)]


def _width(canvas: Canvas, notes: Sequence[Span]) -> float:
    return sum(canvas.measure(words, NOTE_SIZE) + NOTE_GAP for words, _ in notes) - NOTE_GAP
