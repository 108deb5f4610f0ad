"""What every screen has in common."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import ease_out
from common.ui.draw.theme import CONTROL, HEIGHT, NAVY, PANEL, TEXT, WIDTH, Colour, faded
from common.ui.input.inputs import Press
from common.ui.stackable import Stackable

WHOLE = FRect(0, 0, WIDTH, HEIGHT)
EASE_SECONDS = 0.18
CORNER = 18


class Tabs(NamedTuple):
    names: Sequence[str]
    shown: str
    show: Callable[[str], object]


class Screen(Stackable):
    """It reaches other screens through `app.go`, and so imports none of them."""

    def __init__(self, app: App) -> None:
        super().__init__(app.audio.play)
        self.app = app

    @property
    def tabs(self) -> Tabs | None:
        """What Q and E and a pad's shoulder buttons turn."""
        return None

    def turn_tabs(self, step: int) -> None:
        """Not through their control, which is there only once drawn, and knows only the tab that it drew."""
        if tabs := self.tabs:
            tabs.show(tabs.names[(tabs.names.index(tabs.shown) + step) % len(tabs.names)])

    def press(self, press: Press) -> None:
        if press.action in ("previous", "next") and self.tabs:
            self.app.audio.play("move")
            self.turn_tabs(1 if press.action == "next" else -1)
        else:
            super().press(press)

    def back(self) -> None:
        self.app.audio.play("back")
        self.app.pop()

    def draw_page(self, canvas: Canvas, title: str) -> None:
        """The ground, title and Back button of a full screen."""
        canvas.fill(WHOLE, NAVY)
        canvas.text(title, 40, 44, 32, TEXT, "title")
        self.widgets.hotkey(WIDTH - 32, 44, "Esc", "Back", self.back)


class Dialog(Screen):
    """A panel that eases in over the screen below."""

    see_through = True

    def draw_panel(
        self, canvas: Canvas, width: float, height: float, title: str, colour: Colour = TEXT
    ) -> FRect:
        """Returns the space under the title."""
        shown = ease_out(self.age / EASE_SECONDS)
        panel = FRect(0, 0, width, height).move_to(center=(WIDTH / 2, HEIGHT / 2 + 24 * (1 - shown)))
        if shown:
            canvas.fill_around(WHOLE, panel.inflate(-2 * CORNER, -2 * CORNER), faded("#080a18", 0.7 * shown))
        canvas.panel(panel, PANEL, CORNER, CONTROL)
        canvas.text(title, panel.centerx, panel.y + 46, 34, colour, "title", "centre", width - 40)
        return FRect(panel.x + 32, panel.y + 88, width - 64, height - 88 - 28)


def columns(rect: FRect, count: int, gap: float = 12) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + number * (width + gap), rect.y, width, rect.h) for number in range(count)]


def last_row(rect: FRect, height: float = 44) -> FRect:
    return FRect(rect.x, rect.bottom - height, rect.w, height)
