"""In place of the Tune panel: the few values that a challenge unlocks."""

from functools import partial

from pygame import FRect

from common.sim.params import Field, Value, show
from common.ui.challenges.sitting import Sitting
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, MUTED, PANEL
from common.ui.inspect import slider_scale
from common.ui.inspect.tune import TunePanel
from common.ui.screen import columns, last_row

ROW = 45
BUTTON_HELP = {
    "Replay": "Plays the scene again from its start.",
    "Put back": "Takes back your change to the value that you touched last.",
    "Reset": "Goes back to the values that the challenge began with.",
}


class Dials(TunePanel):
    session: Sitting

    @property
    def seat(self) -> int:
        return self.session.challenge.seat

    @property
    def fields(self) -> list[Field]:
        return list(self.session.challenge.unlocked.values())

    def set(self, name: str, value: Value) -> None:
        """The latest change goes last, where Put back finds it."""
        self.session.changes.pop(name, None)
        super().set(name, value)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        content = dict(self.session.changes), self._recorded
        self.widgets.still("dials", area.inflate(36, 8), content, partial(self._draw, canvas, area))

    def _draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.fill(area, PANEL)
        changes, challenge = self.session.changes, self.session.challenge
        canvas.text(
            f"TUNE · {challenge.names[self.seat].upper()}", area.x, area.y + 10, 13, MUTED, "bold", width=150
        )
        count = f"{len(changes)} changed, ★★ allows {challenge.par}"
        canvas.text(count, area.right, area.y + 10, 13, ACCENT if changes else MUTED, align="right")
        for number, field in enumerate(self.fields):
            self._draw_row(canvas, FRect(area.x, area.y + 26 + ROW * number, area.w, ROW - 2), field)
        helps = {field.name: field.param.help for field in self.fields} | BUTTON_HELP
        words = helps.get(self.widgets.focus, "")
        canvas.paragraph(words, FRect(area.x, area.bottom - 69, area.w, 36), 13, MUTED)
        self._draw_buttons(last_row(area, 30))

    def _draw_difficulty_marks(self, canvas: Canvas, track: FRect, field: Field) -> None:
        """Those could give the answer away. Instead, a changed value shows where it began."""
        if field.name in self.session.changes:
            given = self.session.challenge.given[field.name]
            x = track.x + track.w * slider_scale.share_of(field, float(given))
            canvas.fill(FRect(x - 1, track.y - 3, 2, 12), MUTED)
            x = min(max(x, track.x + 34), track.right - 34)
            canvas.text(f"given {show(given)}", x, track.y + 16, 12, MUTED, align="centre")

    def _draw_buttons(self, row: FRect) -> None:
        changes = self.session.changes
        replay, put_back, reset = columns(row, 3, 7)
        self.widgets.button(replay, "Replay", self._rerun, fill=ACCENT, size=14)
        self.widgets.button(put_back, "Put back", changes.popitem if changes else None, size=14)
        self.widgets.button(reset, "Reset", changes.clear if changes else None, size=14)
