"""The pause menu. It offers every hotkey's action, so that a gamepad can reach them all."""

from functools import partial

from pygame import FRect

from common.sim.player import DIFFICULTIES
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, MUTED
from common.ui.input.inputs import Press
from common.ui.input.widgets import Action
from common.ui.play.bars import draw_difficulty
from common.ui.play.exits import Exits
from common.ui.play.over_match import MatchBelow, OverMatch
from common.ui.scene import look_of
from common.ui.screen import columns
from common.ui.session.session import Session

ACTIONS = {
    "xray": "X-ray  (Tab)",
    "tune": "Tune  (T)",
    "code": "Code  (V)",
    "rewind": "Rewind  (R)",
    "again": "Same seed again  (N)",
    "faster": "Fast-forward  (F)",
    "freeze": "Freeze  (K)",
    "help": "Help  (H)",
}


class PauseDialog(OverMatch):
    def __init__(self, app: App, below: MatchBelow, session: Session, exits: Exits) -> None:
        super().__init__(app, below)
        self.session, self.exits = session, exits

    def press(self, press: Press) -> None:
        if press.action == "pause":
            self.back()
        elif press.action in DIFFICULTIES:
            self.below.press(press)
        elif press.action in ACTIONS:
            self.close_and(press.action)
        else:
            super().press(press)

    def draw(self, canvas: Canvas) -> None:
        inside = self.draw_panel(canvas, 520, 516, "Paused")
        rows = [FRect(inside.x, inside.y + 54 * number, inside.w, 44) for number in range(7)]
        self.widgets.button(rows[0], "Resume", self.back, fill=ACCENT, size=17)
        draw_difficulty(self.widgets, rows[1], self.session, self.below.press, focusable=True)
        buttons = {label: partial(self.close_and, action) for action, label in ACTIONS.items()}
        cells = [cell for row in rows[2:6] for cell in columns(row, 2)]
        for cell, (label, action) in zip(cells, buttons.items(), strict=False):
            self.widgets.button(cell, label, action)
        last_buttons: dict[str, Action] = {
            "Settings": self.app.go.settings,
            "Leave the match": self.exits.leave,
        }
        if self.session.panels.show_lesson:
            last_buttons["Lesson  (L)"] = partial(self.close_and, "lesson")
        elif look_of(self.session.game).level_map:
            last_buttons["Map"] = self.exits.to_map
        for cell, (label, act) in zip(columns(rows[6], len(last_buttons)), last_buttons.items(), strict=True):
            self.widgets.button(cell, label, act)
        canvas.text(
            f"Seed {self.session.setup.seed}",
            inside.centerx,
            inside.bottom - 2,
            13,
            MUTED,
            align="centre",
        )
