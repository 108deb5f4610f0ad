"""A teacher's assignments in Learn: the list of them, and one of them."""

import webbrowser
from functools import partial
from pathlib import Path

from msgspec import structs
from pygame import FRect

from common.course.assignments.reading import read_assignment
from common.course.workbook import Workbook, take_on
from common.errors import InputError, printable
from common.files.output import writing
from common.sim.config.players import PlayerSpec, parse_player
from common.sim.games import find_game
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, MUTED, PANEL, TEXT
from common.ui.editor.editor_screen import EditorScreen
from common.ui.input.focus import Control
from common.ui.input.inputs import Press
from common.ui.learn.page import KEY, Page, PageDialog
from common.ui.learn.report_screen import ReportScreen
from common.ui.learn.sheet import parse
from common.ui.loading_dialog import LoadingDialog
from common.ui.play import launch
from common.ui.screen import Screen, columns
from common.ui.session.lineup import Lineup
from common.ui.session.panels import Panels
from common.ui.session.practice import LESSON
from common.ui.session.session import Session

CARD = FRect(32, 84, 600, 74)
MOST_CARDS = 12
TEXT_AREA = FRect(32, 84, 740, 598)
SIDE = FRect(792, 84, 456, 44)
HOW_TO_ADD = "To add one, drop your teacher's .toml file on this window, or put it in your lessons' folder."


class AssignmentList(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.workbook = Workbook(app.notices.warn)
        self.look_again()

    def look_again(self) -> None:
        self.cards = {path: _card(path) for path in self.workbook.assignments()[:MOST_CARDS]}

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Assignments")
        for index, (path, (title, detail, sound)) in enumerate(self.cards.items()):
            row, column = divmod(index, 2)
            card = CARD.move(column * (CARD.w + 16), row * (CARD.h + 10))
            self.widgets.place(
                Control(f"assignment {index}", card, partial(self.app.go.assignment, path)), 12
            )
            canvas.panel(card, CONTROL if self.widgets.hovered(card) else PANEL, 12)
            canvas.text(title, card.x + 22, card.y + 25, 19, TEXT, "title", width=card.w - 44)
            canvas.text(detail, card.x + 22, card.y + 51, 14, MUTED if sound else DANGER, width=card.w - 44)
        if not self.cards:
            canvas.text("No assignments yet", 640, 320, 28, MUTED, "title", "centre")
        canvas.text(HOW_TO_ADD, 36, 672, 15, MUTED)
        folder, again = columns(FRect(848, 650, 400, 44), 2)
        self.widgets.button(folder, "Open that folder", partial(_open_folder, self.workbook.folders[0]))
        self.widgets.button(again, "Look again", self.look_again)


class AssignmentScreen(Screen):
    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self.assignment = read_assignment(path.absolute())
        self.file, self.game = self.assignment.own_file, find_game(self.assignment.game)
        self.page = Page(
            app, parse("\n".join(map(printable, self.assignment.page.expandtabs(4).split("\n"))))
        )
        self.widgets.focus = KEY
        try:
            take_on(self.assignment, Workbook(app.notices.warn))
        except InputError as error:  # it can still be read
            app.notices.warn(str(error))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.audio.enter("")

    def press(self, press: Press) -> None:
        if not (self.widgets.focus == KEY and self.page.press(press.action)):
            super().press(press)

    def scroll(self, steps: int) -> None:
        self.page.scroll(steps)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "")
        canvas.text(self.assignment.title, 40, 44, 32, TEXT, "title", width=1080)
        self.page.draw(self.widgets, TEXT_AREA)
        limits = f"Your brain has the reaction time and sight of {self.assignment.difficulty.capitalize()}."
        canvas.text(self.game.title, SIDE.x, SIDE.y + 16, 22, TEXT, "title")
        canvas.text(limits, SIDE.x, SIDE.y + 46, 14, MUTED)
        canvas.text("YOUR FILE", SIDE.x, SIDE.y + 96, 13, MUTED, "bold")
        canvas.paragraph(printable(str(self.file)), FRect(SIDE.x, SIDE.y + 108, SIDE.w, 76), 13, face="code")
        self.widgets.button(SIDE.move(0, 196), "Edit my file", self._edit, fill=ACCENT, size=16)
        folder, watch = columns(SIDE.move(0, 248), 2)
        self.widgets.button(folder, "Open its folder", partial(_open_folder, self.file.parent))
        self.widgets.button(watch, "Watch my work", self._watch_work)
        self.widgets.button(SIDE.move(0, 300), "Check my work", self._check, size=16)

    def _edit(self) -> None:
        take_on(self.assignment, Workbook(self.app.notices.warn))

        def check() -> None:
            self.app.push(ReportScreen(self.app, self.assignment, self.file, editor.note_fault))

        actions = {"run": ("Watch my work", self._watch_work), "check": ("Check my work", check)}
        editor: EditorScreen = EditorScreen(self.app, self.game.name, self.file, actions, self.page)
        self.app.push(editor)

    def _watch_work(self) -> None:
        self.app.push(LoadingDialog(self.app, self.file, self._first_match, self.app.go.match))

    def _first_match(self) -> Session:
        """Of the first bar."""
        assignment, terms = self.assignment, self.assignment.bars[0].terms
        specs = [PlayerSpec(str(self.file), assignment.difficulty), *map(parse_player, terms.opponents)]
        seated = [specs[(seat - assignment.seat) % len(specs)] for seat in range(len(specs))]
        setup = structs.replace(terms.setup, seed=assignment.seed)
        lineup = Lineup(self.game, setup, seated, shipped_values=True)
        session = launch.new_session(self.app, setup, lineup, LESSON)
        session.look_inside(assignment.seat, xray=True)
        session.panels = Panels(show_lesson=self._show_text)
        return session

    def _show_text(self) -> None:
        self.app.push(PageDialog(self.app, self.assignment.title, self.page))

    def _check(self) -> None:
        self.app.push(ReportScreen(self.app, self.assignment, self.file))


def _card(path: Path) -> tuple[str, str, bool]:
    """A title, a line under it, and whether the file is sound."""
    try:
        assignment = read_assignment(path)
    except InputError as error:
        return printable(path.name), printable(str(error).removeprefix(f"{path}, ")), False
    points = sum(bar.points for bar in assignment.bars)
    return (
        assignment.title,
        f"{find_game(assignment.game).title} · {points} points · {printable(path.name)}",
        True,
    )


def _open_folder(folder: Path) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    webbrowser.open(folder.absolute().as_uri())
