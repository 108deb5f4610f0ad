"""The bars above and below a match."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from common.sim.player import DIFFICULTIES
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import minutes
from common.ui.draw.theme import ACCENT, DIFFICULTY, HEIGHT, MUTED, NAVY, TEXT, WIDTH
from common.ui.input.inputs import Press
from common.ui.input.keymap import BINDINGS
from common.ui.input.widgets import Widgets
from common.ui.play.pace import Pace
from common.ui.session.session import Session

TOP_BAR = FRect(0, 0, WIDTH, 52)
BOTTOM_BAR = FRect(0, HEIGHT - 36, WIDTH, 36)
HOTKEYS_LEFT = 270
FIRST_TO_GO = ("screenshot", "fullscreen", "mute", "again")
"""From the bar, when larger text or keys with long names leave too little room."""
SELECTOR = FRect(950, 9, 312, 34)


class Hotkey(NamedTuple):
    key: str
    label: str
    action: str
    on: bool = False


def draw_difficulty(
    widgets: Widgets, rect: FRect, session: Session, press: Callable[[Press], None], focusable: bool = False
) -> None:
    """The difficulty selector. With opponents at different difficulties, none is lit."""
    levels = {session.lineup.specs[seat].difficulty for seat in session.opponents}
    if levels:
        level = levels.pop() if len(levels) == 1 else None
        colour = DIFFICULTY[level] if level else ACCENT
        labels = {
            one: BINDINGS.hint(f"[{key}]  {one.capitalize()}") for key, one in enumerate(DIFFICULTIES, 1)
        }
        widgets.segments(rect, "difficulty", labels, level, lambda new: press(Press(new)), colour, focusable)


def _spare(hotkeys: list[Hotkey]) -> Hotkey | None:
    return next((one for action in FIRST_TO_GO for one in hotkeys if one.action == action), None)


class Bars:
    def __init__(self, app: App, widgets: Widgets, session: Session, pace: Pace) -> None:
        self._app, self._widgets, self._session, self._pace = app, widgets, session, pace

    def draw_top(self, canvas: Canvas) -> None:
        session = self._session
        canvas.fill(TOP_BAR, NAVY)
        left = 46 + canvas.text(session.game.title, 18, TOP_BAR.centery, 24, TEXT, "title")
        hud = FRect(left, 0, SELECTOR.x - 16 - left, TOP_BAR.h)
        self._pace.match_view.scene.draw_hud(canvas, hud, session.shown.state)
        self._draw_corner(canvas)

    def _draw_corner(self, canvas: Canvas) -> None:
        session = self._session
        levels = [session.lineup.specs[seat].difficulty for seat in session.opponents]
        draw = partial(draw_difficulty, self._widgets, SELECTOR, session, self._app.press)
        self._widgets.still("difficulty", SELECTOR.inflate(4, 4), levels, draw)  # its edge may round outward

    def draw_bottom(self, canvas: Canvas) -> None:
        session, pace, y = self._session, self._pace, BOTTOM_BAR.centery
        canvas.fill(BOTTOM_BAR, NAVY)
        canvas.text(minutes(session.shown.tick), 18, y, 14, MUTED, width=50)
        if session.replay.practice and pace.stage.people:
            canvas.text("Practice", 72, y, 13, ACCENT, "bold", width=60)
        if pace.frozen:
            canvas.text(BINDINGS.prompt("Frozen: press [K]"), 140, y, 13, ACCENT, "bold", width=130)
        elif session.rerun and session.rerun.first_difference:
            canvas.text(
                f"Differs from {minutes(session.rerun.first_difference[0])}", 140, y, 13, TEXT, width=130
            )
        self._draw_hotkeys(
            y,
            Hotkey("Tab", "X-ray", "xray", session.xray),
            Hotkey("T", "Tune", "tune", session.panels.tuning),
            Hotkey("V", "Code", "code", session.panels.code),
            Hotkey("R", "Rewind", "rewind"),
            Hotkey("N", "Again", "again"),
            Hotkey("F", f"Speed ×{pace.speed * pace.slowing:g}", "faster", pace.speed != 1),
            Hotkey("K", "Freeze", "freeze", pace.frozen),
            Hotkey("H", "Help", "help"),
            Hotkey("M", "Mute", "mute", self._app.settings.value.muted),
            Hotkey("F11", "Full screen", "fullscreen"),
            Hotkey("F12", "Photo", "screenshot"),
            Hotkey("P" if BINDINGS.on_pad else "Esc", "Pause", "pause"),
        )

    def draw_timeline_keys(self) -> None:
        session, pace = self._session, self._pace
        self._draw_hotkeys(
            HEIGHT - 14,
            Hotkey("Z", "‹ Event", "undo"),
            Hotkey("Q", "‹ Decision", "previous"),
            Hotkey("E", "Decision ›", "next"),
            Hotkey("X", "‹ Tick", "second"),
            Hotkey("C", "Tick ›", "third"),
            Hotkey("F", f"Speed ×{pace.speed:g}", "faster", pace.speed != 1),
            Hotkey("Tab", "X-ray", "xray", session.xray),
            Hotkey("T", "Tune", "tune", session.panels.tuning),
            Hotkey("V", "Code", "code", session.panels.code),
            Hotkey(
                "Esc" if BINDINGS.on_pad else "R", "Back to the match" if session.match else "Close", "rewind"
            ),
        )

    def _draw_hotkeys(self, y: float, *hotkeys: Hotkey) -> None:
        widgets, right = self._widgets, WIDTH - 10
        if self._session.panels.show_lesson:
            hotkeys = (Hotkey("L", "Lesson", "lesson"), *hotkeys)

        def fits(shown: list[Hotkey]) -> bool:
            return sum(widgets.hotkey_width(one.key, one.label) for one in shown) <= right - HOTKEYS_LEFT

        def draw() -> None:
            x: float = right
            shown = list(hotkeys)
            with widgets.canvas.with_room():
                while not fits(shown) and (spare := _spare(shown)):
                    shown.remove(spare)
                roomy = fits(shown)
            with widgets.canvas.with_room(roomy):
                while not fits(shown):
                    del shown[0]
                for key, label, action, on in reversed(shown):
                    x = widgets.hotkey(x, y, key, label, partial(self._app.press, Press(action)), on)

        widgets.still("hotkeys", FRect(HOTKEYS_LEFT, y - 14, right - HOTKEYS_LEFT, 28), hotkeys, draw)
