"""The timeline: scrub, step by tick or by decision, and rerun from the playhead."""

from pygame import FRect

from common.sim.game import TICKS_PER_SECOND
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import minutes
from common.ui.draw.theme import ACCENT, HEIGHT, MUTED, NAVY, WIDTH
from common.ui.input.focus import Control
from common.ui.input.inputs import Press
from common.ui.input.widgets import Action, Widgets
from common.ui.inspect.timeline_marks import TimelineMarks
from common.ui.inspect.xray import XRay
from common.ui.scene import Stage

TIMELINE = FRect(0, HEIGHT - 72, WIDTH, 72)
TRACK = FRect(180, TIMELINE.y + 24, 900, 7)
BEFORE_EVENT = 3 * TICKS_PER_SECOND


class Timeline:
    rerun_label = "Rerun from here"

    def __init__(self, widgets: Widgets, xray: XRay, stage: Stage, rerun: Action) -> None:
        self.widgets, self.session, self.playhead = widgets, xray.session, xray.playhead
        self.seek, self._rerun = xray.playhead.seek, rerun
        self._marks = TimelineMarks(widgets, xray, stage, TRACK)

    def press(self, press: Press) -> bool:
        """Returns whether the action is one of the timeline's."""
        session, tick, action = self.session, self.session.shown.tick, press.action
        focused = self.widgets.find(self.widgets.focus)
        # Space works wherever the focus is. A pad has only its A with which to press a button.
        if press.is_space and not (press.pad and focused and focused.activate):
            self.play_or_pause()
            return True
        if action not in ("previous", "next", "second", "third", "undo"):
            return False
        # One tick after a decision is the first at which its reasons show.
        decisions = [moment.tick + 1 for moment in session.replay.decisions if moment.seat == session.watched]
        events = [max(moment.tick - BEFORE_EVENT, 0) for moment in session.replay.marks]
        targets = {
            "previous": max((at for at in decisions if at < tick), default=0),
            "next": min((at for at in decisions if at > tick), default=session.replay.ticks),
            "second": tick - 1,
            "third": tick + 1,
            "undo": max((at for at in events if at < tick), default=0),
        }
        self.seek(targets[action])
        return True

    def play_or_pause(self) -> None:
        stopped = self.playhead.frozen or self.session.finished
        if self.session.finished:
            self.seek(0)
        self.playhead.frozen = not stopped

    def draw(self, canvas: Canvas) -> None:
        session, widgets = self.session, self.widgets
        tick, ticks = session.shown.tick, max(session.replay.ticks, 1)
        canvas.fill(TIMELINE, NAVY)
        icon = "play" if self.playhead.frozen or session.finished else "pause"
        widgets.button(
            FRect(16, TRACK.centery - 16, 32, 32),
            "Play",
            self.play_or_pause,
            icon=icon,
            radius=16,
            size=12,
            focusable=False,
        )
        canvas.text(f"{minutes(tick)} / {minutes(ticks)}", 58, TRACK.centery, 14, width=110)
        stride = max(TICKS_PER_SECOND // 2, ticks // 200)
        reach = FRect(TRACK.x - 8, TRACK.y - 14, TRACK.w + 16, 28)
        widgets.place(
            Control("timeline", reach, self.play_or_pause, lambda step: self.seek(tick + step * stride)), 8
        )
        widgets.slider(TRACK, "timeline", tick / ticks, lambda share: self.seek(round(share * ticks)))
        self._draw_first_difference(canvas, ticks)
        self._marks.draw(canvas)
        self._marks.draw_stepper(FRect(112, HEIGHT - 27, 124, 24))
        widgets.button(
            FRect(1108, TRACK.centery - 19, 154, 30), self.rerun_label, self._rerun, fill=ACCENT, size=14
        )
        canvas.text(f"tick {tick}", 18, HEIGHT - 14, 13, MUTED, width=90)

    def _draw_first_difference(self, canvas: Canvas, ticks: int) -> None:
        rerun = self.session.rerun
        if rerun and rerun.first_difference:
            x = TRACK.x + TRACK.w * rerun.first_difference[0] / ticks
            canvas.fill(FRect(x - 1.5, TRACK.y - 4, 3, 18), ACCENT)
