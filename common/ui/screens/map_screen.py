"""What the games' maps of levels share: a row that sets the difficulty of the next match."""

from functools import partial

from pygame import FRect

from common.files.saves import Progress
from common.sim.config.players import parse_player
from common.sim.player import DIFFICULTIES, Difficulty
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import DIFFICULTY
from common.ui.input.inputs import Press
from common.ui.screen import Screen

SHORTCUT_RIGHT = 1156


class MapScreen(Screen):
    """The row has keys of its own, since the focus would pass over other levels on its way there."""

    row = "difficulty"
    """The key of its control, and the name of its shortcut."""

    def press(self, press: Press) -> None:
        if press.action == "third":
            self._next_in_row()
        elif press.action in DIFFICULTIES:
            self.widgets.activate(f"{self.row} {press.action}")
        else:
            super().press(press)

    def _next_in_row(self) -> None:
        self.widgets.turn(self.row, 1)

    def draw_page(self, canvas: Canvas, title: str) -> None:
        super().draw_page(canvas, title)
        self.widgets.hotkey(SHORTCUT_RIGHT, 44, "C", self.row.capitalize(), self._next_in_row)

    def draw_difficulty(self, game: str, rect: FRect) -> None:
        """The row, for one person against one AI."""
        rival = parse_player(self.app.progress.value.of(game).players()[-1])
        labels = {name: name.capitalize() for name in DIFFICULTIES}
        chosen = rival.difficulty if rival.has_difficulty else None
        choose = partial(self._choose_difficulty, game)
        self.widgets.segments(rect, self.row, labels, chosen, choose, DIFFICULTY[rival.difficulty])

    def _choose_difficulty(self, game: str, difficulty: Difficulty) -> None:
        def choose(progress: Progress) -> None:
            mine = progress.of(game)
            mine.difficulty, mine.choices.players = difficulty, []

        self.app.progress.update(choose)
