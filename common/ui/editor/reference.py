"""The list of all that a brain can use in a game: view fields, commands and helpers."""

from functools import partial

from pygame import FRect

from common.ui.app import App
from common.ui.draw.canvas import LINE_HEIGHT, Canvas
from common.ui.draw.theme import ACCENT, CONTROL, MUTED, TEXT, Colour, Face
from common.ui.input.focus import Control
from common.ui.input.inputs import Press
from common.ui.screen import Dialog
from common.user_code.api_listing import Part, api_of

PARTS: dict[Part, str] = {"view": "The view", "commands": "Commands", "helpers": "Helpers"}
SIZE = 14
STEP = 3


class ReferenceDialog(Dialog):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.sections = api_of(game)
        self.part: Part = "view"
        self.top = 0

    def show(self, part: Part) -> None:
        self.part, self.top = part, 0

    def scroll(self, steps: int) -> None:
        self.top = max(self.top + STEP * steps, 0)

    def press(self, press: Press) -> None:
        steps = {"up": -1, "down": 1, "page_up": -8, "page_down": 8}
        if press.action in steps:
            self.scroll(steps[press.action])
        elif press.action == "reference":
            self.back()
        else:
            super().press(press)

    def draw(self, canvas: Canvas) -> None:
        inside = self.draw_panel(canvas, 960, 680, "What a brain can use")
        self.widgets.segments(FRect(inside.x, inside.y - 6, 420, 32), "part", PARTS, self.part, self.show)
        self.widgets.hotkey(inside.right, inside.y + 10, "Esc", "Back", self.back)
        area, pitch = FRect(inside.x, inside.y + 40, inside.w - 20, inside.h - 36), SIZE * LINE_HEIGHT
        lines, room = self._lines(canvas, area.w - 40), int(area.h / pitch)
        self.top = min(self.top, max(len(lines) - room, 0))
        for number, (words, indent, colour, face) in enumerate(lines[self.top : self.top + room]):
            canvas.text(words, area.x + indent, area.y + pitch * (number + 0.5), SIZE, colour, face)
        if len(lines) > room:
            track, share = FRect(inside.right - 7, area.y, 7, area.h), area.h / len(lines)
            drag = partial(self._drag, track, len(lines), room)
            self.widgets.add(Control("scroll bar", track.inflate(16, 0), drag=drag, focusable=False))
            canvas.bar(track, CONTROL)
            canvas.bar(FRect(track.x, track.y + self.top * share, track.w, room * share), MUTED)

    def _drag(self, track: FRect, lines: int, room: int, point: tuple[float, float]) -> None:
        self.top = max(round((point[1] - track.y) / track.h * lines - room / 2), 0)

    def _lines(self, canvas: Canvas, width: float) -> list[tuple[str, float, Colour, Face]]:
        lines: list[tuple[str, float, Colour, Face]] = []

        def add(words: str, indent: float, colour: Colour, face: Face) -> None:
            if words:
                lines.extend(
                    (line, indent, colour, face)
                    for line in canvas.wrapped(words.replace("`", ""), width, SIZE, face)
                )

        for section in self.sections:
            if section.part != self.part or not section.entries:
                continue
            add(section.name, 0, ACCENT, "bold")
            add(section.help, 0, MUTED, "text")
            for entry in section.entries:
                source = f"   # from {entry.module}" if entry.module not in ("", section.name) else ""
                add(entry.form + source, 16, TEXT, "code")
                add(entry.help, 40, MUTED, "text")
            add(" ", 0, TEXT, "text")
        return lines
