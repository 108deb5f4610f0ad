"""The dialog that opens a challenge, pauses it, gives its hint, and says what it taught."""

from functools import partial

from pygame import FRect

from common.course.challenges.shelf import Cover
from common.ui.app import App
from common.ui.challenges.sitting import Sitting
from common.ui.challenges.stars import draw_star
from common.ui.draw.canvas import LINE_HEIGHT, Canvas
from common.ui.draw.theme import ACCENT, CONTROL, GOOD, MUTED, TEXT
from common.ui.input.inputs import Press
from common.ui.input.widgets import Action
from common.ui.play.over_match import MatchBelow, OverMatch
from common.ui.screen import columns, last_row

WIDTH, TEXT_SIZE, GAP = 760, 15, 14
ACTIONS = {"rewind": "Rewind  (R)", "faster": "Speed  (F)", "again": "Replay  (N)"}
"""Those that a gamepad has no button for."""


class Briefing(OverMatch):
    def __init__(self, app: App, below: MatchBelow, session: Sitting, cover: Cover, hint: bool) -> None:
        super().__init__(app, below)
        self.session, self.cover, self.shows_hint = session, cover, hint
        self.widgets.focus = "go on"

    def press(self, press: Press) -> None:
        if press.action == "pause":
            self.back()
        elif press.action == "help":
            self._show_hint()
        elif press.action in ACTIONS:
            self.close_and(press.action)
        else:
            super().press(press)

    def _show_hint(self) -> None:
        self.shows_hint, self.widgets.focus = True, "go on"

    def draw(self, canvas: Canvas) -> None:
        challenge, stars = self.session.challenge, self.cover.stars(self.app.progress.value)
        paragraphs = [(challenge.story, TEXT), (f"Goal: {challenge.goal}", ACCENT)]
        if self.shows_hint:
            paragraphs.append((f"Hint: {challenge.hint or 'freeze the scene, and read the X-ray.'}", MUTED))
        if stars and challenge.idea:
            paragraphs.append((f"The idea: {challenge.idea}", GOOD))
        paragraphs = [(words, colour) for words, colour in paragraphs if words]
        lines = sum(len(canvas.wrapped(words, WIDTH - 64, TEXT_SIZE)) for words, _ in paragraphs)
        height = 258 + lines * TEXT_SIZE * LINE_HEIGHT + GAP * len(paragraphs)
        inside = self.draw_panel(canvas, WIDTH, height, challenge.title)
        y = inside.y
        for words, colour in paragraphs:
            y += canvas.paragraph(words, inside.move_to(y=y), TEXT_SIZE, colour) + GAP
        cells = columns(FRect(inside.x, y, inside.w, 26), 3)
        for number, (cell, rule) in enumerate(zip(cells, challenge.star_rules, strict=True)):
            draw_star(canvas, cell.x + 10, cell.centery, 20, earned=number < stars)
            canvas.text(rule, cell.x + 26, cell.centery, 14, MUTED, width=cell.w - 20)
        self._draw_buttons(last_row(inside), stars)

    def _draw_buttons(self, row: FRect, stars: int) -> None:
        widgets = self.widgets
        small: dict[str, Action] = {label: partial(self.close_and, act) for act, label in ACTIONS.items()}
        small["Settings"] = self.app.go.settings
        above = FRect(row.x, row.y - 44, row.w, 32)
        for cell, (label, action) in zip(columns(above, len(small)), small.items(), strict=True):
            widgets.button(cell, label, action, size=13)
        go_on, hint, following, leave = columns(row, 4)
        widgets.button(
            go_on, "Go on" if self.session.shown.tick else "Start", self.back, fill=ACCENT, key="go on"
        )
        widgets.button(hint, "Hint  (H)", None if self.shows_hint else self._show_hint)
        next_one = partial(self.close_and, "challenge next")
        widgets.button(following, "Next challenge", next_one, fill=GOOD if stars else CONTROL)
        widgets.button(leave, "All challenges", self.app.go.leave_match)
