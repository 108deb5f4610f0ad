"""What the keys mean while a text is being edited, and the repeating of one that stays down."""

from typing import NamedTuple

import pygame

from common.ui.input.inputs import REPEAT_DELAY
from common.ui.input.keymap import letter_of

REPEAT_GAP = 0.035
NAMES = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_TAB: "tab",
    pygame.K_ESCAPE: "escape",
    pygame.K_F3: "f3",
}
NOT_REPEATED = ("escape", "f", "a", "x", "c", "s", "/", " ")


class Key(NamedTuple):
    name: str
    """One of `NAMES`, or with Ctrl a letter."""
    ctrl: bool
    shift: bool


def key_of(event: pygame.Event) -> Key | None:
    # On Windows, AltGr counts as Ctrl and Alt together, and types a sign.
    ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & pygame.KMOD_ALT
    name = NAMES.get(event.key) or (letter_of(event) if ctrl else "")
    is_window_switch = name == "tab" and event.mod & pygame.KMOD_ALT
    return Key(name, ctrl, bool(event.mod & pygame.KMOD_SHIFT)) if name and not is_window_switch else None


class Repeater:
    """The system repeats typed text by itself, but pygame drops the repeats of other keys."""

    def __init__(self) -> None:
        self._key: Key | None = None
        self._scancode, self._due = 0, 0.0

    def hold(self, key: Key | None, scancode: int = 0) -> None:
        self._key = None if key is None or key.name in NOT_REPEATED else key
        self._scancode, self._due = scancode, REPEAT_DELAY

    def release(self, scancode: int) -> None:
        if scancode == self._scancode:
            self._key = None

    def repeat(self, seconds: float) -> Key | None:
        self._due -= seconds
        if self._due > 0:
            return None
        self._due = REPEAT_GAP
        return self._key
