"""Which key or pad button means which action, as shipped and as the user has rebound them.

Everywhere in the source a key goes by its shipped name. `BINDINGS` says what to call it on screen.
"""

import re
import sys
from typing import NamedTuple

import pygame

from common.errors import InputError
from common.files.saves import Key, Settings

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
ON_MAC = sys.platform == "darwin"


class Shipped(NamedTuple):
    action: str
    position: int = 0
    """So that it lies under the same finger on any layout. An initial has none, and goes by its letter."""
    hand: int = 0
    """Whose key it is when two people share the keyboard."""


KEYS = {
    "W": Shipped("up", pygame.KSCAN_W),
    "A": Shipped("left", pygame.KSCAN_A),
    "S": Shipped("down", pygame.KSCAN_S),
    "D": Shipped("right", pygame.KSCAN_D),
    "Space": Shipped("confirm", pygame.KSCAN_SPACE),
    "X": Shipped("second", pygame.KSCAN_X),
    "C": Shipped("third", pygame.KSCAN_C),
    "Q": Shipped("previous", pygame.KSCAN_Q),
    "E": Shipped("next", pygame.KSCAN_E),
    "Z": Shipped("undo", pygame.KSCAN_Z),
    "↑": Shipped("up", pygame.KSCAN_UP, hand=1),
    "←": Shipped("left", pygame.KSCAN_LEFT, hand=1),
    "↓": Shipped("down", pygame.KSCAN_DOWN, hand=1),
    "→": Shipped("right", pygame.KSCAN_RIGHT, hand=1),
    "Enter": Shipped("confirm", pygame.KSCAN_RETURN, hand=1),
    "/": Shipped("second", pygame.KSCAN_SLASH, hand=1),
    "1": Shipped("easy", pygame.KSCAN_1),
    "2": Shipped("medium", pygame.KSCAN_2),
    "3": Shipped("hard", pygame.KSCAN_3),
    "Tab": Shipped("xray", pygame.KSCAN_TAB),
    "T": Shipped("tune"),
    "V": Shipped("code"),
    "B": Shipped("run_to"),
    "G": Shipped("search"),
    "R": Shipped("rewind"),
    "N": Shipped("again"),
    "F": Shipped("faster"),
    "K": Shipped("freeze"),
    "P": Shipped("pause"),
    "L": Shipped("lesson"),
    "H": Shipped("help"),
    "M": Shipped("mute"),
}
CLUSTERS = {"WASD": "WASD", "Arrows": "↑←↓→", "arrows": "↑←↓→"}
SHORT_NAMES = {
    "Keypad Enter": "NumEnt",
    "Keypad ": "Num",
    "Left ": "L",
    "Right ": "R",
    "Backspace": "Bksp",
    "CapsLock": "Caps",
    "ScrollLock": "ScrLk",
    "Numlock": "NumLk",
    "PrintScreen": "PrtSc",
    "Application": "Menu",
    "Insert": "Ins",
    "Delete": "Del",
}
"""As on the keys themselves, since a hint has room for only a few letters."""
LONG_NAME = re.compile("|".join(SHORT_NAMES))

FIXED_KEYS = {
    pygame.KSCAN_ESCAPE: "back",
    pygame.KSCAN_F1: "help",
    pygame.KSCAN_F2: "reference",
    pygame.KSCAN_F5: "run",
    pygame.KSCAN_F6: "check",
    pygame.KSCAN_COMMA: "line_up",
    pygame.KSCAN_PERIOD: "line_down",
    pygame.KSCAN_PAGEUP: "page_up",
    pygame.KSCAN_PAGEDOWN: "page_down",
    pygame.KSCAN_F11: "fullscreen",
    pygame.KSCAN_F12: "screenshot",
}
# These stand in for a key, unless the user has given them another job.
KEYPAD = {
    pygame.KSCAN_KP_ENTER: "Enter",
    pygame.KSCAN_KP_1: "1",
    pygame.KSCAN_KP_2: "2",
    pygame.KSCAN_KP_3: "3",
}
SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_GUI

BUTTONS = {
    "D-pad ↑": Shipped("up", pygame.CONTROLLER_BUTTON_DPAD_UP),
    "D-pad ←": Shipped("left", pygame.CONTROLLER_BUTTON_DPAD_LEFT),
    "D-pad ↓": Shipped("down", pygame.CONTROLLER_BUTTON_DPAD_DOWN),
    "D-pad →": Shipped("right", pygame.CONTROLLER_BUTTON_DPAD_RIGHT),
    "A": Shipped("confirm", pygame.CONTROLLER_BUTTON_A),
    "B": Shipped("back", pygame.CONTROLLER_BUTTON_B),
    "X": Shipped("second", pygame.CONTROLLER_BUTTON_X),
    "Y": Shipped("third", pygame.CONTROLLER_BUTTON_Y),
    "LB": Shipped("previous", pygame.CONTROLLER_BUTTON_LEFTSHOULDER),
    "RB": Shipped("next", pygame.CONTROLLER_BUTTON_RIGHTSHOULDER),
    "L3": Shipped("undo", pygame.CONTROLLER_BUTTON_LEFTSTICK),
    "R3": Shipped("freeze", pygame.CONTROLLER_BUTTON_RIGHTSTICK),
    "Back": Shipped("xray", pygame.CONTROLLER_BUTTON_BACK),
    "Start": Shipped("pause", pygame.CONTROLLER_BUTTON_START),
}
BUTTON_NAMES = {shipped.position: name for name, shipped in BUTTONS.items()}
BUTTON_FOR_KEY = {"Esc": "B", "Arrows": "Stick", "arrows": "stick"} | {
    key: button
    for key, on_keys in KEYS.items()
    for button, on_pad in BUTTONS.items()
    if on_keys.action == on_pad.action and key != "Enter"  # which is for the control that has the focus
}
PAD_AXES = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}

