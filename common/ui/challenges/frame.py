"""What surrounds a challenge's scene: its bars, and the strip that tells how near the values came."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common.course.challenges.attempt import Reading
from common.course.challenges.challenge import Goal
from common.course.challenges.shelf import Cover
from common.ui.app import App
from common.ui.challenges.sitting import Sitting
from common.ui.challenges.stars import draw_stars
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import minutes
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, GOOD, MUTED, NAVY, PANEL, PLAYER, TEXT
from common.ui.input.inputs import Press
from common.ui.input.keymap import BINDINGS
from common.ui.input.widgets import Widgets
from common.ui.play.bars import BOTTOM_BAR, SELECTOR, Bars, Hotkey
from common.ui.play.pace import Pace
from common.ui.screen import columns

STRIP_HEIGHT = 104
UNAVAILABLE = ("tune", "code")


class ChallengeBars(Bars):
    _session: Sitting

    def __init__(self, app: App, widgets: Widgets, session: Sitting, pace: Pace, cover: Cover) -> None:
        super().__init__(app, widgets, session, pace)
        self._cover = cover

    def _draw_corner(self, canvas: Canvas) -> None:
        title = f"{self._cover.number}  {self._session.challenge.title}"
        canvas.text(title, SELECTOR.x, SELECTOR.centery, 18, TEXT, "title", width=SELECTOR.w - 72)
        draw_stars(canvas, SELECTOR.right, SELECTOR.centery, 20, self._cover.stars(self._app.progress.value))

    def draw_bottom(self, canvas: Canvas) -> None:
        session, pace, y = self._session, self._pace, BOTTOM_BAR.centery
        canvas.fill(BOTTOM_BAR, NAVY)
        canvas.text(minutes(session.shown.tick), 18, y, 14, MUTED)
        status = "The scene is over" if session.finished else "Frozen: press [K]" if pace.frozen else ""
        canvas.text(BINDINGS.prompt(status), 72, y, 13, ACCENT, "bold", width=190)
        self._draw_hotkeys(
            y,
            Hotkey("H", "Story and hint", "help"),
            Hotkey("Tab", "X-ray", "xray", session.xray),
            Hotkey("R", "Rewind", "rewind"),
            Hotkey("N", "Replay", "again"),
            Hotkey("F", f"Speed ×{pace.speed:g}", "faster", pace.speed != 1),
            Hotkey("K", "Freeze", "freeze", pace.frozen),
            Hotkey("M", "Mute", "mute", self._app.settings.value.muted),
            Hotkey("F11", "Full screen", "fullscreen"),
            Hotkey("P" if BINDINGS.on_pad else "Esc", "Pause", "pause"),
        )

    def _draw_hotkeys(self, y: float, *hotkeys: Hotkey) -> None:
        super()._draw_hotkeys(y, *(hotkey for hotkey in hotkeys if hotkey.action not in UNAVAILABLE))


class GoalStrip:
    def __init__(
        self, app: App, widgets: Widgets, session: Sitting, show_seed: Callable[[int], None]
    ) -> None:
        self._app, self._widgets, self._session, self._show_seed = app, widgets, session, show_seed

    def draw(self, canvas: Canvas, strip: FRect) -> None:
        session, attempt = self._session, self._session.attempt
        judged = attempt, attempt.verdict, len(attempt.fresh), session.has_untried_values
        content = judged, session.seed, session.finished, session.readings_so_far
        self._widgets.still("goal", strip, content, partial(self._draw, canvas, strip))

    def _draw(self, canvas: Canvas, strip: FRect) -> None:
        session, inside = self._session, strip.inflate(-36, 0)
        challenge = session.challenge
        canvas.fill(strip, PANEL)
        canvas.text(challenge.goal, inside.x, inside.y + 17, 15, TEXT, "bold", width=inside.w)
        before = session.before if session.seed == challenge.setup.seed else []
        cells = columns(FRect(inside.x, inside.y + 32, inside.w, 34), max(len(challenge.goals), 2), 20)
        for number, (goal, cell) in enumerate(zip(challenge.goals, cells, strict=False)):
            moments = session.readings_so_far, session.readings, before
            _draw_gauge(canvas, cell, goal, *(readings[number] if readings else None for readings in moments))
        self._draw_verdict(canvas, FRect(inside.x, inside.y + 72, inside.w, 26))

    def _draw_verdict(self, canvas: Canvas, row: FRect) -> None:
        session, attempt, widgets = self._session, self._session.attempt, self._widgets
        waiting = session.has_untried_values
        draw_stars(canvas, row.x + 60, row.centery, 18, 0 if waiting else attempt.stars)
        verdict = "Let go to try these values." if waiting else attempt.verdict
        verdict = (
            verdict if waiting or session.tells_the_end else "Watch what goes wrong, then change a value."
        )
        colour = GOOD if attempt.stars and not waiting else MUTED
        canvas.text(verdict, row.x + 72, row.centery, 14, colour, "bold", width=row.w - 450)
        label, action = ("Next", "next") if attempt.stars == 3 else ("Hint", "hint")
        press = partial(self._app.press, Press(f"challenge {action}"))
        button = FRect(row.right - 64, row.y, 64, row.h)
        widgets.button(button, label, press, fill=ACCENT if attempt.stars == 3 else CONTROL, size=13)
        if waiting or not attempt.fresh:
            return
        canvas.text("Watch", button.x - 266, row.centery, 13, MUTED, align="right")
        place = FRect(button.x - 258, row.y, 58, row.h)
        for run in (attempt.scene, *attempt.fresh):
            label = "Scene" if run is attempt.scene else "✓" if run.solved else "✗"
            watch, fill = partial(self._show_seed, run.seed), GOOD if run.solved else DANGER
            widgets.button(place, label, watch, fill=fill, size=13, key=f"seed {run.seed}", radius=8)
            if run.seed == session.seed:
                canvas.fill(FRect(place.x + 4, place.bottom + 2, place.w - 8, 2), TEXT)
            place = FRect(place.right + 6, row.y, 31, row.h)


def _draw_gauge(
    canvas: Canvas, cell: FRect, goal: Goal, now: Reading | None, end: Reading | None, before: Reading | None
) -> None:
    """The bar follows the scene. Only the figure at its end is judged."""
    y, track, is_over = cell.y + 10, FRect(cell.x, cell.y + 24, cell.w, 7), end is not None and now is end
    if goal.is_known_only_at_the_end and not is_over:
        now = None
    colour = GOOD if end and end.met else DANGER
    canvas.bar(track, CONTROL)
    if now:
        canvas.bar(track.move_to(w=max(track.w * now.nearness, 7)), colour if is_over else PLAYER)
    right = cell.right
    if end:
        verdict = f"{'' if is_over else 'at the end: '}{goal.shown(end.figure)} {'✓' if end.met else '✗'}"
        right -= canvas.text(verdict, right, y, 14, colour, "bold", "right") + 8
    aside = f"now: {goal.shown(now.figure)}" if now and not is_over else "" if end else "…"
    if is_over and end and before and before.figure != end.figure:
        aside = f"was {goal.shown(before.figure)}"
    label = f"{goal.label}: {goal.need}"
    if not end or cell.x + canvas.measure(f"{label}  {aside}", 13) < right:
        right -= canvas.text(aside, right, y, 13, MUTED if end else TEXT, align="right") + 8
    canvas.text(label, cell.x, y, 13, TEXT, width=right - cell.x)
