"""The marks over the timeline, in their seats' shapes. A mishap's is large, and a click names its cause."""

from pygame import FRect

from common.sim.explain.mishaps import detectives_of
from common.ui.draw.canvas import Canvas
from common.ui.draw.seat_shapes import draw_seat_shape
from common.ui.draw.theme import ACCENT, CONTROL, MUTED, TEXT
from common.ui.input.focus import Control
from common.ui.input.widgets import Widgets
from common.ui.inspect.xray import XRay
from common.ui.scene import Stage

REACH = 7
"""How near to a mark the pointer must be."""


class TimelineMarks:
    def __init__(self, widgets: Widgets, xray: XRay, stage: Stage, track: FRect) -> None:
        self.widgets, self.xray, self.session, self.stage = widgets, xray, xray.session, stage
        self._track, self._band = track, FRect(track.x - REACH, track.y - 22, track.w + 2 * REACH, 18)
        self._mishap_kinds = set(detectives_of(self.session.game.name))

    def draw(self, canvas: Canvas) -> None:
        replay, widgets = self.session.replay, self.widgets
        content = id(replay), replay.ticks, len(replay.marks), self.xray.mishap_place
        widgets.still("marks", self._band, content, lambda: self._draw_marks(canvas))
        widgets.add(Control("mark", self._band, self._open, focusable=False))
        if widgets.hovered(self._band) and (near := self._near_pointer()):
            mark = replay.marks[near[0]]
            words = self.session.game.marks.get(mark.kind, mark.kind)
            words += "" if mark.seat is None else f": {self.stage.names[mark.seat]}"
            words += f", and {len(near) - 1} more" if len(near) > 1 else ""
            words += ". Click for the cause" if mark.kind in self._mishap_kinds else ""
            canvas.tag(words, self._x(near[0]), self._band.y - 14, CONTROL)

    def draw_stepper(self, rect: FRect) -> None:
        """Reaches every mishap by keys and pad."""
        if any(mark.kind in self._mishap_kinds for mark in self.session.replay.marks):
            self.widgets.chooser(rect, "mishaps", (-1, 0, 1), 0, "Mishap", self.xray.step_mishap)

    def _draw_marks(self, canvas: Canvas) -> None:
        top, shown = self._band.y + 4, self.xray.mishap_place
        for place, mark in enumerate(self.session.replay.marks):
            x = self._x(place)
            if mark.seat is None:
                canvas.fill(FRect(x - 1, top + 5, 2, 7), MUTED)
            elif mark.kind in self._mishap_kinds:
                draw_seat_shape(canvas, mark.seat, x, top + 4, 16)
            else:
                draw_seat_shape(canvas, mark.seat, x, top + 8, 10)
        if shown is not None:
            x = self._x(shown)
            canvas.polygon([(x - 6.5, top - 3), (x + 6.5, top - 3), (x, top + 13)], TEXT)
            canvas.polygon([(x - 3.5, top - 1), (x + 3.5, top - 1), (x, top + 8)], ACCENT)

    def _x(self, place: int) -> float:
        replay = self.session.replay
        return self._track.x + self._track.w * replay.marks[place].tick / max(replay.ticks, 1)

    def _near_pointer(self) -> list[int]:
        """Mishaps first, and then the nearest."""
        marks, x = self.session.replay.marks, self.widgets.pointer[0]
        near = [place for place in range(len(marks)) if abs(self._x(place) - x) <= REACH]
        return sorted(near, key=lambda p: (marks[p].kind not in self._mishap_kinds, abs(self._x(p) - x)))

    def _open(self) -> None:
        """Where marks crowd together, each click takes the next of them."""
        near, shown = self._near_pointer(), self.xray.mishap_place
        first = near.index(shown) + 1 if shown in near else 0
        if near and not any(self.xray.show_mishap(place) for place in near[first:] + near[:first]):
            self.xray.forget_mishap()
            self.xray.playhead.seek(self.session.replay.marks[near[0]].tick)
