"""Colours, typefaces and the frame that every screen is laid out in."""

from typing import Literal, TypeAlias

WIDTH, HEIGHT = 1280, 720
SMALLEST_WINDOW = (960, 540)

Colour: TypeAlias = str
"""'#rrggbb', or '#rrggbbaa' where a shape may be translucent."""

NAVY = "#141830"
PANEL = "#1b2040"
CONTROL = "#2b3158"
HOVER = "#3b4376"
TEXT = "#e8ecf8"
MUTED = "#a9b1d6"
ACCENT = "#ffd23f"
PLAYER = "#4da3ff"
RIVAL = "#ff8a4c"
GOOD = "#5ee08a"
DANGER = "#ff6b81"
VIOLET = "#c79bff"
TEAL = "#4fe0d8"

SEATS = (PLAYER, RIVAL, "#66ffaa", "#f2c8ff")
"""Any two stay apart under protanopia, deuteranopia and tritanopia."""
DIFFICULTY = {"easy": GOOD, "medium": ACCENT, "hard": DANGER}
PINK = "#ff9ff3"
SERIES = (PLAYER, GOOD, DANGER, VIOLET, TEAL, RIVAL, ACCENT)
"""For things that only need telling apart, such as score terms."""

Face: TypeAlias = Literal["text", "bold", "title", "code"]
FONT_FILES: dict[Face, str] = {
    "text": "Inter-Medium.otf",
    "bold": "Inter-SemiBold.otf",
    "title": "Fredoka-SemiBold.ttf",
    "code": "JetBrainsMono-Regular.ttf",
}


def faded(colour: Colour, opacity: float) -> Colour:
    """In 16 steps, since each shade of a shape is cached."""
    return f"{colour[:7]}{round(min(max(opacity, 0), 1) * 15) * 17:02x}"
