"""What the app asks of anything on its stack of screens. `Screen` builds on it."""

from collections.abc import Callable

import pygame
from pygame import FRect

from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.notices import TOP
from common.ui.draw.theme import WIDTH
from common.ui.input.inputs import Press
from common.ui.input.widgets import Widgets


class Stackable:
    """Only the top of the stack gets time and input."""

    see_through = False
    is_a_match = False
    roomy = True
    """Whether its layout gives way to enlarged text. See `Canvas.roomy`."""

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self.widgets = Widgets(play_sound)
        self.age = 0.0

    @property
    def problem(self) -> str:
        """Something wrong with a file, which stays on show over any dialog until it is put right."""
        return ""

    @property
    def unsaved(self) -> str:
        """What quitting would lose, as a sentence."""
        return ""

    @property
    def notice_area(self) -> FRect:
        """Passing messages hang from its top."""
        return FRect(0, TOP, WIDTH, 0)

    def update(self, seconds: float) -> None:
        self.age += seconds

    def paint(self, canvas: Canvas) -> None:
        self.widgets.begin(canvas)
        with canvas.with_room(self.roomy):
            self.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def after_drawing(self) -> None:
        """For work whose result can wait for the next frame."""

    def take(self, event: pygame.Event) -> bool:
        """An editor gets keys and text before they become hotkeys. Returns whether it used the event."""
        return False

    def press(self, press: Press) -> None:
        if not self.widgets.press(press.action) and press.action == "back":
            self.back()

    def click(self, point: Point, button: int) -> None:
        if button == 1:
            self.widgets.click(point)

    def move(self, point: Point) -> None:
        self.widgets.move(point)

    def scroll(self, steps: int) -> None:
        """The mouse wheel; positive is down."""

    def interrupt(self) -> None:
        """The window has lost the focus, or a pad was unplugged."""

    def uncovered(self) -> None:
        """The screen above has closed."""

    def back(self) -> None:
        """Esc, or B on a pad."""

    def close(self) -> None:
        """It is leaving the stack."""

    def blame_input(self, error: Exception) -> None:
        """Something has failed. Raises an `InputError` if a file that is on show is the proven cause."""
