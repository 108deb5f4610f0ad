"""A scrolling page of a lesson, and the dialog that shows one over another screen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from markdown_it.tree import SyntaxTreeNode as Node
from pygame import FRect

from common.course.excerpts import LANGUAGES
from common.course.lessons import FOLDER, ROOT
from common.sim.point import Point
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, HOVER, MUTED, NAVY, PANEL, PLAYER, TEXT, faded
from common.ui.input.focus import Control
from common.ui.input.inputs import Press
from common.ui.input.keymap import BINDINGS
from common.ui.input.widgets import Widgets
from common.ui.learn.sheet import PITCH, SIZE, Sheet, Target, parse
from common.ui.screen import WHOLE, Dialog

KEY = "page"
STEP = 3 * PITCH


class Page:
    def __init__(self, app: App, nodes: Sequence[Node]) -> None:
        self.app, self.nodes = app, nodes
        self.offset = 0.0
        self.opened: set[str] = set()
        self.chosen: Target | None = None
        """The answer or link that Enter would open."""
        self.sheet: Sheet | None = None
        self._laid_out_for: object = None
        self._view = FRect()

    def scroll(self, steps: float) -> None:
        most = max((self.sheet.height if self.sheet else 0) - self._view.h, 0)
        self.offset = min(max(self.offset + steps * STEP, 0), most)

    def press(self, action: str) -> bool:
        """Up and down go to the next answer or link in view, and with none they scroll."""
        in_view = [target for target in self._in_view if target.kind != "code"]
        if self.chosen not in in_view:
            self.chosen = None
        if action == "confirm" and self.chosen:  # never unchosen, or a stray Enter would give an answer away
            self.follow(self.chosen)
        elif action in ("up", "down"):
            direction = 1 if action == "down" else -1
            place = in_view.index(self.chosen) + direction if self.chosen else 0 if direction > 0 else -1
            if 0 <= place < len(in_view):
                self.chosen = in_view[place]
            else:
                self.scroll(direction)
        else:
            return False
        return True

    def follow(self, target: Target) -> None:
        if target.kind == "fold":
            self.opened.add(target.value)
            self.offset = target.rect.y - PITCH  # drawing brings it back if the answer is short
        elif target.kind == "code":
            pygame.scrap.put_text(target.value)
            self.app.notices.say("Copied. Paste it into a terminal.")
        elif (
            (source := (FOLDER / target.value).resolve()).suffix in LANGUAGES
            and source.is_file()
            and source.is_relative_to(ROOT)
        ):
            self.app.push(source_dialog(self.app, source))
        else:  # a link in a teacher's own text
            pygame.scrap.put_text(target.value)
            self.app.notices.say("Copied the address. Paste it into a browser.")

    @property
    def _in_view(self) -> list[Target]:
        targets = self.sheet.targets if self.sheet else []
        return [t for t in targets if self.offset <= t.rect.centery <= self.offset + self._view.h]

    def lay_out(self, canvas: Canvas, width: float) -> Sheet:
        return Sheet(canvas, self.nodes, width, self.opened)

    def draw(self, widgets: Widgets, rect: FRect) -> None:
        canvas = widgets.canvas
        focused = widgets.add(Control(KEY, rect))
        canvas.panel(rect, PANEL, 14, HOVER if focused else None)
        self._view = view = FRect(rect.x + 22, rect.y + 14, rect.w - 54, rect.h - 28)
        layout = canvas.scale, canvas.text_pixels(SIZE), view.w, len(self.opened), BINDINGS.on_pad
        if self.sheet is None or self._laid_out_for != layout:
            self.sheet = self.lay_out(canvas, view.w)
            self._laid_out_for = layout
        self.scroll(0)
        with canvas.clipped(view.inflate(12, 20)):
            self._draw_sheet(widgets, self.sheet, view.x, view.y - self.offset, focused)
        if self.sheet.height > view.h:
            self._draw_scroll_bar(widgets, FRect(rect.right - 17, view.y, 7, view.h), self.sheet.height)

    def _draw_sheet(self, widgets: Widgets, sheet: Sheet, x: float, y: float, focused: bool) -> None:
        canvas, visible = widgets.canvas, widgets.canvas.visible.inflate(0, 2 * PITCH)
        for panel, colour in sheet.panels:
            if shown := panel.move(x, y).clip(visible):
                canvas.bar(shown, colour, 8)
        for words in sheet.words:
            if visible.top < words.y + y < visible.bottom:
                style = words.style
                canvas.text(words.text, words.x + x, words.y + y, style.size, style.colour, style.face)
        for target in self._in_view:
            place = target.rect.move(x, y)
            control = Control(f"{target.kind} {target.value}", place.clip(self._view), focusable=False)
            control.activate = partial(self.follow, target)
            widgets.add(control)
            if target.kind == "link":
                canvas.fill(FRect(place.x, place.bottom - 3, place.w, 1), PLAYER)
            if target.kind == "code" and widgets.hovered(control.rect):
                canvas.tag("Click to copy", place.right - 56, place.bottom, ACCENT, NAVY, 12)
            elif widgets.hovered(control.rect) or (focused and target == self.chosen):
                canvas.panel(place.inflate(8, 6), None, 10, TEXT)

    def _draw_scroll_bar(self, widgets: Widgets, track: FRect, height: float) -> None:
        def drag(point: Point) -> None:
            self.offset = (point[1] - track.y) / track.h * height - track.h / 2

        widgets.add(Control("scroll bar", track.inflate(16, 0), drag=drag, focusable=False))
        share = track.h / height
        widgets.canvas.bar(track, CONTROL)
        widgets.canvas.bar(FRect(track.x, track.y + self.offset * share, track.w, track.h * share), MUTED)


class PageDialog(Dialog):
    def __init__(self, app: App, title: str, page: Page, width: float = 800) -> None:
        super().__init__(app)
        self.title, self.page, self.width = title, page, width

    def press(self, press: Press) -> None:
        if not self.page.press(press.action) and press.action in ("back", "confirm", "lesson"):
            self.back()

    def scroll(self, steps: int) -> None:
        self.page.scroll(steps)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(WHOLE, faded("#080a18", 0.7))
        frame = FRect(0, 0, self.width, 680).move_to(center=WHOLE.center)
        canvas.panel(frame, CONTROL, 18)
        canvas.text(self.title, frame.x + 26, frame.y + 29, 22, TEXT, "title", width=frame.w - 150)
        self.widgets.hotkey(frame.right - 14, frame.y + 29, "Esc", "Back", self.back)
        self.page.draw(self.widgets, FRect(frame.x + 6, frame.y + 54, frame.w - 12, frame.h - 60))


def source_dialog(app: App, path: Path) -> PageDialog:
    """One of the arcade's own files, as it is installed."""
    code = f"`````{LANGUAGES[path.suffix]}\n{path.read_text(encoding='utf-8')}`````"
    name = path.relative_to(ROOT).as_posix()
    return PageDialog(app, name, Page(app, parse(code)), 1100)
