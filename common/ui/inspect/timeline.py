"""The timeline: scrub, step by tick or by decision, and rerun from the playhead."""

from bisect import bisect_left
from functools import partial
from typing import Protocol

from pygame import FRect

from common.sim.game import TICKS_PER_SECOND
from common.sim.replay import by_tick
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import minutes
from common.ui.draw.theme import ACCENT, HEIGHT, MUTED, NAVY, SEATS, WIDTH
from common.ui.input.focus import Control
from common.ui.input.inputs import Press
from common.ui.input.widgets import Action, Widgets
from common.ui.scene import Stage
from common.ui.session.session import Session

TIMELINE = FRect(0, HEIGHT - 72, WIDTH, 72)
TRACK = FRect(180, TIMELINE.y + 24, 900, 7)
BEFORE_EVENT = 3 * TICKS_PER_SECOND
MOST_MARKS = 150


class Playhead(Protocol):
    frozen: bool

    def seek(self, tick: int) -> None: ...


class Timeline:
    def __init__(
        self, widgets: Widgets, session: Session, stage: Stage, playhead: Playhead, rerun: Action
    ) -> None:
        self.widgets, self.session, self.stage, self.playhead = widgets, session, stage, playhead
        self.seek, self._rerun = playhead.seek, rerun

    def press(self, press: Press) -> bool:
        """Returns whether the action is one of the timeline's."""
        session, tick, action = self.session, self.session.shown.tick, press.action
        if press.is_space:  # wherever the focus is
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

    def draw(self, canvas: Canvas, field: FRect) -> None:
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
        canvas.text(f"{minutes(tick)} / {minutes(ticks)}", 58, TRACK.centery, 14)
        stride = max(TICKS_PER_SECOND // 2, ticks // 200)
        reach = FRect(TRACK.x - 8, TRACK.y - 14, TRACK.w + 16, 28)
        widgets.place(
            Control("timeline", reach, self.play_or_pause, lambda step: self.seek(tick + step * stride)), 8
        )
        self._draw_marks(canvas, ticks)
        widgets.slider(TRACK, "timeline", tick / ticks, lambda share: self.seek(round(share * ticks)))
        self._draw_first_difference(canvas, ticks, field)
        widgets.button(
            FRect(1108, TRACK.centery - 19, 154, 30), "Rerun from here", self._rerun, fill=ACCENT, size=14
        )
        canvas.text(f"tick {tick}", 18, HEIGHT - 14, 13, MUTED)

    def _draw_marks(self, canvas: Canvas, ticks: int) -> None:
        marks, widgets = self.session.replay.marks, self.widgets
        for mark in marks[:: len(marks) // MOST_MARKS + 1]:
            x = TRACK.x + TRACK.w * mark.tick / ticks
            canvas.fill(FRect(x - 1.5, TRACK.y - 12, 3, 8), MUTED if mark.seat is None else SEATS[mark.seat])
        x, y = widgets.pointer
        if marks and TRACK.y - 16 < y < TRACK.y - 2:
            mark = min(marks, key=lambda mark: abs(TRACK.x + TRACK.w * mark.tick / ticks - x))
            if abs(TRACK.x + TRACK.w * mark.tick / ticks - x) < 6:
                who = "" if mark.seat is None else f": {self.stage.names[mark.seat]}"
                canvas.tag(self.session.game.marks.get(mark.kind, mark.kind) + who, x, TIMELINE.y - 12)

    def _draw_first_difference(self, canvas: Canvas, ticks: int, field: FRect) -> None:
        rerun = self.session.rerun
        if rerun is None or rerun.first_difference is None:
            return
        landed, seat = rerun.first_difference
        decisions = self.session.replay.decisions
        earlier = decisions[: bisect_left(decisions, landed + 1, key=by_tick)]
        tick = next((moment.tick for moment in reversed(earlier) if moment.seat == seat), landed)
        x = TRACK.x + TRACK.w * tick / ticks
        canvas.fill(FRect(x - 1.5, TIMELINE.y, 3, 36), ACCENT)
        label = FRect(x - 84, TIMELINE.y - 22, 168, 22).clamp(field)
        self.widgets.button(
            label, "first different decision", partial(self.seek, tick + 1), fill=ACCENT, size=12, radius=11
        )
