"""Short messages that appear under the top bar and go away by themselves."""

from msgspec import Struct
from pygame import FRect

from common.ui.draw.canvas import LINE_HEIGHT, Canvas
from common.ui.draw.clock import ease_out
from common.ui.draw.theme import ACCENT, DANGER, NAVY, TEXT, Colour, Face

MOST_SHOWN = 3
TEXT_WIDTH = 760
TOP = 64.0
MOST_LINES = 12


class Notice(Struct):
    text: str
    colour: Colour
    seconds: float
    age: float = 0.0


class Notices:
    def __init__(self) -> None:
        self.shown: list[Notice] = []

    def say(self, text: str) -> None:
        """Replaces the last such message, but never a warning."""
        self.shown = [notice for notice in self.shown if notice.colour == DANGER]
        self._add(Notice(text, ACCENT, 1.5 + len(text) / 30))

    def warn(self, text: str) -> None:
        self._add(Notice(text, DANGER, 4 + len(text) / 20))

    def _add(self, notice: Notice) -> None:
        self.shown = [*(old for old in self.shown if old.text != notice.text), notice][-MOST_SHOWN:]

    def update(self, seconds: float) -> None:
        for notice in self.shown:
            notice.age += seconds
        self.shown = [notice for notice in self.shown if notice.age < notice.seconds]

    def draw(self, canvas: Canvas, problem: str, area: FRect) -> None:
        """Down from the top of `area`, and no wider. A problem has its own place, above."""
        top = area.y
        if problem:
            top = max(top, TOP + _draw_banner(canvas, problem, area.move_to(y=TOP), DANGER, "code") + 8)
        for notice in self.shown:
            slide = 10 * (1 - ease_out(notice.age / 0.15))
            top += _draw_banner(canvas, notice.text, area.move_to(y=top - slide), notice.colour) + 8


def problem_height(canvas: Canvas, problem: str) -> float:
    """What a screen leaves free under its top bar, so that the banner covers nothing."""
    return len(_lines(canvas, problem, TEXT_WIDTH, "code")) * 14 * LINE_HEIGHT + 40 if problem else 0


def _lines(canvas: Canvas, text: str, width: float, face: Face) -> tuple[str, ...]:
    with canvas.with_room():
        return canvas.wrapped(text, width, 14, face)[:MOST_LINES]


def _draw_banner(canvas: Canvas, text: str, area: FRect, colour: Colour, face: Face = "text") -> float:
    """A boxed message, centred at the top of `area`. Returns its height."""
    lines = _lines(canvas, text, min(TEXT_WIDTH, area.w - 56), face)
    width = max(canvas.measure(line, 14, face, enlarged=True) for line in lines) + 2
    box = FRect(area.centerx - width / 2, area.y + 9, width, len(lines) * 14 * LINE_HEIGHT)
    canvas.panel(box.inflate(32, 18), NAVY, 10, colour)
    canvas.paragraph("\n".join(lines), box, 14, TEXT, face)
    return box.h + 18
