"""The bars above and below a match."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from common.sim.player import DIFFICULTIES
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import minutes
from common.ui.draw.theme import ACCENT, DIFFICULTY, HEIGHT, MUTED, NAVY, TEXT, WIDTH
from common.ui.input.inputs import Press
from common.ui.input.widgets import Widgets

if TYPE_CHECKING:
    from common.ui.play.play_screen import PlayScreen

TOP_BAR = FRect(0, 0, WIDTH, 52)
BOTTOM_BAR = FRect(0, HEIGHT - 36, WIDTH, 36)
HOTKEYS_LEFT = 270
SELECTOR = FRect(950, 9, 312, 34)
DIFFICULTY_LABELS = {level: f"{number}  {level.capitalize()}" for number, level in enumerate(DIFFICULTIES, 1)}


def draw_difficulty(widgets: Widgets, rect: FRect, play: "PlayScreen", focusable: bool = False) -> None:
    """The difficulty selector. With opponents at different difficulties, none is lit."""
    levels = {play.session.lineup.specs[seat].difficulty for seat in play.opponents}
    if levels:
        level = levels.pop() if len(levels) == 1 else None
        colour = DIFFICULTY[level] if level else ACCENT
        widgets.segments(rect, "difficulty", DIFFICULTY_LABELS, level, play.set_difficulty, colour, focusable)


def draw_top_bar(canvas: Canvas, play: "PlayScreen") -> None:
    canvas.fill(TOP_BAR, NAVY)
    left = 46 + canvas.text(play.session.game.title, 18, TOP_BAR.centery, 24, TEXT, "title")
    hud = FRect(left, 0, SELECTOR.x - 16 - left, TOP_BAR.h)
    play.match_view.scene.draw_hud(canvas, hud, play.session.shown.state)
    draw_difficulty(play.widgets, SELECTOR, play)


def draw_bottom_bar(canvas: Canvas, play: "PlayScreen") -> None:
    canvas.fill(BOTTOM_BAR, NAVY)
    session, y = play.session, BOTTOM_BAR.centery
    canvas.text(minutes(session.shown.tick), 18, y, 14, MUTED)
    if session.replay.practice and play.stage.people:
        canvas.text("Practice", 72, y, 13, ACCENT, "bold")
    if play.frozen:
        canvas.text("Frozen: K goes on", 140, y, 13, ACCENT, "bold")
    elif session.branch and session.branch.first_difference:
        canvas.text(f"Differs from {minutes(session.branch.first_difference[0])}", 140, y, 13, TEXT)
    draw_hotkeys(
        play,
        WIDTH - 10,
        y,
        ("Tab", "X-ray", "xray", session.xray),
        ("T", "Tune", "tune", play.tuning),
        ("R", "Rewind", "rewind", False),
        ("N", "Again", "again", False),
        ("F", f"Speed ×{play.speed:g}", "faster", play.speed != 1),
        ("K", "Freeze", "freeze", play.frozen),
        ("H", "Help", "help", False),
        ("M", "Mute", "mute", play.app.settings.value.muted),
        ("F11", "Full screen", "fullscreen", False),
        ("F12", "Photo", "screenshot", False),
        ("Esc", "Pause", "pause", False),
    )


def draw_hotkeys(play: "PlayScreen", right: float, y: float, *hotkeys: tuple[str, str, str, bool]) -> None:
    """Each is a key, its label, its action, and whether it is on."""
    lesson = [("L", "Lesson", "lesson", False)] if play.guide else []

    def draw() -> None:
        x = right
        for key, label, action, on in reversed([*lesson, *hotkeys]):
            x = play.widgets.hotkey(x, y, key, label, partial(play.app.press, Press(action)), on)

    play.widgets.still(
        "hotkeys", FRect(HOTKEYS_LEFT, y - 14, right - HOTKEYS_LEFT, 28), (lesson, hotkeys), draw
    )
