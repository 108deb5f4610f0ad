"""Lets the field change size, or jump in time, without a dropped frame.

Either can need many new pictures, which take several frames to paint. So a copy of the scene is drawn once on
another thread, which leaves them in the cache. Until then the match goes on at the size that it had or, after
a jump, the last frame stays.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import structs
from pygame import FRect, Rect, Surface

from common.sim.codec import decode, encode
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.painter import PAINTER
from common.ui.match_view import MatchView
from common.ui.scene import look_of

NARROWEST_SCENE = 930


class Scratch(Surface):
    """What a rehearsal draws on. Nobody sees it, so pictures are not copied to it."""

    def blit(self, *args: object, **options: object) -> Rect:
        return Rect()

    def fblits(self, *args: object, **options: object) -> None:
        pass


class Rehearsal:
    def __init__(self, view: MatchView) -> None:
        self._view = view
        self._shown = self._wanted = self._rehearsed = FRect()
        self._cache_version = -1
        self._scene, self._xray_seat = view.scene, view.stage.xray_seat
        self._jumped_last_frame = self._owes_a_jump = False
        self.has_just_resized = False
        self._scratch = Scratch((0, 0))
        """It is kept, since making one for a large screen costs a frame."""

    @property
    def busy(self) -> bool:
        return self._owes_a_jump or self._shown.size != self._wanted.size

    def area_to_draw(self, canvas: Canvas, wanted: FRect, is_still: bool) -> FRect | None:
        """`wanted`, once its pictures are ready. None leaves the last frame. Call it once a frame."""
        self.has_just_resized = False
        if self._scratch.size != canvas.surface.size:
            self._scratch = Scratch(canvas.surface.size)
        has_jumped, self._scene, self._wanted = self._scene is not self._view.scene, self._view.scene, wanted
        is_scrubbing, self._jumped_last_frame = has_jumped and self._jumped_last_frame, has_jumped
        if is_scrubbing or self._cache_version != pictures.CACHE.times_forgotten:
            PAINTER.finish()  # or both threads could be drawing on one picture
            return self._show()
        if has_jumped and not self._owes_a_jump:
            self._owes_a_jump, self._rehearsed = True, FRect()
        is_painting = PAINTER.is_working
        if not self.busy or (self._rehearsed.size == wanted.size and not is_painting):
            self.has_just_resized = self._shown.size != wanted.size
            return self._show()
        if not is_painting and canvas.ration is None:  # a panel's lettering comes first
            self._start(canvas, wanted)
        return None if self._owes_a_jump or is_still else self._shown

    def _show(self) -> FRect:
        self._shown, self._owes_a_jump = self._wanted, False
        self._cache_version = pictures.CACHE.times_forgotten
        return self._shown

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

    def _start(self, canvas: Canvas, area: FRect) -> None:
        game, state = self._view.match.game, encode(self._view.match.state)
        scratch = Canvas(self._scratch, canvas.scale, canvas.x, canvas.y)
        stage = structs.replace(self._view.stage, send=lambda seat, command: None, play=lambda sound: None)

        def rehearse() -> None:
            copy = decode(state, game.rules.state_type)
            scene = look_of(game).scene(stage, copy)
            with scratch.clipped(area):
                world = scene.draw(*wide_enough(scratch, area), copy, blend=1)
                if stage.xray_seat is not None:
                    scene.draw_xray(world, copy, stage.xray_seat, lambda layer, colour=None: True)

        self._rehearsed = area
        PAINTER.start(rehearse)


def wide_enough(canvas: Canvas, area: FRect) -> tuple[Canvas, FRect]:
    """A scene is never given less width than it has beside the dock. Instead, its canvas shrinks."""
    zoom = area.w / NARROWEST_SCENE
    if zoom >= 1:
        return canvas, area
    small = Canvas(canvas.surface, canvas.scale * zoom, *canvas.at(*area.topleft), canvas.ink)
    return small, FRect(0, 0, area.w / zoom, area.h / zoom)
