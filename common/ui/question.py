"""A message with a choice of answers."""

from collections.abc import Mapping
from functools import partial

from common.ui.app import App
from common.ui.draw.canvas import LINE_HEIGHT, Align, Canvas
from common.ui.draw.theme import Face
from common.ui.input.widgets import Action
from common.ui.screen import Dialog, columns, last_row

WIDTH = 760
MOST_LINES = 16


class QuestionDialog(Dialog):
    def __init__(
        self, app: App, title: str, message: str, answers: Mapping[str, Action | None], face: Face = "text"
    ) -> None:
        """Every answer closes the dialog. The first has the focus, so it should be the safe one."""
        super().__init__(app)
        self.title, self.message, self.answers, self.face = title, message, answers, face

    def draw(self, canvas: Canvas) -> None:
        height = (
            min(len(canvas.wrapped(self.message, WIDTH - 64, 16, self.face)), MOST_LINES) * 16 * LINE_HEIGHT
        )
        inside = self.draw_panel(canvas, WIDTH, 184 + height, self.title)
        align: Align = "left" if self.face == "code" else "centre"
        canvas.paragraph(self.message, inside.move_to(h=height), 16, face=self.face, align=align)
        for rect, (label, action) in zip(
            columns(last_row(inside), len(self.answers)), self.answers.items(), strict=True
        ):
            self.widgets.button(rect, label, partial(self._answer, action))

    def _answer(self, action: Action | None) -> None:
        self.app.pop()
        if action:
            action()
