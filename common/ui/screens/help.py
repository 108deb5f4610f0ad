"""A game's goal and controls, shown at its first start and on H."""

from collections.abc import Sequence

from pygame import FRect

from common.sim.game import AnyGame
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, MUTED, TEXT
from common.ui.input.inputs import Press
from common.ui.input.keymap import BINDINGS
from common.ui.scene import look_of
from common.ui.screen import Dialog, last_row

EVERYWHERE = (
    ("[1] [2] [3]", "Easy, Medium or Hard, at any time"),
    ("[Tab]", "X-ray: see what the AI is thinking"),
    ("[T]", "Tune the AI's numbers"),
    ("[V]", "View its code, and change it"),
    ("[R]", "Rewind, and rerun any moment"),
    ("[N]", "Play the same seed again"),
    ("[F],  [K]", "Fast-forward,  freeze"),
    ("Esc", "Pause menu ([pad Start] on a gamepad)"),
)
AT_FIRST = (*EVERYWHERE[:2], ("[H]", "Every key, at any time"), EVERYWHERE[-1])
"""A newcomer has enough to learn in the game itself."""
ROW = 30


class HelpDialog(Dialog):
    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self.game, self.look = game, look_of(game)
        self.shell_keys: Sequence[tuple[str, str]] = (
            EVERYWHERE if app.progress.value.of(game.name).seen_help else AT_FIRST
        )

    def press(self, press: Press) -> None:
        if press.action == "help" and self.shell_keys is AT_FIRST:
            self.shell_keys = EVERYWHERE
        elif press.action == "help":
            self.back()
        else:
            super().press(press)

    def draw(self, canvas: Canvas) -> None:
        goal_height = 23 * len(canvas.wrapped(self.look.goal, 1096, 17))
        rows = max(len(self.look.controls), len(self.shell_keys))
        inside = self.draw_panel(canvas, 1160, 226 + goal_height + ROW * rows, self.game.title)
        canvas.paragraph(self.look.goal, inside.move_to(h=goal_height), 17, align="centre")
        top = inside.y + goal_height + 28
        game_keys = [(BINDINGS.hint(keys), meaning) for keys, meaning in self.look.controls]
        _draw_keys(canvas, "PLAY", game_keys, FRect(inside.x, top, 660, 0), 200)
        shell_keys = [(BINDINGS.prompt(keys), meaning) for keys, meaning in self.shell_keys]
        key_width = max(84, *(canvas.measure(keys, 15, "bold") + 12 for keys, _ in shell_keys))
        _draw_keys(canvas, "LOOK INSIDE", shell_keys, FRect(inside.x + 680, top, 416, 0), key_width)
        self.widgets.button(
            last_row(inside).inflate(-836, 0), "Got it  (Enter)", self.app.pop, fill=ACCENT, size=17
        )


def _draw_keys(
    canvas: Canvas, heading: str, rows: Sequence[tuple[str, str]], at: FRect, key_width: float
) -> None:
    canvas.text(heading, at.x, at.y, 13, MUTED, "bold")
    for number, (keys, meaning) in enumerate(rows, 1):
        canvas.text(keys, at.x, at.y + ROW * number, 15, ACCENT, "bold", width=key_width - 8)
        canvas.text(
            BINDINGS.hint(meaning), at.x + key_width, at.y + ROW * number, 15, TEXT, width=at.w - key_width
        )
