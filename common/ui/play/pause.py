"""The pause menu. It offers every hotkey's action, so that a gamepad can reach them all."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from common.sim.player import DIFFICULTIES
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, MUTED
from common.ui.input.inputs import Press
from common.ui.input.widgets import Action
from common.ui.play.bars import draw_difficulty
from common.ui.screen import Dialog, columns
from common.ui.screens.settings import SettingsDialog

if TYPE_CHECKING:
    from common.ui.play.play_screen import PlayScreen

ACTIONS = {
    "xray": "X-ray  (Tab)",
    "tune": "Tune  (T)",
    "rewind": "Rewind  (R)",
    "again": "Same seed again  (N)",
    "faster": "Fast-forward  (F)",
    "freeze": "Freeze  (K)",
    "help": "Help  (H)",
}


class PauseDialog(Dialog):
    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.app)
        self.play = play

    def press(self, press: Press) -> None:
        if press.action == "pause":
            self.back()
        elif press.action in DIFFICULTIES:
            self.play.press(press)
        elif press.action in ACTIONS:
            self._close_and(press.action)
        else:
            super().press(press)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.play.tend(seconds)

    def _close_and(self, action: str) -> None:
        self.app.pop()
        self.play.press(Press(action))

    def draw(self, canvas: Canvas) -> None:
        inside = self.draw_panel(canvas, 520, 516, "Paused")
        rows = [FRect(inside.x, inside.y + 54 * number, inside.w, 44) for number in range(7)]
        self.widgets.button(rows[0], "Resume", self.back, fill=ACCENT, size=17)
        draw_difficulty(self.widgets, rows[1], self.play, focusable=True)
        buttons = {label: partial(self._close_and, action) for action, label in ACTIONS.items()}
        cells = [cell for row in rows[2:6] for cell in columns(row, 2)]
        for cell, (label, action) in zip(cells, buttons.items(), strict=False):
            self.widgets.button(cell, label, action)
        self.widgets.button(cells[-1], "Settings", lambda: self.app.push(SettingsDialog(self.app)))
        last_buttons: dict[str, Action] = {"Leave the match": self.play.flow.ask_to_leave}
        if self.play.guide:
            last_buttons["Lesson  (L)"] = partial(self._close_and, "lesson")
        elif self.play.look.level_map:
            last_buttons["Map"] = self.play.flow.open_map
        for cell, (label, act) in zip(columns(rows[6], len(last_buttons)), last_buttons.items(), strict=True):
            self.widgets.button(cell, label, act)
        canvas.text(
            f"Seed {self.play.session.setup.seed}",
            inside.centerx,
            inside.bottom - 2,
            13,
            MUTED,
            align="centre",
        )
