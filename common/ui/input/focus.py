"""The controls on a screen, and how pointer, keyboard and pad reach them.

Drawing a control also registers it. Input then goes to the controls of the frame that the user saw.
"""

from collections.abc import Callable

from msgspec import Struct
from pygame import FRect

from common.errors import InputError
from common.sim.point import Point
from common.ui.input.keymap import DIRECTIONS

MAX_TYPED = 60


class Control(Struct):
    key: str
    rect: FRect
    activate: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    """Left and right call this with −1 and 1, instead of moving the focus."""
    drag: Callable[[Point], object] | None = None
    turn: Callable[[int], object] | None = None
    """Goes round its choices, for a shortcut."""
    focusable: bool = True
    part_of: str = ""
    """The key of the control that takes the focus when the mouse is on this one."""


class Typing(Struct):
    key: str
    text: str
    commit: Callable[[str], object]
    selected: bool = True
    """The first letter typed replaces the old text."""

    def add(self, text: str) -> None:
        self.text, self.selected = (("" if self.selected else self.text) + text)[:MAX_TYPED], False

    def erase(self) -> None:
        self.text, self.selected = "" if self.selected else self.text[:-1], False


class Controls:
    def __init__(self, play: Callable[[str], None]) -> None:
        self.play = play
        self.controls: list[Control] = []
        self.focus = ""
        self.show_focus = True
        self.pointer: Point = (-1, -1)
        self.typing: Typing | None = None
        self.dragging: Callable[[Point], object] | None = None

    def add(self, control: Control) -> bool:
        """Registers a control for this frame. Returns whether it has the focus."""
        self.controls.append(control)
        if not self.focus and control.focusable:
            self.focus = control.key
        return self.show_focus and control.key == self.focus

    def find(self, key: str) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

    def under(self, point: Point) -> Control | None:
        return next(
            (control for control in reversed(self.controls) if control.rect.collidepoint(point)), None
        )

    def press(self, action: str) -> bool:
        """Returns whether the action meant anything here."""
        focused = self.find(self.focus) or next((c for c in self.controls if c.focusable), None)
        if focused is None:
            return False
        self.focus = focused.key
        if action == "confirm" and focused.activate:
            self.play("select")
            focused.activate()
        elif action in ("left", "right") and focused.adjust:
            self.play("move")
            focused.adjust(DIRECTIONS[action][0])
        elif action in DIRECTIONS:
            self._move_focus(focused, *DIRECTIONS[action])
        else:
            return False
        return True

    def activate(self, key: str) -> None:
        """For a shortcut, which leaves the focus where it is."""
        if (control := self.find(key)) and control.activate:
            self.play("select")
            control.activate()

    def turn(self, key: str, direction: int) -> None:
        if (control := self.find(key)) and control.turn:
            self.play("move")
            control.turn(direction)

    def click(self, point: Point) -> bool:
        self.finish_typing()
        self.pointer = point
        if (control := self.under(point)) is None:
            return False
        self._focus_on(control)
        if control.drag:
            self.dragging = control.drag
            control.drag(point)
        elif control.activate:
            self.play("select")
            control.activate()
        return True

    def move(self, point: Point) -> None:
        self.pointer = point
        if self.dragging:
            self.dragging(point)
        elif not self.typing and (control := self.under(point)):
            self._focus_on(control)

    def _focus_on(self, control: Control) -> None:
        if (whole := self.find(control.part_of) or control).focusable:
            self.focus = whole.key

    def release(self) -> None:
        self.dragging = None

    def finish_typing(self) -> None:
        typing, self.typing = self.typing, None
        try:
            if typing and not typing.selected:
                typing.commit(typing.text)
        except InputError:
            self.typing = typing  # so that it can be corrected
            raise

    def _move_focus(self, start: Control, dx: int, dy: int) -> None:
        """To the nearest control in that direction, preferring one in the same row or column."""

        def cost(control: Control) -> float:
            a, b = start.rect, control.rect
            gap_x, gap_y = (
                max(b.left - a.right, a.left - b.right, 0),
                max(b.top - a.bottom, a.top - b.bottom, 0),
            )
            off_centre = abs(b.centery - a.centery) if dx else abs(b.left - a.left)
            return (gap_x + 8 * gap_y if dx else gap_y + gap_x / 4) + off_centre / 100

        def lies_ahead(rect: FRect) -> bool:
            near_edge = (rect.left if dx > 0 else rect.right) if dx else (rect.top if dy > 0 else rect.bottom)
            return (near_edge - (start.rect.centerx if dx else start.rect.centery)) * (dx + dy) > 0

        ahead = [control for control in self.controls if control.focusable and lies_ahead(control.rect)]
        # Left and right are taken by a control that adjusts, so up and down also go along its row.
        if beside := start.adjust and [
            c for c in self.controls if c.focusable and _in_row(start.rect, c.rect, dy)
        ]:
            ahead = beside
        if ahead:
            self.focus = min(ahead, key=cost).key
            self.play("move")


def _in_row(start: FRect, other: FRect, direction: int) -> bool:
    return (
        abs(other.centery - start.centery) < start.h / 2 and (other.centerx - start.centerx) * direction > 0
    )
