"""The editor on a screen of its own, for a lesson's file or for one of the user's brains."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Protocol

import pygame
from pygame import FRect

from common.errors import InputError
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, HOVER, MUTED
from common.ui.editor.editor import KEY, Editor
from common.ui.editor.mistakes import mistake_in
from common.ui.editor.reference import ReferenceDialog
from common.ui.input.focus import Control
from common.ui.input.inputs import Press
from common.ui.input.keymap import BINDINGS
from common.ui.input.widgets import Action, Widgets
from common.ui.screen import Screen, columns
from common.user_code.proxies import describe
from common.user_code.source import read_source

WHOLE_WIDTH = FRect(32, 76, 1216, 536)
SIDE_WIDTH = 430
KEYS = {"run": "F5", "check": "F6"}


class Side(Protocol):
    """Something to read beside the code."""

    def draw(self, widgets: Widgets, rect: FRect) -> None: ...

    def scroll(self, steps: float) -> None: ...

    def press(self, action: str) -> bool: ...


class EditorScreen(Screen):
    def __init__(
        self,
        app: App,
        game: str,
        path: Path,
        actions: Mapping[str, tuple[str, Action]],
        side: Side | None = None,
    ) -> None:
        """`actions` holds a button's label and work under "run" and "check". Each saves the file first."""
        super().__init__(app)
        self.game, self.path, self.actions, self.side = game, path, actions, side
        self.editor = Editor(path, game, app.notices.warn)
        self.widgets.focus = KEY
        self.editor.start()
        self._load_fault = self._check_fault = "", ""
        """Each is a text, and what went wrong when it ran."""
        self._loading: tuple[str, Future[str]] | None = None

    @property
    def fault(self) -> str:
        faults = self._load_fault, self._check_fault
        messages = [message for text, message in faults if message and text == self.editor.buffer.text]
        return messages[0].replace(str(self.path), self.path.name) if messages else ""

    def note_fault(self, message: str) -> None:
        """Marks the line that a message names, until the text changes."""
        self._check_fault = self.editor.buffer.text, message
        if (mistake := mistake_in(message)) and mistake.file == self.path.name:
            self.editor.start(mistake.line)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.audio.enter("")
        self.editor.update(seconds)
        text = self.editor.document.saved_text
        if self._loading and self._loading[1].done():
            self._load_fault, self._loading = (self._loading[0], self._loading[1].result()), None
        elif not self._loading and text != self._load_fault[0] and self.editor.listing.language == "python":
            loader = ThreadPoolExecutor(1)
            self._loading = text, loader.submit(_try_loading, self.path, self.game)
            loader.shutdown(wait=False)

    def take(self, event: pygame.Event) -> bool:
        return self.editor.take(event)

    def interrupt(self) -> None:
        self.editor.let_go()
        self.editor.document.save()

    def close(self) -> None:
        self.editor.close()

    def press(self, press: Press) -> None:
        if press.action in self.actions:
            self._save_and(self.actions[press.action][1])
        elif press.action == "reference":
            self._save_and(self._show_reference)
        elif self.editor.typing:  # from a pad, which cannot type
            self.editor.stop()
        elif not (self.side and self.widgets.focus == "page" and self.side.press(press.action)):
            super().press(press)

    def click(self, point: tuple[float, float], button: int) -> None:
        control = self.widgets.under(point)
        if control and control.key == "page":
            self.editor.stop()
        super().click(point, button)

    def scroll(self, steps: int) -> None:
        if self.side and self.widgets.pointer[0] < WHOLE_WIDTH.x + SIDE_WIDTH:
            self.side.scroll(steps)
        else:
            self.editor.listing.scroll(3 * steps)

    def _save_and(self, action: Callable[[], object]) -> None:
        self.editor.let_go()
        if self.editor.document.save():
            action()

    def _show_reference(self) -> None:
        self.app.push(ReferenceDialog(self.app, self.game))

    def draw(self, canvas: Canvas) -> None:
        widgets, editor, area = self.widgets, self.editor, WHOLE_WIDTH.copy()
        widgets.show_focus = not editor.typing
        self.draw_page(canvas, self.path.name)
        if self.side:
            self.side.draw(widgets, FRect(area.x, area.y, SIDE_WIDTH, 624))
            area = FRect(area.x + SIDE_WIDTH + 12, area.y, area.w - SIDE_WIDTH - 12, area.h)
        widgets.place(Control(KEY, area, editor.start), 2)
        mistake = mistake_in(self.fault)
        editor.draw(widgets, area, {}, mistake if mistake and mistake.file == self.path.name else None)
        canvas.panel(area.inflate(4, 4), None, 4, ACCENT if editor.typing else HOVER, 1.5)
        self._draw_status(canvas, FRect(area.x, area.bottom + 6, area.w, 38))
        buttons: dict[str, Action] = {
            "Find  (Ctrl+F)": editor.open_find,
            "Fields, commands  (F2)": partial(self._save_and, self._show_reference),
        }
        for name, (label, action) in self.actions.items():
            buttons[f"{label}  ({KEYS[name]})"] = partial(self._save_and, action)
        row = FRect(area.right - 193.5 * len(buttons), 662, 193.5 * len(buttons), 38)
        for rect, (label, action) in zip(columns(row, len(buttons), 8), buttons.items(), strict=True):
            widgets.button(
                rect, label, action, fill=ACCENT if rect.right > row.right - 1 else CONTROL, size=14
            )

    def _draw_status(self, canvas: Canvas, area: FRect) -> None:
        editor, syntax = self.editor, self.editor.syntax_mistake
        if (
            fault := editor.document.failure
            or (syntax and f"Line {syntax.line}: {syntax.cause}")
            or self.fault
        ):
            canvas.paragraph(" ".join(fault.split()), area, 13, DANGER, "code")
            return
        hint = (
            BINDINGS.prompt("[Esc] stops typing, and [Esc] again goes back.")
            if editor.typing
            else BINDINGS.hint("[Enter] or a click starts typing.")
        )
        canvas.text(f"{editor.status}.  {hint}", area.x, area.y + 9, 13, MUTED)
        canvas.text(str(self.path), area.x, area.y + 28, 12, MUTED, "code", width=area.w)


def _try_loading(path: Path, game: str) -> str:
    try:
        describe(read_source(str(path)), game)
    except InputError as error:
        return str(error)
    return ""
