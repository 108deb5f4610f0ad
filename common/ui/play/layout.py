"""Lays out and draws a match: the field, the bars around it, and the panels."""

from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from common.sim.point import Point
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.notices import problem_height
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, NAVY, PANEL, WIDTH
from common.ui.input.widgets import Widgets
from common.ui.inspect.finding import FindingStrip
from common.ui.inspect.marks import FieldMarks
from common.ui.inspect.timeline import TIMELINE, Timeline
from common.ui.inspect.tune import TunePanel
from common.ui.inspect.why_dock import WhyDock, body_of
from common.ui.inspect.xray import XRay
from common.ui.play.bars import BOTTOM_BAR, TOP_BAR, Bars
from common.ui.play.pace import COUNT_SECONDS, Pace
from common.ui.play.rerun_strip import draw_rerun_strip, rerun_strip_height
from common.ui.rehearsal import Rehearsal, wide_enough

if TYPE_CHECKING:
    from common.ui.code.panel import CodePanel

DOCK_WIDTH = 350
BESIDE_CODE = 470
"""The width that the Code panel leaves. The field is drawn smaller there, and the dock goes under it."""
WHY_HEIGHT = 262
"""Of the dock, while the Tune panel shares it."""


class PlayLayout:
    def __init__(
        self, app: App, widgets: Widgets, xray: XRay, pace: Pace, tune: TunePanel, timeline: Timeline
    ) -> None:
        self._app, self.widgets, self.session, self._pace = app, widgets, xray.session, pace
        self._tune, self._timeline = tune, timeline
        self.why = WhyDock(widgets, xray, pace.stage)
        self.finding = FindingStrip(widgets, xray, pace.stage)
        self._marks = FieldMarks(xray)
        self.rehearsal = Rehearsal(pace.match_view)
        self.bars = Bars(app, widgets, self.session, pace)
        self.why_height: float = WHY_HEIGHT
        self.heading_height = 0.0
        """Room above the field, which the screen fills itself."""
        self._problem_height = self._legend_height = 0.0
        self.world: Canvas | None = None
        """The camera of the last frame."""

    def in_world(self, point: Point) -> Point | None:
        """Where a point of the layout lies in the world, unless it is off the field or on a control."""
        if self.world is None or not self.stage_area.collidepoint(point) or self.widgets.under(point):
            return None
        return self.world.point_under(self._app.window.canvas.at(*point))

    def in_line_with_world(self, point: Point) -> Point | None:
        """The same, but also for a point on the bars above and below the field."""
        if self.world is None or not self.stage_area.left <= point[0] < self.stage_area.right:
            return None
        return self.world.point_under(self._app.window.canvas.at(*point))

    @property
    def beside_dock(self) -> FRect:
        """The field, with any banners above it and the X-ray's legend and strip under it."""
        bottom = TIMELINE.top if self.session.playback else BOTTOM_BAR.top
        has_dock = (self.session.panels.tuning or self.session.xray) and not self.session.panels.code
        width = WIDTH - DOCK_WIDTH * has_dock
        return FRect(0, TOP_BAR.bottom, width, bottom - TOP_BAR.bottom)

    @property
    def field(self) -> FRect:
        field, panels = self._between_strips, self.session.panels
        if panels.code:
            field.size = BESIDE_CODE, field.h - (290 if panels.tuning else 0.48 * field.h * self.session.xray)
        return field

    @property
    def _between_strips(self) -> FRect:
        field = self.beside_dock
        banners = self._problem_height + rerun_strip_height(self.session, self._pace.stage.people)
        banners += self.heading_height
        return FRect(
            field.x, field.y + banners, field.w, field.h - banners - self._legend_height - self.finding.height
        )

    @property
    def stage_area(self) -> FRect:
        field = self.field
        field.h -= self._pace.match_view.scene.controls_height * (not self.session.panels.code)
        return field

    def draw(self, canvas: Canvas, code: "CodePanel | None" = None) -> None:
        self._problem_height = 0 if code else problem_height(canvas, self.session.lineup.problem)
        has_legend = self.session.xray and not code
        self._legend_height = self._marks.legend_height(canvas, self.beside_dock.w) if has_legend else 0
        whole, field = self.beside_dock, self._between_strips
        self._draw_field(canvas, code)
        if field.y > whole.y:
            canvas.fill(whole.move_to(h=field.y - whole.y), PANEL)
        legend = FRect(field.x, field.bottom, field.w, self._legend_height)
        if has_legend:
            with canvas.clipped(legend):
                self._marks.draw_legend(self.widgets, legend)
        self.finding.draw(canvas, FRect(field.x, legend.bottom, field.w, self.finding.height))
        if code:
            self._draw_beside_field(canvas, code)
        elif whole.right < WIDTH:
            self._draw_dock(canvas)
        self.bars.draw_top(canvas)
        if self.session.playback:
            self._timeline.draw(canvas)
            self.bars.draw_timeline_keys()
        else:
            self.bars.draw_bottom(canvas)
        self._draw_status(canvas)
        if self.session.xray and not (code and self.session.panels.tuning):
            self.why.draw_hint(canvas)

    def _draw_field(self, canvas: Canvas, code: "CodePanel | None") -> None:
        area: FRect | None = (wanted := self.stage_area)
        if self._app.in_real_time:
            is_still = code is not None and self._pace.frozen
            area = self.rehearsal.area_to_draw(canvas, wanted, is_still)
            if self.rehearsal.has_just_resized:  # so its controls and legend are new too
                self._app.ration.begin()
                canvas.ration = self._app.ration.for_next_frame()
            self._app.field_is_resizing = self.rehearsal.busy
        if area is None:
            return
        if self.rehearsal.busy:
            self._fill_around(canvas, area)
        self._draw_scene(canvas, area, code)
        if code:
            return
        with canvas.clipped(field := self.field):
            first = len(self.widgets.controls)
            self._pace.match_view.scene.draw_controls(self.widgets, field, self.session.shown.state)
            for control in self.widgets.controls[first:]:
                control.focusable = False

    def _fill_around(self, canvas: Canvas, area: FRect) -> None:
        field = self.field
        canvas.fill(FRect(area.right, field.y, max(field.right - area.right, 0), field.h), PANEL)
        canvas.fill(FRect(field.x, area.bottom, field.w, max(field.bottom - area.bottom, 0)), PANEL)
        canvas.fill(field.move_to(h=max(area.y - field.y, 0)), PANEL)

    def _draw_scene(self, canvas: Canvas, area: FRect, code: "CodePanel | None") -> None:
        session, scene = self.session, self._pace.match_view.scene
        state = session.shown.state
        if code:  # a scene may leave room for controls, which are not drawn this small
            canvas.fill(area, PANEL)
        with canvas.clipped(area), self.rehearsal.as_it_was():
            is_opening = self.rehearsal.busy and self._pace.stage.xray_seat is None
            world = self.world = self._pace.match_view.draw(*wide_enough(canvas, area))
            if session.ghost and session.ghost.tick == session.shown.tick:
                scene.draw_ghost(world, session.ghost.state, state)
            shows_search = code and code.desk.stepper and code.desk.stepper.draw_on_field(world)
            # On the small field, marks would hide the very thing that a rerun is meant to show.
            hides_play = code and not (self._pace.frozen or session.waiting or session.finished)
            if session.xray and not (shows_search or hides_play or is_opening):
                with world.clipped(scene.xray_bounds(world)):
                    self._marks.draw(world, scene, state)

    def _draw_beside_field(self, canvas: Canvas, code: "CodePanel") -> None:
        whole, field = self._between_strips, self.field
        dock = FRect(field.x, field.bottom, field.w, whole.bottom - field.bottom)
        canvas.fill(dock, PANEL)
        self.why.area = FRect()
        if self.session.panels.tuning:
            self._tune.draw(canvas, dock.inflate(-38, -16))
        elif self.session.xray:
            self.why.draw(canvas, dock.inflate(-38, -16))
        code.draw(canvas, FRect(field.right, whole.y, WIDTH - field.right, whole.h))

    def _draw_dock(self, canvas: Canvas) -> None:
        field = self.beside_dock
        dock = FRect(field.right, field.y, WIDTH - field.right, field.h)
        inside = dock.inflate(-38, -20)
        # Each panel paints its own ground.
        if not self.session.panels.tuning:
            canvas.fill_around(dock, body_of(inside), PANEL)
            self.why.draw(canvas, inside)
        elif not self.session.xray:
            canvas.fill_around(dock, inside, PANEL)
            self._tune.draw(canvas, inside)
        else:
            upper = dock.move_to(h=self.why_height)
            lower = FRect(upper.bottomleft, (dock.w, dock.h - upper.h))
            why = inside.move_to(h=self.why_height - 16)
            tune = FRect(inside.x, lower.y + 2, inside.w, inside.bottom - lower.y - 2)
            canvas.fill_around(upper, body_of(why), PANEL)
            canvas.fill_around(lower, tune, PANEL)
            self.why.draw(canvas, why)
            canvas.fill(FRect(tune.x, tune.y - 6, tune.w, 1), CONTROL)
            self._tune.draw(canvas, tune)

    def _draw_status(self, canvas: Canvas) -> None:
        session = self.session
        if self._pace.countdown > 0 and not self._pace.frozen and not self._app.top.see_through:
            area = self.stage_area
            number, left = divmod(self._pace.countdown - 1e-9, COUNT_SECONDS)
            canvas.disc(*area.center, 66 + round(10 * left / COUNT_SECONDS), f"{NAVY}dd", ACCENT, 4)
            canvas.text(str(int(number) + 1), *area.center, 84, ACCENT, "title", "centre")
        if session.playback and session.playback.first_mismatch is not None:
            note = "The rules have changed since this was recorded, so it follows its keyframes."
            canvas.tag(note, *self.stage_area.move(0, -16).midbottom, DANGER, NAVY)
        if session.playback or session.finished:
            return
        draw_rerun_strip(self.widgets, self.beside_dock.move(0, self._problem_height), session, self._pace)
        if self._pace.frozen:
            pygame.draw.rect(canvas.surface, ACCENT, canvas.pixels(self.field), round(3 * canvas.scale))
