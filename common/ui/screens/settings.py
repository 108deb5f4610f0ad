"""Sound, display, the speed of play and the way to the controls."""

from functools import partial

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import MUTED
from common.ui.input.focus import Control
from common.ui.screen import Dialog, columns, last_row

VOLUME_STEPS = 20
PLAY_SPEEDS = {0.5: "50%", 0.65: "65%", 0.8: "80%", 1.0: "Full"}


class SettingsDialog(Dialog):
    def draw(self, canvas: Canvas) -> None:
        app, settings = self.app, self.app.settings.value
        inside = self.draw_panel(canvas, 520, 516, "Settings")
        rows = [FRect(inside.x, inside.y + 48 * number, inside.w, 40) for number in range(7)]
        self._draw_volume(canvas, rows[0], "Effects", "effects_volume")
        self._draw_volume(canvas, rows[1], "Music", "music_volume")
        self.widgets.switch(
            rows[2], "Sound", not settings.muted, lambda on: app.change_setting("muted", not on)
        )
        self.widgets.switch(rows[3], "Full screen", settings.fullscreen, lambda on: app.toggle_fullscreen())
        self.widgets.switch(
            rows[4], "Shake and flashes", not settings.calm, lambda on: app.change_setting("calm", not on)
        )
        self.widgets.switch(
            rows[5], "Larger text", settings.larger_text, partial(app.change_setting, "larger_text")
        )
        canvas.text("Speed of play", rows[6].x + 8, rows[6].centery, width=140)
        speeds = FRect(rows[6].x + 156, rows[6].y + 2, rows[6].w - 160, 36)
        change_speed = partial(app.change_setting, "play_speed")
        self.widgets.segments(speeds, "Speed of play", PLAY_SPEEDS, settings.play_speed, change_speed)
        controls, done = columns(last_row(inside), 2)
        self.widgets.button(controls, "Keys and buttons", app.go.rebinding)
        self.widgets.button(done, "Done", self.back)

    def _draw_volume(self, canvas: Canvas, row: FRect, label: str, name: str) -> None:
        volume = getattr(self.app.settings.value, name)
        change = partial(self._set_volume, name)
        self.widgets.place(Control(label, row, adjust=lambda step: change(volume + step / VOLUME_STEPS)))
        canvas.text(label, row.x + 8, row.centery, width=104)
        canvas.text(f"{volume:.0%}", row.right - 8, row.centery, 14, MUTED, align="right")
        self.widgets.slider(FRect(row.x + 130, row.centery - 3, row.w - 200, 6), label, volume, change)

    def _set_volume(self, name: str, volume: float) -> None:
        volume = min(max(round(volume * VOLUME_STEPS) / VOLUME_STEPS, 0.0), 1.0)
        if volume != getattr(self.app.settings.value, name):
            self.app.change_setting(name, volume)
            self.app.audio.play("move")
