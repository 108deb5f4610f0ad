"""Volume and display."""

from functools import partial

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import MUTED
from common.ui.input.focus import Control
from common.ui.screen import Dialog, last_row

VOLUME_STEPS = 20


class SettingsDialog(Dialog):
    def draw(self, canvas: Canvas) -> None:
        app, settings = self.app, self.app.settings.value
        inside = self.draw_panel(canvas, 520, 420, "Settings")
        rows = [FRect(inside.x, inside.y + 48 * number, inside.w, 40) for number in range(5)]
        self._draw_volume(canvas, rows[0], "Effects", "effects_volume")
        self._draw_volume(canvas, rows[1], "Music", "music_volume")
        self.widgets.switch(
            rows[2], "Sound", not settings.muted, lambda on: app.change_setting("muted", not on)
        )
        self.widgets.switch(rows[3], "Full screen", settings.fullscreen, lambda on: app.toggle_fullscreen())
        self.widgets.switch(
            rows[4], "Shake and flashes", not settings.calm, lambda on: app.change_setting("calm", not on)
        )
        self.widgets.button(last_row(inside), "Done", self.back)

    def _draw_volume(self, canvas: Canvas, row: FRect, label: str, name: str) -> None:
        volume = getattr(self.app.settings.value, name)
        change = partial(self._set_volume, name)
        self.widgets.place(Control(label, row, adjust=lambda step: change(volume + step / VOLUME_STEPS)))
        canvas.text(label, row.x + 8, row.centery)
        canvas.text(f"{volume:.0%}", row.right - 8, row.centery, 14, MUTED, align="right")
        self.widgets.slider(FRect(row.x + 130, row.centery - 3, row.w - 200, 6), label, volume, change)

    def _set_volume(self, name: str, volume: float) -> None:
        volume = min(max(round(volume * VOLUME_STEPS) / VOLUME_STEPS, 0.0), 1.0)
        if volume != getattr(self.app.settings.value, name):
            self.app.change_setting(name, volume)
            self.app.audio.play("move")
