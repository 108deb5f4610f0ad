"""Lets the field change size without a dropped frame.

At a new size every picture of a scene has to be painted again, which takes several frames. So a copy of the
scene is drawn once on another thread, which leaves its pictures in the cache. Until then the match goes on
at the size that it had.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from msgspec import structs
from pygame import FRect, Surface

from common.sim.codec import decode, encode
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.match_view import MatchView
from common.ui.scene import look_of

NARROWEST_SCENE = 930


class Rehearsal:
    def __init__(self, view: MatchView) -> None:
        self._view = view
        self._shown = self._last_wanted = self._rehearsed = FRect()
        self._cache_version = -1
        self._thread: Thread | None = None
        self._scene, self._xray_seat = view.scene, view.stage.xray_seat
        self._jumped_before = False

    @property
    def busy(self) -> bool:
        return self._shown.size != self._last_wanted.size

    def area_to_draw(self, canvas: Canvas, wanted: FRect) -> FRect:
        """`wanted`, as soon as its pictures are ready. Call it once a frame."""
        # The frame that opens a panel has enough to do, and the next may still make room for a legend.
        has_settled, self._last_wanted = wanted.size == self._last_wanted.size, wanted
        is_painting = self._thread is not None and self._thread.is_alive()
        is_ready = wanted.size == self._rehearsed.size and not is_painting
        nothing_to_keep = self._cache_version != pictures.CACHE.times_forgotten
        if nothing_to_keep:
            self._scene = self._view.scene
        if wanted.size == self._shown.size or is_ready or nothing_to_keep:
            self._shown, self._cache_version = wanted, pictures.CACHE.times_forgotten
        elif has_settled and not is_painting:
            self._start(canvas, wanted)
        return self._shown

    def keeps_last_picture(self) -> bool:
        """After a jump in time the field is left as it was: for the frame that did the seeking, and while
        a new size is rehearsed, since even the old size may need new pictures. Call it once a frame."""
        has_jumped = self._scene is not self._view.scene
        keeps = has_jumped and (self.busy or not self._jumped_before)  # but scrubbing must show
        self._jumped_before = has_jumped
        if not keeps:
            self._scene = self._view.scene
        return keeps

    @contextmanager
    def as_it_was(self) -> Iterator[None]:
        """The X-ray can change what a scene shows, such as by splitting the field. That waits too."""
        stage = self._view.stage
        wanted = stage.xray_seat
        if not self.busy:
            self._xray_seat = wanted
        stage.xray_seat = self._xray_seat
        try:
            yield
        finally:
            stage.xray_seat = wanted

    def finish(self) -> None:
        if self._thread:
            self._thread.join()

    def _start(self, canvas: Canvas, area: FRect) -> None:
        game, state, size = self._view.match.game, encode(self._view.match.state), canvas.surface.size
        stage = structs.replace(self._view.stage, send=lambda seat, command: None, play=lambda sound: None)

        def rehearse() -> None:
            copy = decode(state, game.rules.state_type)
            scratch = Canvas(Surface(size), canvas.scale, canvas.x, canvas.y)
            with scratch.clipped(area):
                look_of(game).scene(stage, copy).draw(*wide_enough(scratch, area), copy, blend=1)

        self._rehearsed, self._thread = area, Thread(target=rehearse)
        self._thread.start()


def wide_enough(canvas: Canvas, area: FRect) -> tuple[Canvas, FRect]:
    """A scene is never given less width than it has beside the dock. Instead, its canvas shrinks."""
    zoom = area.w / NARROWEST_SCENE
    if zoom >= 1:
        return canvas, area
    small = Canvas(canvas.surface, canvas.scale * zoom, *canvas.at(*area.topleft), canvas.ink)
    return small, FRect(0, 0, area.w / zoom, area.h / zoom)
