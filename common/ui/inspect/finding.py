"""The strip under the field: the cause of a mishap, or what differs in a rerun."""

from functools import partial

from pygame import FRect

from common.sim.explain.contrast import Contrast, contrast_at
from common.sim.explain.mishaps import Mishap
from common.sim.explain.words import seconds_in_words
from common.sim.replays.rerun import Rerun
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, MUTED, PANEL, TEXT
from common.ui.input.widgets import Action, Widgets
from common.ui.inspect.xray import XRay
from common.ui.scene import Stage
from common.ui.session.earlier_run import changes_between

STRIP_HEIGHT = 96
BUTTON_WIDTH = 124
NAME_WIDTH = 170


class FindingStrip:
    """It takes its height from the field, so it covers nothing."""

    def __init__(self, widgets: Widgets, xray: XRay, stage: Stage) -> None:
        self.widgets, self.xray, self.session, self.stage = widgets, xray, xray.session, stage
        self._contrast: tuple[Rerun, Contrast] | None = None

    @property
    def height(self) -> float:
        return STRIP_HEIGHT if self.xray.mishap or self._compares else 0

    @property
    def _compares(self) -> bool:
        session = self.session
        if session.rerun is None or not (session.xray or session.playback):
            return False
        # While the rerun waits with no command to compare, its own banner says all that there is.
        return bool(session.rerun.first_difference) or not session.waiting

    @property
    def contrast(self) -> Contrast | None:
        rerun, ghost = self.session.rerun, self.session.ghost
        if not (rerun and ghost and rerun.replay and rerun.first_difference):
            return None
        if self._contrast is None or self._contrast[0] is not rerun:
            brains = ghost.own_brains, rerun.own_brains
            self._contrast = (
                rerun,
                contrast_at(rerun.original, rerun.replay, *rerun.first_difference, *brains),
            )
        return self._contrast[1]

    def draw(self, canvas: Canvas, strip: FRect) -> None:
        if not self.height:
            return
        mishap, inside = self.xray.mishap, strip.inflate(-32, -10)
        canvas.fill(strip, PANEL)
        canvas.fill(strip.move_to(h=2), DANGER if mishap else ACCENT)
        if mishap:
            self._draw_mishap(canvas, inside, mishap)
        elif contrast := self.contrast:
            self._draw_contrast(canvas, inside, contrast)
        else:
            self._draw_sameness(canvas, inside)

    def _draw_sameness(self, canvas: Canvas, area: FRect) -> None:
        rerun = self.session.rerun
        assert rerun
        until = "So far" if rerun.tick <= rerun.original.ticks else "Up to the end of the earlier run"
        canvas.text(
            f"{until}, every AI command is the same as before.", area.x, area.y + 30, 15, TEXT, "bold"
        )
        changes = self._changes(rerun.tick) or "no value"
        canvas.text(f"Changed: {changes}", area.x, area.y + 56, 13, MUTED, width=area.w)

    def _draw_mishap(self, canvas: Canvas, area: FRect, mishap: Mishap) -> None:
        cause, words = mishap.cause, area.move_to(w=area.w - BUTTON_WIDTH - 16)
        caption = self.session.game.marks[mishap.event.kind]
        left = (
            canvas.text(
                f"{caption} at {seconds_in_words(mishap.tick)}", words.x, words.y + 14, 15, DANGER, "bold"
            )
            + 14
        )
        title = f"{self.stage.names[cause.seat]}: {cause.kind}"
        canvas.text(title, words.x + left, words.y + 14, 15, TEXT, "bold", width=words.w - left)
        canvas.paragraph(cause.sentence, FRect(words.x, words.y + 28, words.w, 58), 14)
        button = FRect(area.right - BUTTON_WIDTH, area.y + 4, BUTTON_WIDTH, 24)
        actions: dict[str, Action] = {
            "The decision": partial(self.xray.playhead.seek, cause.tick + 1),
            "The moment": partial(self.xray.playhead.seek, mishap.tick),
            "Close": self.xray.forget_mishap,
        }
        for number, (label, action) in enumerate(actions.items()):
            self.widgets.button(button.move(0, 28 * number), label, action, size=12, key=f"mishap {label}")

    def _draw_contrast(self, canvas: Canvas, area: FRect, contrast: Contrast) -> None:
        y, name = area.y + 11, self.stage.names[contrast.seat]
        title = f"{name} first differs at {seconds_in_words(contrast.tick)}"
        left = area.x + canvas.text(title, area.x, y, 14, ACCENT, "bold", width=area.w / 2) + 14
        if not self.session.waiting:
            changes = f"Changed: {self._changes(contrast.tick) or self._unlisted_change(contrast.seat)}"
            canvas.text(changes, left, y, 13, TEXT, width=area.right - 90 - left)
        go = FRect(area.right - 80, area.y + 1, 80, 21)
        self.widgets.button(
            go, "Go there", partial(self._go_to, contrast), size=12, key="first different decision"
        )

        pairs = [contrast.command, *contrast.behind]
        if len(pairs) > 2:  # whole sentences are long, and what precedes them says it more briefly
            pairs = [pair for pair in pairs if pair.about != "Reason"]
        width, y = (area.w - NAME_WIDTH) / 2, area.y + 24
        for pair in pairs:
            if (room := area.bottom + 3 - y) < 17:
                break
            heights = [
                canvas.paragraph(pair.about, FRect(area.x, y, NAME_WIDTH - 8, min(room, 33)), 12, MUTED)
            ]
            for column, (tag, words) in enumerate((("before", pair.before), ("now", pair.now))):
                x = area.x + NAME_WIDTH + column * width
                indent = canvas.text(tag, x, y + 9, 12, ACCENT if column else MUTED, "bold") + 8
                heights.append(canvas.paragraph(words, FRect(x + indent, y, width - indent - 10, room), 13))
            canvas.fill(FRect(area.x, y - 1, area.w, 1), CONTROL)
            y += max(heights) + 3

    def _go_to(self, contrast: Contrast) -> None:
        self.session.look_inside(contrast.seat, xray=True)
        self.xray.choose(None)
        self.xray.playhead.seek(contrast.tick + 1)

    def _changes(self, tick: int) -> str:
        rerun = self.session.rerun
        assert rerun and rerun.replay
        tick = max(tick, rerun.start)
        seats = zip(rerun.original.players_at(tick), rerun.replay.players_at(tick), strict=True)
        return ", ".join(change for before, now in seats for change in changes_between(before, now))

    def _unlisted_change(self, seat: int) -> str:
        """With every value the same, a brain can only differ by its code or by what a person did."""
        own = self.session.shown.seats[seat].player.brain not in self.session.game.brains
        return "its code" if own else "no value, so it is answering other moves"
