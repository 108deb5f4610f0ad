"""The user's own brains: start a new one, edit one, or watch one play."""

from functools import partial
from pathlib import Path

from pygame import FRect

from common.course.own_brains import folder_of, new_brain_named, own_brains
from common.course.workbook import Workbook
from common.files.saves import Choices
from common.sim.cards import card_of
from common.sim.game import AnyGame
from common.sim.games import GAME_NAMES, find_game
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, MUTED, PANEL, TEXT
from common.ui.editor.editor_screen import EditorScreen
from common.ui.input.keymap import BINDINGS
from common.ui.loading_dialog import LoadingDialog
from common.ui.play import launch
from common.ui.screen import Screen, Tabs
from common.ui.session.session import Session

ROW = FRect(32, 190, 1216, 52)
ROW_PITCH, ROWS = 58, 8
NEW = "New brain"
NONE_YET = "None yet. Start a new one here, or press [V] in a match and choose Make it mine."


class BrainsScreen(Screen):
    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self._workbook = Workbook(app.notices.warn)
        self.widgets.focus = NEW
        self.show(game.name)

    @property
    def tabs(self) -> Tabs:
        return Tabs(GAME_NAMES, self.game.name, self.show)

    def show(self, game: str, seat: int = 0) -> None:
        self.game, self.seat, self.page = find_game(game), seat, 0
        self.uncovered()

    def uncovered(self) -> None:
        self.paths = own_brains(self.game, self.seat, self._workbook)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.audio.enter("")

    def scroll(self, steps: int) -> None:
        self.page = min(max(self.page + steps, 0), max(len(self.paths) - 1, 0) // ROWS)

    def draw(self, canvas: Canvas) -> None:
        widgets, game = self.widgets, self.game
        self.draw_page(canvas, "My brains")
        titles = {name: card_of(name).title for name in GAME_NAMES}
        widgets.segments(FRect(32, 80, 780, 38), "game", titles, game.name, self.show)
        if not game.seats_alike:
            roles = {seat: role.name.capitalize() for seat, role in enumerate(game.roles)}
            widgets.segments(FRect(828, 80, 420, 38), "role", roles, self.seat, partial(self.show, game.name))
        new = FRect(32, 132, 260, 42)
        if widgets.typed_into(new, NEW):
            canvas.text("Type its name, then press Enter.", new.right + 16, new.centery, 15, ACCENT)
        else:
            widgets.button(new, NEW, self._ask_name, fill=ACCENT, size=16)
            folder = str(folder_of(game, self.seat))
            canvas.text(folder, new.right + 16, new.centery, 13, MUTED, "code", width=930)
        for place, path in enumerate(self.paths[self.page * ROWS :][:ROWS]):
            self._draw_row(canvas, ROW.move(0, ROW_PITCH * place), path)
        if not self.paths:
            canvas.text(BINDINGS.hint(NONE_YET), ROW.x + 4, ROW.centery, 16, MUTED)
        if (pages := (len(self.paths) - 1) // ROWS + 1) > 1:
            label, turn = f"Page {self.page + 1} of {pages}", partial(setattr, self, "page")
            widgets.chooser(FRect(520, 664, 240, 36), "page", range(pages), self.page, label, turn)

    def _draw_row(self, canvas: Canvas, row: FRect, path: Path) -> None:
        canvas.panel(row, PANEL, 12)
        canvas.text(path.name, row.x + 20, row.centery, 16, TEXT, "code", width=760)
        for place, (label, action) in enumerate((("Edit", self._edit), ("Watch it play", self._watch))):
            button = FRect(row.right - 340 + 168 * place, row.y + 8, 160, 36)
            self.widgets.button(button, label, partial(action, path), key=f"{label} {path.name}")

    def _ask_name(self) -> None:
        self.widgets.start_typing(
            NEW, "", lambda name: self._edit(new_brain_named(self.game, self.seat, name))
        )

    def _edit(self, path: Path) -> None:
        actions = {"run": ("Watch it play", partial(self._watch, path))}
        self.app.push(EditorScreen(self.app, self.game.name, path, actions))

    def _watch(self, path: Path) -> None:
        choices = Choices(["medium", "medium"], level=self.game.level_numbers[0])
        load = partial(launch.chosen_session, self.app, self.game, choices, own={self.seat: path})
        self.app.push(LoadingDialog(self.app, path, load, self._show_match))

    def _show_match(self, session: Session) -> None:
        session.look_inside(self.seat, xray=True)
        session.panels.code = True
        self.app.go.match(session)
