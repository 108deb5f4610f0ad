"""Which key or pad button means which action."""

import pygame

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

# By position, so that they lie under the same fingers on any layout. The number says whose key it is
# when two people share the keyboard.
BY_POSITION = {
    pygame.KSCAN_W: ("up", 0),
    pygame.KSCAN_A: ("left", 0),
    pygame.KSCAN_S: ("down", 0),
    pygame.KSCAN_D: ("right", 0),
    pygame.KSCAN_SPACE: ("confirm", 0),
    pygame.KSCAN_UP: ("up", 1),
    pygame.KSCAN_LEFT: ("left", 1),
    pygame.KSCAN_DOWN: ("down", 1),
    pygame.KSCAN_RIGHT: ("right", 1),
    pygame.KSCAN_RETURN: ("confirm", 1),
    pygame.KSCAN_KP_ENTER: ("confirm", 1),
    pygame.KSCAN_Q: ("previous", 0),
    pygame.KSCAN_E: ("next", 0),
    pygame.KSCAN_Z: ("undo", 0),
    pygame.KSCAN_X: ("second", 0),
    pygame.KSCAN_SLASH: ("second", 1),
    pygame.KSCAN_C: ("third", 0),
    pygame.KSCAN_1: ("easy", 0),
    pygame.KSCAN_2: ("medium", 0),
    pygame.KSCAN_3: ("hard", 0),
    pygame.KSCAN_KP_1: ("easy", 0),
    pygame.KSCAN_KP_2: ("medium", 0),
    pygame.KSCAN_KP_3: ("hard", 0),
    pygame.KSCAN_ESCAPE: ("back", 0),
    pygame.KSCAN_TAB: ("xray", 0),
    pygame.KSCAN_F1: ("help", 0),
    pygame.KSCAN_F2: ("reference", 0),
    pygame.KSCAN_F5: ("run", 0),
    pygame.KSCAN_F6: ("check", 0),
    pygame.KSCAN_COMMA: ("line_up", 0),
    pygame.KSCAN_PERIOD: ("line_down", 0),
    pygame.KSCAN_PAGEUP: ("page_up", 0),
    pygame.KSCAN_PAGEDOWN: ("page_down", 0),
    pygame.KSCAN_F11: ("fullscreen", 0),
    pygame.KSCAN_F12: ("screenshot", 0),
}

# By the letter on the key, since these are initials.
BY_LETTER = {
    "t": "tune",
    "v": "code",
    "b": "run_to",
    "g": "search",
    "r": "rewind",
    "n": "again",
    "f": "faster",
    "p": "pause",
    "k": "freeze",
    "h": "help",
    "l": "lesson",
    "m": "mute",
}

PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "confirm",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_X: "second",
    pygame.CONTROLLER_BUTTON_Y: "third",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "previous",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "next",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "undo",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "freeze",
    pygame.CONTROLLER_BUTTON_BACK: "xray",
    pygame.CONTROLLER_BUTTON_START: "pause",
}

PAD_AXES = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}


def key_action(event: pygame.Event) -> tuple[str, int] | None:
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return ("quit", 0) if letter_of(event) == "q" else None
    if event.mod & pygame.KMOD_LALT:  # Alt+Tab is not Tab
        return None
    if event.scancode in (pygame.KSCAN_COMMA, pygame.KSCAN_PERIOD) and letter_of(event) in BY_LETTER:
        return BY_LETTER[letter_of(event)], 0  # where the Dvorak layout has V
    if event.scancode in BY_POSITION:
        return BY_POSITION[event.scancode]
    return (BY_LETTER[letter], 0) if (letter := letter_of(event)) in BY_LETTER else None


def letter_of(event: pygame.Event) -> str:
    """A keyboard with no Latin letters counts as an American one."""
    if event.key < 128:
        return chr(event.key)
    on_letter_key = pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z
    return chr(ord("a") + event.scancode - pygame.KSCAN_A) if on_letter_key else ""
