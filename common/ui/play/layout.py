"""Lays out and draws a match: the field, the bars around it, and the glass box."""

from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, NAVY, PANEL, WIDTH
from common.ui.inspect.timeline import TIMELINE
from common.ui.play import bars

if TYPE_CHECKING:
    from common.ui.play.play_screen import PlayScreen

DOCK_WIDTH = 350
WHY_HEIGHT = 262
"""Of the dock, while the Tune panel shares it."""
COUNT_SECONDS = 0.5


class PlayLayout:
    def __init__(self, play: "PlayScreen") -> None:
        self.play, self.session, self.widgets = play, play.session, play.widgets
        self.world: Canvas | None = None
        """The camera of the last frame."""

    def in_world(self, point: Point) -> Point | None:
        """Where a point of the layout lies in the world, unless it is off the field or on a control."""
        if self.world is None or not self.stage_area.collidepoint(point) or self.widgets.under(point):
            return None
        return self.world.point_under(self.play.app.window.canvas.at(*point))

    @property
    def field(self) -> FRect:
        bottom = TIMELINE.top if self.session.playback else bars.BOTTOM_BAR.top
        width = WIDTH - DOCK_WIDTH * (self.play.tuning or self.session.xray)
        return FRect(0, bars.TOP_BAR.bottom, width, bottom - bars.TOP_BAR.bottom)

    @property
    def stage_area(self) -> FRect:
        field = self.field
        field.h -= self.play.match_view.scene.controls_height
        return field

    def draw(self, canvas: Canvas) -> None:
        self._draw_field(canvas)
        self._draw_dock(canvas)
        bars.draw_top_bar(canvas, self.play)
        if self.session.playback:
            self.play.timeline.draw(canvas)
        else:
            bars.draw_bottom_bar(canvas, self.play)
        self._draw_status(canvas)

    def _draw_field(self, canvas: Canvas) -> None:
        session, scene, area = self.session, self.play.match_view.scene, self.stage_area
        state = session.shown.state
        with canvas.clipped(area):
            world = self.world = self.play.match_view.draw(canvas, area)
            if session.ghost and session.ghost.tick == session.shown.tick:
                scene.draw_ghost(world, session.ghost.state, state)
            if self.play.stage.xray_seat is not None:
                self.play.marks.draw(world, scene, state, session.shown.seats[session.watched])
                self.play.marks.draw_legend(self.widgets, area)
        with canvas.clipped(self.field):
            first = len(self.widgets.controls)
            scene.draw_controls(self.widgets, self.field, state)
            for control in self.widgets.controls[first:]:
                control.focusable = False

    def _draw_dock(self, canvas: Canvas) -> None:
        field = self.field
        dock = FRect(field.right, field.y, WIDTH - field.right, field.h)
        canvas.fill(dock, PANEL)
        rest = dock.inflate(-38, -20)
        if self.session.xray:
            self.play.why.draw(canvas, rest.move_to(h=WHY_HEIGHT - 16) if self.play.tuning else rest)
            rest = FRect(rest.x, rest.y + WHY_HEIGHT - 8, rest.w, rest.h - WHY_HEIGHT + 8)
        if self.play.tuning:
            if self.session.xray:
                canvas.fill(FRect(rest.x, rest.y - 6, rest.w, 1), CONTROL)
            self.play.tune.draw(canvas, rest)

    def _draw_status(self, canvas: Canvas) -> None:
        session, area = self.session, self.stage_area
        if self.play.countdown > 0 and not self.play.frozen and self.play.app.top is self.play:
            number, left = divmod(self.play.countdown - 1e-9, COUNT_SECONDS)
            canvas.disc(*area.center, 66 + round(10 * left / COUNT_SECONDS), f"{NAVY}dd", ACCENT, 4)
            canvas.text(str(int(number) + 1), *area.center, 84, ACCENT, "title", "centre")
        if session.repeating:
            strip = FRect(area.centerx - 260, area.y + 8, 520, 34)
            canvas.panel(strip, NAVY, 17, ACCENT, 1.5)
            canvas.text("Repeating your moves", strip.x + 18, strip.centery, 14, ACCENT, "bold")
            x = self.widgets.hotkey(
                strip.right - 6, strip.centery, "E", "Hand to a stand-in", session.hand_over
            )
            self.widgets.hotkey(x, strip.centery, "Arrows", "Take over", self.play.take_over)
        elif session.lineup.handed_over and not (session.playback or session.finished):
            strip = FRect(area.centerx - 170, area.y + 8, 340, 34)
            canvas.panel(strip, NAVY, 17, ACCENT, 1.5)
            canvas.text("A stand-in plays for you", strip.x + 18, strip.centery, 14, ACCENT, "bold")
            self.widgets.hotkey(strip.right - 6, strip.centery, "E", "Take back", session.take_back)
        elif self.play.frozen and not session.playback and not session.finished:
            pygame.draw.rect(canvas.surface, ACCENT, canvas.pixels(self.field), round(3 * canvas.scale))
