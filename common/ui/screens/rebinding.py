"""The page on which keys and pad buttons are given other jobs."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

import pygame
from pygame import FRect

from common.files.saves import Settings
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, HOVER, MUTED, NAVY, PANEL, TEXT
from common.ui.input.focus import Control
from common.ui.input.keymap import BINDINGS, BUTTONS, KEYS
from common.ui.screen import Screen, columns

JOBS = {
    "confirm": "Act, choose",
    "second": "Second action",
    "third": "Third action",
    "undo": "Undo, call a wave",
    "xray": "X-ray",
    "run_to": "Code: run to a line",
    "search": "Code: step a search",
    "again": "Same seed again",
    "faster": "Fast-forward",
}
"""Where an action's own name would not do."""
WAIT_SECONDS = 5
"""Any button may be chosen, so a pad gives up by waiting."""
ROW = 36


class Binding(NamedTuple):
    shipped: str
    on_pad: bool = False

    @property
    def action(self) -> str:
        return (BUTTONS if self.on_pad else KEYS)[self.shipped].action

    @property
    def job(self) -> str:
        return JOBS.get(self.action, self.action.capitalize())

    @property
    def name(self) -> str:
        return BINDINGS.button_name(self.shipped) if self.on_pad else BINDINGS.key_name(self.shipped)


_KEYS = [Binding(name) for name in KEYS]
GROUPS = {
    "FIRST PLAYER": _KEYS[:10],
    "SECOND PLAYER, OR ALONE": _KEYS[10:16],
    "ANY MATCH": _KEYS[16:30],
    "GAMEPAD": [Binding(name, on_pad=True) for name in BUTTONS],
}
ANYWHERE = _KEYS[30:]


class RebindingScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.waiting_for: Binding | None = None
        self._give_up_at = 0.0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.age >= self._give_up_at:
            self.waiting_for = None

    def take(self, event: pygame.Event) -> bool:
        presses = (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN, pygame.MOUSEBUTTONDOWN)
        if self.waiting_for is None or event.type not in presses:
            return False
        binding = self.waiting_for
        self._wait_for(binding)  # if this one is refused, there is time to choose another
        if binding.on_pad and event.type == pygame.CONTROLLERBUTTONDOWN:
            buttons = BINDINGS.with_button(binding.shipped, event.button)
            self._rebind(binding, list(buttons), lambda settings: settings.buttons.update(buttons))
        elif not binding.on_pad and event.type == pygame.KEYDOWN and event.scancode != pygame.KSCAN_ESCAPE:
            keys = BINDINGS.with_key(binding.shipped, event)
            self._rebind(binding, list(keys), lambda settings: settings.keys.update(keys))
        self.waiting_for = None
        return True

    def _rebind(self, binding: Binding, changed: list[str], change: Callable[[Settings], None]) -> None:
        swapped = next((Binding(name, binding.on_pad) for name in changed if name != binding.shipped), None)

        def go_ahead() -> None:
            self.app.change_settings(change)
            self.app.audio.play("select")
            if swapped:
                told = f"{binding.name} was in use, so they swapped: {swapped.job} is on {swapped.name}."
                self.app.notices.say(told)

        if swapped and swapped.action == "confirm" != binding.action:  # most often a press too many
            message = f"{swapped.name} chooses things in every menu. That job would move to {binding.name}."
            self.app.go.ask(f"Use {swapped.name} for {binding.job}?", message, {"No": None, "Swap": go_ahead})
        else:
            go_ahead()

    def _wait_for(self, binding: Binding) -> None:
        self.waiting_for, self._give_up_at = binding, self.age + WAIT_SECONDS

    def _ask_to_reset(self) -> None:
        def reset(settings: Settings) -> None:
            settings.keys, settings.buttons = {}, {}

        answers = {"Cancel": None, "Reset": partial(self.app.change_settings, reset)}
        self.app.go.ask("Reset the controls?", "Every key and button gets its shipped job back.", answers)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Keys and buttons")
        panels = columns(FRect(32, 84, 1216, 52 + 14 * ROW), len(GROUPS))
        for panel, (heading, bindings) in zip(panels, GROUPS.items(), strict=True):
            canvas.panel(panel, PANEL, 14)
            self._draw_group(canvas, panel, heading, bindings)
        self._draw_group(canvas, panels[1].move(0, 8 * ROW), "ANYWHERE", ANYWHERE)
        advice = "Choose a job, then press its new key or button. One that is in use swaps with it."
        if waiting := self.waiting_for:
            seconds, device = ceil(self._give_up_at - self.age), "button" if waiting.on_pad else "key"
            advice = f"Press the {device} for {waiting.job}. To leave it, press Esc or wait {seconds} s."
        canvas.text(advice, 36, 678, 15, ACCENT if waiting else MUTED, width=880)
        reset, done = columns(FRect(953, 658, 295, 40), 2)
        self.widgets.button(reset, "Reset all", self._ask_to_reset)
        self.widgets.button(done, "Done", self.back, fill=ACCENT)

    def _draw_group(self, canvas: Canvas, panel: FRect, heading: str, bindings: Sequence[Binding]) -> None:
        canvas.text(heading, panel.x + 16, panel.y + 22, 13, MUTED, "bold", width=panel.w - 28)
        for number, binding in enumerate(bindings):
            row = FRect(panel.x + 10, panel.y + 42 + ROW * number, panel.w - 20, ROW - 6)
            key = f"{'button' if binding.on_pad else 'key'} {binding.shipped}"
            self.widgets.place(Control(key, row, partial(self._wait_for, binding)), 8)
            canvas.text(binding.job, row.x + 6, row.centery, 15, width=row.w - 112)
            cap, waiting = FRect(row.right - 100, row.y, 100, row.h), binding == self.waiting_for
            canvas.panel(cap, ACCENT if waiting else HOVER if self.widgets.hovered(row) else CONTROL, 8)
            name, ink = ("Press…", NAVY) if waiting else (binding.name, TEXT)
            canvas.text(name, *cap.center, 14, ink, "bold", "centre", cap.w - 8)