MENTION = re.compile(r"\[(pad )?([^][]+)\]")


class Bindings:
    """The keys and buttons in force, each under the name of the shipped one that it replaces."""

    def __init__(self) -> None:
        self.follow(Settings())
        self.on_pad = False
        """The user is playing with a gamepad, so prompts name its buttons."""

    def follow(self, settings: Settings) -> None:
        self.keys = {name: settings.keys.get(name, Key(name, key.position)) for name, key in KEYS.items()}
        self.buttons = {name: settings.buttons.get(name, name) for name in BUTTONS}

    def key_name(self, shipped: str) -> str:
        """Any other words come back as they are."""
        if shipped == "F11" and ON_MAC:  # which keeps F11 for Show Desktop
            return "⌥Enter"
        if cluster := CLUSTERS.get(shipped):
            names = [self.key_name(name) for name in cluster]
            return shipped if names == list(cluster) else " ".join(names)
        if shipped not in self.keys:
            return shipped
        return LONG_NAME.sub(lambda long: SHORT_NAMES[long[0]], self.keys[shipped].name)

    def button_name(self, shipped: str) -> str:
        return self.buttons.get(shipped, shipped)

    def hint(self, words: str) -> str:
        """With each [key] and [pad button] called by its name in force: "Press [E] or [pad RB]"."""
        return MENTION.sub(lambda found: (self.button_name if found[1] else self.key_name)(found[2]), words)

    def button_for(self, shipped: str) -> str:
        """The pad button in force that does this key's job, if there is one."""
        return self.button_name(BUTTON_FOR_KEY.get(shipped, ""))

    def prompt_name(self, shipped: str) -> str:
        """What to press for this key's job, on whatever the user is holding."""
        return (self.on_pad and self.button_for(shipped)) or self.key_name(shipped)

    def prompt(self, words: str) -> str:
        """Like `hint`, but for someone with a gamepad, each [key] is called by its button."""
        return MENTION.sub(lambda found: self.prompt_name(found[2]), words)

    def key_pressed(self, event: pygame.Event) -> str | None:
        """The shipped name of the key that this one stands for."""
        by_position = (name for name, key in self.keys.items() if key.position == event.scancode != 0)
        letter = letter_of(event).upper()
        by_letter = (name for name, key in self.keys.items() if not key.position and key.name == letter)
        return next(by_position, None) or next(by_letter, None)

    def button_pressed(self, button: int) -> str | None:
        return next((name for name, now in self.buttons.items() if now == BUTTON_NAMES.get(button)), None)

    def with_key(self, shipped: str, event: pygame.Event) -> dict[str, Key]:
        """The changes that bind this key. If it has a job already, that job gets the key it replaces."""
        if taken := self.key_pressed(event):
            return {shipped: self.keys[taken], taken: self.keys[shipped]}
        name = pygame.key.name(event.key, use_compat=False) or f"Key {event.scancode}"
        if event.scancode in FIXED_KEYS or event.mod & (SHORTCUT_MODIFIERS | pygame.KMOD_LALT):
            raise InputError(f"{name} has a job that cannot be moved. Choose another key.")
        return {shipped: Key(name, event.scancode)}

    def with_button(self, shipped: str, button: int) -> dict[str, str]:
        if button not in BUTTON_NAMES:
            raise InputError("That button belongs to the system. Choose another.")
        taken = self.button_pressed(button) or shipped
        return {taken: self.buttons[shipped], shipped: BUTTON_NAMES[button]}


BINDINGS = Bindings()


def key_action(event: pygame.Event) -> tuple[str, int] | None:
    """The action, and the hand that it belongs to."""
    if event.mod & SHORTCUT_MODIFIERS:
        return ("quit", 0) if letter_of(event) == "q" else None
    if event.mod & pygame.KMOD_ALT and event.scancode == pygame.KSCAN_RETURN:
        return "fullscreen", 0
    if event.mod & pygame.KMOD_LALT:  # Alt+Tab is not Tab
        return None
    if name := BINDINGS.key_pressed(event) or KEYPAD.get(event.scancode):
        return KEYS[name].action, KEYS[name].hand
    return (FIXED_KEYS[event.scancode], 0) if event.scancode in FIXED_KEYS else None


def button_action(button: int) -> str | None:
    name = BINDINGS.button_pressed(button)
    return BUTTONS[name].action if name else None


def letter_of(event: pygame.Event) -> str:
    """A keyboard with no Latin letters counts as an American one."""
    if event.key < 128:
        return chr(event.key)
    on_letter_key = pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z
    return chr(ord("a") + event.scancode - pygame.KSCAN_A) if on_letter_key else ""
