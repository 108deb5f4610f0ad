"""The one window: resizable, letterboxed, and drawn at its real pixel size."""

import os

import pygame

from common.errors import InputError
from common.sim.point import Point
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import HEIGHT, SMALLEST_WINDOW, WIDTH

ROOM_FOR_BARS = 80
"""Pixels that the title bar and a task bar take from the desktop's height."""
NO_DISPLAY = "there is no display to open a window on. These commands need none: arena, params, info, shot."


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        # Without these, Windows stretches a small picture to 125% or 150%, and it blurs.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "glassbox"  # or a task bar could show __main__.py
        try:
            pygame.display.init()
        except pygame.error as error:
            raise InputError(f"{NO_DISPLAY} ({error})") from error
        # With no display, SDL quietly picks a driver that shows nothing.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise InputError(NO_DISPLAY)
        pygame.font.init()
        self._window = pygame.Window(
            "Glassbox Arcade", size or _starting_size(), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = SMALLEST_WINDOW
        self._size = (0, 0)
        self.fit()
        self._window.set_icon(pictures.art("logo", 64))

    def fit(self) -> Canvas:
        """The canvas for this frame, in the 1280×720 layout."""
        surface = self._window.get_surface()
        scale = min(surface.width / WIDTH, surface.height / HEIGHT)
        frame = pygame.Rect(0, 0, round(WIDTH * scale), round(HEIGHT * scale))
        frame.center = surface.get_rect().center
        if surface.size != self._size:
            self._size = surface.size
            pictures.CACHE.resize(frame.w * frame.h)
        surface.set_clip(None)
        if frame.size != surface.size:
            for bar in ((0, 0, frame.x, surface.height), (0, 0, surface.width, frame.y)):
                surface.fill("black", bar)
            surface.fill("black", (frame.right, 0, surface.width, surface.height))
            surface.fill("black", (0, frame.bottom, surface.width, surface.height))
        surface.set_clip(frame)
        self.canvas = Canvas(surface, scale, frame.x, frame.y)
        return self.canvas

    def point_at(self, mouse: Point) -> Point:
        """A mouse position in the layout. On a HiDPI screen the mouse counts in larger units than pixels."""
        density = self._size[0] / self._window.size[0]
        return self.canvas.point_under((mouse[0] * density, mouse[1] * density))

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    @property
    def frame_seconds(self) -> float:
        rate = max(pygame.display.get_desktop_refresh_rates(), default=0)  # it can read 0
        return 1 / min(rate, 144) if rate >= 30 else 1 / 60

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _starting_size() -> tuple[int, int]:
    desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
    fits = desktop_width >= WIDTH and desktop_height >= HEIGHT + ROOM_FOR_BARS
    if fits or pygame.display.get_driver() == "dummy":
        return WIDTH, HEIGHT
    return SMALLEST_WINDOW
